//! The card-play search that the networks guide.
//!
//! The policy names a few candidates. Each is played out in the same guesses at the hidden cards,
//! which lean toward those that explain the moves seen. The policy's opinion then counts for as
//! much as the playouts leave in doubt.

mod contest;
mod nomination;
mod playouts;
mod search;
mod viewpoint;

pub use search::{Wanted, estimate};
pub use viewpoint::{Temper, Viewpoint};
