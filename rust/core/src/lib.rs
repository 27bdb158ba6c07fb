//! The hot paths of cardrules: card text, shuffling, and each game's rules.
#![forbid(unsafe_code)]

pub mod cards;
pub mod doudizhu;
pub mod hokm;
pub mod pasur;
pub mod refusal;
pub mod search;
pub mod shuffle;
pub mod text;
