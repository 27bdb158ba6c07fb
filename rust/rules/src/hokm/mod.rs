//! Hokm: its card play, and what a round scores.

mod position;
mod score;
mod scoring;
mod seating;
mod seen;
mod table;

pub use position::Position;
pub use score::{Score, TRICKS_TO_WIN, Tricks, Win};
pub use scoring::Scoring;
pub use seating::Seating;
pub use seen::{History, PastPlay, Seen};
pub use table::Table;

/// The game's name in messages.
pub const NAME: &str = "Hokm";
