//! Cards in any game: ranks, suits, faces and sets, their text, and shuffles.
#![forbid(unsafe_code)]

mod card;
mod face;
mod rank;
mod set;
pub mod shuffle;
mod suit;
pub mod text;

pub use card::Card;
pub use face::Face;
pub use rank::Rank;
pub use set::{CardSet, bits, distinct_faces};
pub use suit::Suit;
