//! Hokm: its checks, its card play, and what a round scores.

mod check;
mod order;
mod position;
mod refusal;
mod score;
mod scoring;
mod seating;
mod seen;
mod table;

pub use check::{NAME, check_play, playable};
pub use order::for_each_in_order;
pub use position::Position;
pub use refusal::HokmRefusal;
pub use score::{Score, TRICKS_TO_WIN, Tricks, Win};
pub use scoring::Scoring;
pub use seating::Seating;
pub use seen::{History, PastPlay, Seen};
pub use table::{OpenTrick, Outcome, Table};
