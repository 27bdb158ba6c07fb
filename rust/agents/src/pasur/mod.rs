//! Pasur's bots, solver and random rounds.

pub mod beginner;
mod certain;
mod duel;
mod encoder;
mod episode;
mod estimate;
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
pub use duel::{Prospect, ROWS, UNITS, Weights};
pub use episode::{Known, PasurEpisode};
pub use estimate::estimate;
pub use random_round::UniformRound;
pub use situation::Situation;
pub use solver::{Solution, solve};
