//! DouDizhu: patterns, comparison and move generation.
//!
//! `counts`, `pattern`, `rules`, `kickers` and `slot` are shared with the build script, which
//! uses them to lay out the table. So the table and the move generator have one set of rules.

mod check;
mod counts;
mod decision;
mod kickers;
mod moves;
mod notation;
mod pattern;
mod planner;
mod playout;
mod policy;
mod position;
mod reader;
mod readings;
mod rules;
mod slot;
mod solver;
mod table;

pub use check::{Target, beats, check_play, for_each_legal_play};
pub use counts::{Counts, Levels};
pub use decision::{Bidding, CardPlay};
pub use moves::{Play, Sink, answers, leads};
pub use notation::Notation;
pub use pattern::{Kind, Pattern};
pub use playout::Playout;
pub use position::Position;
pub use reader::{Selection, counts_of, level_of, quick_counts, rank_at};
pub use readings::Readings;
pub use rules::{Allowances, Rules};
pub use slot::SLOTS;
pub use solver::Solver;
pub use table::{kinds, readings, slot};
