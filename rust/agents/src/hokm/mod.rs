//! Hokm's bots and random rounds.

mod decision;
mod playout;
mod policy;

pub use decision::{CardPlay, Naming};
pub use playout::Playout;
