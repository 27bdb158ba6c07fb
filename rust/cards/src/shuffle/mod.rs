//! Shuffles. A seed's order is a promise to users: `docs/shuffling.md` specifies every draw.

mod clumped;
mod dotnet;
mod insertion;
mod no_pairs;
mod stream;
mod words;

pub use clumped::clumped_order;
pub use dotnet::DotnetRandom;
pub use insertion::insertion_order;
pub use no_pairs::{GroupTooLarge, no_pairs_order};
pub use stream::{Key, Stream, derive_key};
pub use words::Words;
