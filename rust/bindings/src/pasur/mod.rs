//! Pasur for Python.

mod checks;
pub mod round;

pub use checks::{capture_options, check_capture};
