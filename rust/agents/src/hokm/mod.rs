//! Hokm's bots, solver and random rounds.

pub mod beginner;
mod calls;
mod certain;
mod encoder;
mod episode;
mod guess;
mod learned;
mod random_round;
mod rule_bot;
mod solver;
mod strengths;
mod tactics;
pub mod trump_model;
mod viewpoint;

pub use episode::{Dealer, HokmEpisode, Known, Move};
pub use learned::Hokm;
pub use random_round::UniformRound;
pub use rule_bot::RuleBot;
pub use solver::winning_cards;
pub use viewpoint::CardPlay;
