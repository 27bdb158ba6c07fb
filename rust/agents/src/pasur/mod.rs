//! Pasur's bots, solver and random rounds.

mod certain;
mod duel;
mod encoder;
mod episode;
mod kinds;
mod other_seats;
mod playout;
mod random_round;
pub mod rule_bot;
mod search;
mod situation;
mod solver;
mod stakes;
mod threat;

pub use certain::Match;
pub use duel::{Duel, Prospect, ROWS, UNITS, Weights};
pub use episode::{Known, PasurEpisode};
pub use random_round::UniformRound;
pub use search::CardPlay;
pub use situation::Situation;
pub use solver::{Solution, solve};
