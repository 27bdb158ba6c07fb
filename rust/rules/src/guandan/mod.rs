//! Guandan: its checks, its card play, and how levels are gained.
//!
//! `Holding::for_each_form` is the one rule. Listing takes every way to fill a form from a hand,
//! and reading asks which forms some cards fill entirely.

mod cards;
mod check;
mod form;
mod level;
mod listing;
pub mod njupt;
mod pattern;
mod play;
mod position;
mod refusal;
mod selection;
mod spoken;
mod standing;
mod table;

pub use cards::Cards;
pub use check::{beats, check_play, patterns, to_beat};
pub use form::{Form, Holding};
pub use level::Level;
pub use listing::{Picked, for_each_play, pick};
pub use pattern::{Declared, Kind, Pattern, WEIGHTS};
pub use play::{Play, ToBeat};
pub use position::Position;
pub use refusal::GuandanRefusal;
pub use selection::{Hand, Selection};
pub use standing::{ACE_SCORE, Score, Standing};
pub use table::Table;

pub const SEATS: usize = 4;
pub const HAND_SIZE: usize = 27;
pub const DECK_SIZE: usize = SEATS * HAND_SIZE;

#[inline]
pub fn side_of(seat: usize) -> usize {
    seat % 2
}

#[inline]
pub fn partner_of(seat: usize) -> usize {
    (seat + 2) % SEATS
}
