//! What the bots of trick-taking games share.

mod beginner;
mod suits;

pub use beginner::beginners_card;
pub use suits::{SUITS, suit_of, whole_suit_of};
