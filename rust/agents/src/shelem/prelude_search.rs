//! Tries bids and discards in deals that fit what the mover has seen.

use cardrules_cards::CardSet;
use cardrules_rules::shelem::{Contract, HAND_SIZE, SEATS, Scoring};

use super::Auction;
use super::card_search::nudges_from;
use super::discard::Holding;
use super::hand::expected_points;
use super::playout::{conceded_from, margin, opening};
use crate::search::{Decision, Halt, Hands, Hidden, NO_HAND, QuickRandom, Watch};

const SWAPS: usize = 60;
/// A bid is e times less likely for each so many points by which it overstates the hand.
const DOUBT_IN_A_BID: f32 = 4.0;
/// Players bid about this much less than they expect to take.
const USUAL_CAUTION: f32 = 8.0;
/// Playouts are noisy, so the rule bot's bid starts this many points ahead.
const TRUST_IN_THE_RULE_BID: f32 = 10.0;
/// The same for each point by which the rule bot rates a discard higher.
const TRUST_IN_RATINGS: f32 = 0.8;

/// The cards outside `hand`: twelve for each other seat, and any widow.
fn hidden_from(seat: usize, hand: CardSet) -> Option<Hidden> {
    let sizes = std::array::from_fn(|other| if other == seat { 0 } else { HAND_SIZE });
    Hidden::new(CardSet::WITHOUT_JOKERS - hand, sizes, [CardSet::EMPTY; SEATS])
}

fn with_own(dealt: &Hands, seat: usize, hand: CardSet) -> [CardSet; SEATS] {
    std::array::from_fn(|other| if other == seat { hand } else { dealt[other] })
}

/// Each choice is valued as if it ended the bidding.
pub struct BidChoice<'a> {
    auction: Auction,
    /// Lowest first. A pass is `None`.
    bids: &'a [Option<i32>],
    hidden: Hidden,
}

/// What a Hakem's rivals take, which is the same whatever was bid.
pub struct Conceded {
    by_mover: i32,
    by_standing_bidder: i32,
}

impl<'a> BidChoice<'a> {
    pub fn new(auction: Auction, bids: &'a [Option<i32>]) -> Option<Self> {
        Some(Self { auction, bids, hidden: hidden_from(auction.seat, auction.hand)? })
    }

    fn plausible(&self, seat: usize, hand: CardSet) -> f32 {
        let bid = self.auction.bids[seat].min(self.auction.scoring.total()) as f32;
        let overstated = bid - self.auction.scaled(expected_points(hand) - USUAL_CAUTION);
        1.0 / (1.0 + (overstated / DOUBT_IN_A_BID).exp())
    }

    fn conceded(&self, dealt: &Hands, contract: Contract) -> i32 {
        let mut hands = with_own(dealt, self.auction.seat, self.auction.hand);
        hands[contract.hakem] |= dealt[NO_HAND];
        let discards = Holding::new(hands[contract.hakem]).choose();
        conceded_from(opening(self.auction.scoring, contract, hands, discards))
    }
}

impl Decision for BidChoice<'_> {
    type World = Conceded;
    type Scratch = ();

    fn scratch(&self) {}

    fn nudges(&self, (): &mut ()) -> Vec<f32> {
        let lowest = self.bids.iter().copied().flatten().min();
        let usual = lowest.filter(|&bid| bid as f32 <= self.auction.limit());
        self.bids
            .iter()
            .map(|&bid| if bid == usual { 0.0 } else { -TRUST_IN_THE_RULE_BID })
            .collect()
    }

    fn sample(&self, random: &mut QuickRandom, (): &mut ()) -> Conceded {
        let standing = self.auction.standing();
        let swaps = if standing.is_some() { SWAPS } else { 0 };
        let dealt = self.hidden.sample(random, swaps, |seat, hand| self.plausible(seat, hand));
        Conceded {
            by_mover: self.conceded(&dealt, Contract { hakem: self.auction.seat, bid: 0 }),
            by_standing_bidder: standing.map_or(0, |contract| self.conceded(&dealt, contract)),
        }
    }

    fn play_out(
        &self,
        world: &Conceded,
        choice: usize,
        (): &mut (),
        _: &mut Watch,
    ) -> Result<f32, Halt> {
        let Auction { scoring, seat, .. } = self.auction;
        Ok(match (self.bids[choice], self.auction.standing()) {
            (Some(bid), _) => margin(&scoring, Contract { hakem: seat, bid }, world.by_mover, seat),
            (None, Some(contract)) => margin(&scoring, contract, world.by_standing_bidder, seat),
            (None, None) => 0.0,
        })
    }
}

pub struct DiscardChoice<'a> {
    scoring: Scoring,
    contract: Contract,
    /// The Hakem's, with the widow.
    cards: CardSet,
    discards: &'a [CardSet],
    hidden: Hidden,
}

impl<'a> DiscardChoice<'a> {
    pub fn new(
        scoring: Scoring,
        contract: Contract,
        cards: CardSet,
        discards: &'a [CardSet],
    ) -> Option<Self> {
        Some(Self {
            scoring,
            contract,
            cards,
            discards,
            hidden: hidden_from(contract.hakem, cards)?,
        })
    }
}

impl Decision for DiscardChoice<'_> {
    type World = [CardSet; SEATS];
    type Scratch = ();

    fn scratch(&self) {}

    fn nudges(&self, (): &mut ()) -> Vec<f32> {
        let holding = Holding::new(self.cards);
        nudges_from(
            self.discards
                .iter()
                .map(|&cards| TRUST_IN_RATINGS * holding.rate(cards) as f32)
                .collect(),
        )
    }

    fn sample(&self, random: &mut QuickRandom, (): &mut ()) -> Self::World {
        with_own(&self.hidden.sample(random, 0, |_, _| 1.0), self.contract.hakem, self.cards)
    }

    fn play_out(
        &self,
        hands: &Self::World,
        choice: usize,
        (): &mut (),
        _: &mut Watch,
    ) -> Result<f32, Halt> {
        let position = opening(self.scoring, self.contract, *hands, self.discards[choice]);
        Ok(margin(&self.scoring, self.contract, conceded_from(position), self.contract.hakem))
    }
}
