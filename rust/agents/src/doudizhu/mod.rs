//! DouDizhu's bots, solver and random rounds.

mod burden;
mod inference;
mod open_handed;
mod planner;
mod random_round;
pub mod rule_bot;
mod search;
mod solver;
#[cfg(test)]
mod test_deals;

pub use random_round::UniformRound;
pub use search::{Bidding, CardPlay};
pub use solver::Solver;
