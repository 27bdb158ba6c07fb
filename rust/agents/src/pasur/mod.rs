//! Pasur's bots, solver and random rounds.

mod decision;
mod duel;
mod playout;
mod policy;
mod rollout;
mod seen;
mod solver;
mod stakes;
mod threat;

pub use decision::CardPlay;
pub use duel::{Duel, Prospect, ROWS, UNITS, Weights};
pub use playout::Playout;
pub use policy::Outlook;
pub use rollout::best_against_club_players;
pub use seen::Seen;
pub use solver::Solver;
