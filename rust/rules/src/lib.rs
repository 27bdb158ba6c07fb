//! Each game's rule checks, and the position that its card play moves through.
//!
//! ```
//! use cardrules_cards::{CardSet, Suit};
//! use cardrules_rules::Position as _;
//! use cardrules_rules::hokm::{Position, Scoring, Seating};
//! use cardrules_rules::tricks::Trump;
//!
//! // Each seat holds one suit, and seat 0's is trump.
//! let (hands, seating) = (Suit::ALL.map(CardSet::suit), Seating::new(4, 0).unwrap());
//! let mut position = Position::opening(hands, seating, Trump::Suit(Suit::CLUBS), Scoring::USUAL);
//! while let Some(card) = position.legal().first() {
//!     position.play_unchecked(card);
//! }
//! assert_eq!(position.points(), [2, 0, 2, 0]);
//! ```
#![forbid(unsafe_code)]

pub mod doudizhu;
pub mod guandan;
pub mod held;
pub mod hokm;
pub mod pasur;
mod position;
pub mod refusal;
pub mod sentence;
pub mod shelem;
mod shorthand;
pub mod tricks;
mod unreadable;

pub use position::{MOST_SEATS, Position};
