//! DouDizhu's bots, solver and random rounds.

mod decision;
mod planner;
mod policy;
mod random_round;
mod solver;

pub use decision::{Bidding, CardPlay};
pub use random_round::UniformRound;
pub use solver::Solver;
