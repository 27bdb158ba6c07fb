//! Pasur: what a card captures, and what a round scores.

mod board;
mod capture;
mod check;
mod claim;
mod laid;
mod opening;
mod points;
mod position;
mod refusal;
mod round_rules;
#[cfg(test)]
mod round_tests;
mod seen;

pub use board::{Board, HAND_SIZE, MOVES_IN_A_ROUND, Move, Outcome, Snapshot, Sur, TABLE_SIZE};
pub use capture::{Layout, can_capture, for_each_capture};
pub use check::{NAME, TableCards, check_capture, played_card};
pub use claim::Claim;
pub use laid::LaidPosition;
pub use opening::{dealing_order, is_spoiled, jack_to_bury};
pub use points::{
    CLUBS, CLUBS_TO_WIN, COURTS, JACKS, MOST_CLUBS, TEN_OF_DIAMONDS, Tally, points_in,
};
pub use position::{Packets, Position};
pub use refusal::PasurRefusal;
pub use round_rules::{MOST_SIDES, Options, RoundRules};
pub use seen::Seen;
