//! Shelem's bots and random rounds. None of them has a trained network.

pub mod beginner;
mod bidding;
mod card_search;
mod dealer;
pub mod discard;
mod encoder;
mod episode;
mod hand;
mod playout;
mod prelude_search;
pub mod tactics;

pub use bidding::Auction;
pub use card_search::CardChoice;
pub use dealer::Dealer;
pub use episode::{Known, ShelemEpisode};
pub use prelude_search::{BidChoice, DiscardChoice};
