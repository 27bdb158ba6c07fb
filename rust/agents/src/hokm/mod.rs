//! Hokm's bots and random rounds.

mod encoder;
mod episode;
mod inference;
mod learned;
mod playout;
mod random_round;
mod rule_bot;
mod search;
mod solver;
mod sure_tricks;
pub mod trump_model;

pub use episode::{Dealer, HokmEpisode, Known, Move};
pub use learned::Hokm;
pub use random_round::UniformRound;
pub use rule_bot::RuleBot;
pub use search::{CardDecision, TrumpDecision};
pub use solver::{Solver, Wanted, winning_cards};
