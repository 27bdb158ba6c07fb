//! Hokm's bots and random rounds.

mod inference;
mod playout;
mod random_round;
mod rule_bot;
mod search;
mod solver;

pub use random_round::UniformRound;
pub use rule_bot::RuleBot;
pub use search::{CardDecision, TrumpDecision};
pub use solver::{Solver, Wanted, winning_cards};
