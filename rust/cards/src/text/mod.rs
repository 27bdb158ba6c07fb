//! Reads card text as people type it.

mod alphabet;
mod error;
mod fold;
mod scan;
mod token;
mod words;

pub use alphabet::{is_in_alphabet, is_separator, rank_of};
pub use error::{ForeignJoker, MAX_TEXT, Quoted, ReadError};
pub use fold::{fold, fold_all, without_end_marks};
pub use scan::{check_length, quick_faces, scan, scan_faces, scan_one, scan_suit};
pub use token::Token;
pub use words::{after_word, is_word};
