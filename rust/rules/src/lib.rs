//! Each game's rule checks, and the position that its card play moves through.
#![forbid(unsafe_code)]

pub mod doudizhu;
pub mod held;
pub mod hokm;
pub mod pasur;
mod position;
pub mod refusal;
pub mod sentence;
mod unreadable;

pub use position::{MOST_SEATS, Position};
