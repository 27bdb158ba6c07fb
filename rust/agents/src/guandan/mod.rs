//! Guandan's bots and random rounds. None of them has a trained network.

mod choices;
mod dealer;
mod encoder;
mod episode;
mod guess;
mod known;
mod plan;
mod planner;
mod policy;
mod search;

pub use choices::{beginner, hint_order, rule_bot};
pub use dealer::{Deal, Dealer};
pub use episode::GuandanEpisode;
pub use known::{Known, Log};
pub use planner::plan_for;
pub use search::estimate;
