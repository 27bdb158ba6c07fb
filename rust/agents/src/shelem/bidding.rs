//! How high the rule bot bids.

use cardrules_cards::CardSet;
use cardrules_rules::shelem::{Contract, SEATS, Scoring, partner_of, side_of};

use super::hand::{expected_points, is_unbeatable};

/// The total that the figures here are for.
const USUAL_TOTAL: f32 = 165.0;
/// A lost bid costs more than a made one gains, so a bid stays this far under what is expected.
const CAUTION: f32 = 8.0;
/// A seat that bids has good cards, which help its partner and hinder its rivals.
const PARTNERS_BID: f32 = 5.0;
const RIVALS_BID: f32 = -2.0;
/// To take the contract from one's partner gains nothing, unless one's own hand is far better.
const OVER_PARTNER: f32 = -20.0;
/// Left alone, the rivals would probably make their bid.
const OVER_RIVAL: f32 = 5.0;

/// What the seat to move knows of the bidding.
#[derive(Clone, Copy)]
pub struct Auction {
    pub scoring: Scoring,
    pub seat: usize,
    pub hand: CardSet,
    /// Each seat's highest bid, or 0.
    pub bids: [i32; SEATS],
}

impl Auction {
    /// What would be played if all now passed.
    pub fn standing(&self) -> Option<Contract> {
        let hakem = (0..SEATS).max_by_key(|&seat| self.bids[seat])?;
        (self.bids[hakem] > 0).then(|| Contract { hakem, bid: self.bids[hakem] })
    }

    /// Points of 165 as points of this table's total.
    pub(super) fn scaled(&self, points: f32) -> f32 {
        points * self.scoring.total() as f32 / USUAL_TOTAL
    }

    /// The rule bot makes the lowest legal bid, unless that is more than this.
    pub fn limit(&self) -> f32 {
        if is_unbeatable(self.hand) {
            return f32::INFINITY;
        }
        let partner = partner_of(self.seat);
        let bidders = (0..SEATS).filter(|&seat| seat != self.seat && self.bids[seat] > 0);
        let heard: f32 =
            bidders.map(|seat| if seat == partner { PARTNERS_BID } else { RIVALS_BID }).sum();
        let urge = match self.standing() {
            Some(Contract { hakem, .. }) if side_of(hakem) == side_of(self.seat) => OVER_PARTNER,
            Some(_) => OVER_RIVAL,
            None => 0.0,
        };
        self.scaled(expected_points(self.hand) + heard + urge - CAUTION)
    }
}
