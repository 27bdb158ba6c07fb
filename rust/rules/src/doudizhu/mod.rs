//! DouDizhu: patterns, comparison and move generation.
//!
//! `counts`, `pattern`, `rules`, `kickers`, `slot` and `layout` are shared with the build script, which
//! uses them to lay out the table. So the table and the move generator have one set of rules.

mod board;
mod bomb;
mod check;
mod choice;
mod counts;
mod deal;
mod declaration;
mod kickers;
mod kind_names;
mod kitty;
#[cfg(target_family = "wasm")]
mod layout;
mod level;
mod listing;
mod moves;
mod notation;
mod numbering;
mod pattern;
mod play;
mod position;
#[cfg(test)]
mod position_tests;
mod quick;
mod reader;
mod readings;
mod refusal;
mod rules;
mod seen;
mod seen_in_bidding;
mod slot;
mod spoken;
mod stake;
mod table;
mod to_beat;
mod wild;

pub use board::{Board, Turn};
pub use bomb::{BombFactor, BombGrade, BombSort};
pub use check::{GivenCards, Target, beats, check_play};
pub use choice::{Choice, MOST_PLAYS_LISTED};
pub use counts::{Counts, LEVELS, Levels};
pub use deal::{HAND_SIZE, KITTY_SIZE, LARGEST_HAND, SEATS, deck_for};
pub use declaration::{Declared, write_play};
pub use kitty::kitty_bonus;
pub use level::{counts_of, level_of, one_like, rank_at, some_faces};
pub use moves::{Counter, Sink, answers, leads};
pub use notation::Notation;
pub use numbering::{PLAY_NUMBERS, number_of};
pub use pattern::{Kind, Pattern};
pub use play::Play;
pub use position::{Outcome, Position, Score};
pub use quick::quick_counts;
pub use reader::{DistinctFaces, Selection};
pub use readings::Readings;
pub use refusal::DoudizhuRefusal;
pub use rules::{Allowances, MOST_OF_A_RANK, Rules};
pub use seen::Seen;
pub use seen_in_bidding::SeenInBidding;
pub use stake::Stake;
pub use table::{kinds, readings, slot};
pub use to_beat::ToBeat;
pub use wild::{
    MOST_WILD_RANKS, SUITED, Wild, WildError, all_readings, counted_readings, needed_declaration,
    stands_for,
};
