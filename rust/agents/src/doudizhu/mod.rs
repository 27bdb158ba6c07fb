//! DouDizhu's bots, solver and random rounds.

mod decision;
mod planner;
mod playout;
mod policy;
mod solver;

pub use decision::{Bidding, CardPlay};
pub use playout::Playout;
pub use solver::Solver;
