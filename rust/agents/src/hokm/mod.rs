//! Hokm's bots and random rounds.

mod calls;
mod encoder;
mod episode;
mod learned;
mod random_round;
mod rule_bot;
mod solver;
mod sure_tricks;
pub mod trump_model;
mod viewpoint;

pub use episode::{Dealer, HokmEpisode, Known, Move};
pub use learned::Hokm;
pub use random_round::UniformRound;
pub use rule_bot::RuleBot;
pub use solver::{Solver, Wanted, winning_cards};
pub use viewpoint::CardPlay;
