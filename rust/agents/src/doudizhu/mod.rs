//! DouDizhu's bots, solver and random rounds.

pub mod beginner;
pub mod bidding;
mod bidding_search;
mod bombs;
mod burden;
mod certain;
mod counting;
mod douzero;
mod encoder;
mod episode;
mod habits;
pub mod hand_model;
pub mod hints;
mod known;
pub mod learned;
mod pile;
mod plain_hand;
mod planner;
mod random_round;
mod random_turn;
pub mod rule_bot;
mod shortlist;
mod sides;
mod solver;
pub mod stance;
#[cfg(test)]
mod test_deals;
mod viewpoint;

pub use bidding_search::Bidding;
pub use episode::DoudizhuEpisode;
pub use known::Known;
pub use learned::Doudizhu;
pub use planner::Planner;
pub use random_round::{UniformRound, draw_wild};
pub use solver::winning_turns;
pub use viewpoint::CardPlay;
