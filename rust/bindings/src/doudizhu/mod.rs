//! DouDizhu's rule checks.

mod checks;
mod hand;
mod input;
mod notation;
mod pattern;
mod play;
mod play_methods;
pub mod round;
mod rules;
mod to_beat;
mod wild;
mod written;

pub use checks::{beats, doudizhu_check_play, legal_plays, normalize, patterns};
pub use hand::rank_counts;
pub use input::{held, read_each};
pub use notation::{parse, to_notation};
pub use pattern::PyPattern;
pub use play::PyPlay;
pub use play_methods::restore_play;
pub use rules::{PyRules, read_rules};
pub use to_beat::read_to_beat;
pub use wild::read_wild;
pub use written::{WrittenPlay, read_written_play};
