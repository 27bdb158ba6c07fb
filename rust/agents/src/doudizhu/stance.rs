//! What a seat's words in the bidding say about its hand.

use crate::linear::logistic;

/// A player bids if its hand's `Estimate::Keenness` is over the first, and raises if it is over
/// the second.
pub const KEEN_TO_BID: f32 = 0.1;
pub const KEEN_TO_RAISE: f32 = 0.8;
/// How widely players differ in judging that.
pub const SPREAD_OF_JUDGEMENT: f32 = 0.4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stance {
    #[default]
    Silent,
    /// It would not bid at all.
    Passed,
    /// It would not raise another's bid.
    Declined,
    Bid,
    /// It bid, and then would not raise.
    GaveWay,
    /// It raised, robbed or doubled.
    Raised,
}

impl Stance {
    pub(super) const COUNT: usize = 6;

    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "silent" => Self::Silent,
            "passed" => Self::Passed,
            "declined" => Self::Declined,
            "bid" => Self::Bid,
            "gave_way" => Self::GaveWay,
            "raised" => Self::Raised,
            _ => return None,
        })
    }

    /// The chance that a player takes this stance, with a hand of that keenness.
    pub(super) fn chance_with(self, keenness: f32) -> f32 {
        let over = |bar: f32| logistic((keenness - bar) / SPREAD_OF_JUDGEMENT);
        match self {
            Self::Silent => 1.0,
            Self::Passed => 1.0 - over(KEEN_TO_BID),
            Self::Declined => 1.0 - over(KEEN_TO_RAISE),
            Self::Bid => over(KEEN_TO_BID),
            Self::GaveWay => over(KEEN_TO_BID) - over(KEEN_TO_RAISE),
            Self::Raised => over(KEEN_TO_RAISE),
        }
    }
}
