//! What plays or studies a game: bots, solvers and simulation.
//!
//! ```
//! use cardrules_agents::hokm::RuleBot;
//! use cardrules_cards::{CardSet, Suit};
//! use cardrules_rules::hokm::{Position, Scoring, Seating};
//! use cardrules_rules::tricks::Trump;
//!
//! // Each seat holds one suit, and seat 0's is trump.
//! let (hands, seating) = (Suit::ALL.map(CardSet::suit), Seating::new(4, 0).unwrap());
//! let trump = Trump::Suit(Suit::CLUBS);
//! let position = Position::opening(hands, seating, trump, Scoring::USUAL);
//! assert!(position.legal().contains(RuleBot::of(trump).choose_card(&position.seen_by_mover())));
//! ```
#![forbid(unsafe_code)]

pub mod batch;
pub mod doudizhu;
pub mod guandan;
pub mod guided;
pub mod hokm;
mod linear;
pub mod net;
pub mod pasur;
pub mod search;
mod seats;
pub mod shelem;
mod tricks;
