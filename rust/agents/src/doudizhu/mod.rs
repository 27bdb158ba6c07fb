//! DouDizhu's bots, solver and random rounds.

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
mod inference;
mod learned;
mod open_handed;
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
mod wild_search;

pub use bidding_search::Bidding;
pub use episode::{DoudizhuEpisode, Known};
pub use inference::Past;
pub use learned::Doudizhu;
pub use planner::Planner;
pub use random_round::{UniformRound, draw_wild};
pub use solver::winning_turns;
pub use viewpoint::CardPlay;
pub use wild_search::WildCardPlay;
