//! Pasur: what a card captures, and what a round scores.

mod capture;
mod check;
mod position;
mod refusal;

pub use capture::{Layout, can_capture, for_each_capture};
pub use check::{NAME, TableCards, check_capture, played_card};
pub use position::{
    CLUBS, COURTS, MOST_CLUBS, Move, Position, Setting, TEN_OF_DIAMONDS, points_in,
};
pub use refusal::PasurRefusal;
