//! Hokm: which cards may be played, who wins a trick, and what a round scores.

mod check;
mod order;
mod position;
mod refusal;
mod score;
mod scoring;
mod seating;
mod seen;
mod table;
mod trick;
mod trump;

pub use check::{NAME, check_play, playable};
pub use order::for_each_in_order;
pub use position::Position;
pub use refusal::HokmRefusal;
pub use score::{Score, TRICKS_TO_WIN, Tricks, Win};
pub use scoring::Scoring;
pub use seating::Seating;
pub use seen::{History, PastPlay, Seen};
pub use table::{OpenTrick, Outcome, Table};
pub use trick::{MOST_PLAYERS, Trick, Turn, lead_suit, legal_cards, trick_winner};
pub use trump::Trump;
