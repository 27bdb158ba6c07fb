//! Hokm for Python.

mod checks;
pub mod round;

pub use checks::{hokm_check_play, legal_cards, read_trump, trick_winner};
