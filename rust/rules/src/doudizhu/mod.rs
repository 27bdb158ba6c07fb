//! DouDizhu: patterns, comparison and move generation.
//!
//! `counts`, `pattern`, `rules`, `kickers` and `slot` are shared with the build script, which
//! uses them to lay out the table. So the table and the move generator have one set of rules.

mod board;
mod check;
mod counts;
mod kickers;
mod moves;
mod notation;
mod pattern;
mod position;
#[cfg(test)]
mod position_tests;
mod reader;
mod readings;
mod refusal;
mod rules;
mod seen;
mod slot;
mod stake;
mod table;

pub use board::{Board, HAND_SIZE, LARGEST_HAND, SEATS, Turn};
pub use check::{GivenCards, Target, beats, check_play, for_each_legal_play};
pub use counts::{Counts, Levels};
pub use moves::{Counter, Play, Sink, answers, leads};
pub use notation::Notation;
pub use pattern::{Kind, Pattern};
pub use position::{Outcome, Position, Score};
pub use reader::{Selection, counts_of, level_of, quick_counts, rank_at, some_faces, write_play};
pub use readings::Readings;
pub use refusal::DoudizhuRefusal;
pub use rules::{Allowances, Rules};
pub use seen::{Seen, SeenInBidding};
pub use slot::SLOTS;
pub use stake::Stake;
pub use table::{kinds, readings, slot};
