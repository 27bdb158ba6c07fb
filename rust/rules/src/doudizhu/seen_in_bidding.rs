//! What one seat knows before the card play.

use cardrules_cards::CardSet;

use super::rules::Allowances;

/// What the seat to speak knows during the bidding.
#[derive(Clone, Copy, Debug)]
pub struct SeenInBidding {
    pub seat: usize,
    pub hand: CardSet,
    /// The seat that bid, called or robbed last.
    pub bidder: Option<usize>,
    /// The bid so far, which is 0 until there is one.
    pub stake: i32,
    pub rules: Allowances,
}
