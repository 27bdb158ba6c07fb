//! Shelem: its card play, and what a round scores.

mod position;
mod scoring;
mod table;

pub use position::{Position, Seen};
pub use scoring::{Contract, LOWEST_BID, Score, Scoring, TRICK_POINTS};
pub use table::Table;

pub const SEATS: usize = 4;
pub const HAND_SIZE: usize = 12;
/// The Hakem discards as many cards.
pub const WIDOW_SIZE: usize = 4;

#[inline]
pub fn side_of(seat: usize) -> usize {
    seat % 2
}

#[inline]
pub fn partner_of(seat: usize) -> usize {
    (seat + 2) % SEATS
}
