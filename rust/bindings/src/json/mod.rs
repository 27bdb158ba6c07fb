//! Writes the package's values as JSON text, straight from their fields.

mod form;
mod max_moves;
mod text;
mod writer;

pub use form::JsonForm;
pub use max_moves::{MaxMoves, read_max_moves};
pub use writer::{write_canonical_json, write_json};
