//! Cards in any game: ranks, suits, faces and sets, their text, and shuffles.
//!
//! ```
//! use cardrules_cards::{CardSet, Suit, text};
//!
//! let mut hand = CardSet::EMPTY;
//! text::scan("7h 红桃K As", |card| hand |= CardSet::of(card.face().unwrap())).unwrap();
//! assert_eq!((hand & CardSet::suit(Suit::HEARTS)).len(), 2);
//! ```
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
