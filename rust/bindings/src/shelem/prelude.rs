//! What the bots make of the bidding and the discard.

use cardrules_agents::shelem::discard::Holding;
use cardrules_agents::shelem::{Auction, BidChoice, DiscardChoice, beginner};
use cardrules_cards::{Card, CardSet};
use cardrules_rules::shelem::{Contract, HAND_SIZE, SEATS, Scoring, WIDOW_SIZE};
use pyo3::prelude::*;

use super::scoring::{ShelemScoring, read_seat};
use crate::card::tuple_of;
use crate::piles::{Pile, faces_of};
use crate::python::Object;
use crate::search::Effort;
use crate::view::unfit;

/// The faces of `cards`, which must be `count` of those in `among`.
fn some_of(among: CardSet, count: usize, cards: &Pile<'_>) -> PyResult<CardSet> {
    let faces = faces_of(cards)?;
    if faces.len() == count && (faces - among).is_empty() { Ok(faces) } else { Err(unfit()) }
}

/// What the seat to bid knows. `bids` has each seat's highest, or 0.
#[pyclass(frozen, immutable_type, module = "cardrules._native")]
pub struct ShelemAuction(Auction);

#[pymethods]
impl ShelemAuction {
    #[new]
    #[pyo3(signature = (scoring, *, seat, hand, bids))]
    fn new(
        scoring: &ShelemScoring,
        seat: &Object<'_>,
        hand: &Pile<'_>,
        bids: [Object<'_>; SEATS],
    ) -> PyResult<Self> {
        let hand = some_of(CardSet::WITHOUT_JOKERS, HAND_SIZE, hand)?;
        let mut auction =
            Auction { scoring: scoring.0, seat: read_seat(seat)?, hand, bids: [0; SEATS] };
        for (bid, given) in auction.bids.iter_mut().zip(&bids) {
            *bid = scoring.read_bid(given)?;
        }
        Ok(Self(auction))
    }

    /// The most that the rule bot would bid.
    fn limit(&self) -> f32 {
        self.0.limit()
    }

    /// The most that the beginner would bid.
    fn beginners_limit(&self) -> f32 {
        beginner::limit(&self.0)
    }

    /// The search's value for each of some `bids`, where `None` is a pass.
    fn estimate(
        &self,
        py: Python<'_>,
        bids: Vec<Option<i16>>,
        effort: Effort,
    ) -> PyResult<Vec<f64>> {
        let bids: Vec<_> = bids.into_iter().map(|bid| bid.map(i32::from)).collect();
        let choice = BidChoice::new(self.0, &bids).filter(|_| !bids.is_empty());
        effort.estimate(py, &choice.ok_or_else(unfit)?)
    }
}

/// The Hakem's sixteen cards, before the discard.
#[pyclass(frozen, immutable_type, module = "cardrules._native")]
pub struct ShelemHolding {
    scoring: Scoring,
    contract: Contract,
    cards: CardSet,
}

#[pymethods]
impl ShelemHolding {
    #[new]
    #[pyo3(signature = (scoring, *, hakem, bid, hand))]
    fn new(
        scoring: &ShelemScoring,
        hakem: &Object<'_>,
        bid: &Object<'_>,
        hand: &Pile<'_>,
    ) -> PyResult<Self> {
        let cards = some_of(CardSet::WITHOUT_JOKERS, HAND_SIZE + WIDOW_SIZE, hand)?;
        Ok(Self { scoring: scoring.0, contract: scoring.read_contract(hakem, bid)?, cards })
    }

    /// The cards that the rule bot discards.
    fn discard<'py>(&self, py: Python<'py>) -> PyResult<Pile<'py>> {
        pile_of(py, Holding::new(self.cards).choose())
    }

    /// The cards that the beginner discards.
    fn beginners_discard<'py>(&self, py: Python<'py>) -> PyResult<Pile<'py>> {
        pile_of(py, beginner::discard(self.cards))
    }

    /// The rule bot's rating of each of some `discards`.
    fn rate(&self, discards: Vec<Pile<'_>>) -> PyResult<Vec<i32>> {
        let holding = Holding::new(self.cards);
        Ok(self.read(&discards)?.into_iter().map(|cards| holding.rate(cards)).collect())
    }

    /// The search's value for each of some `discards`.
    fn estimate(
        &self,
        py: Python<'_>,
        discards: Vec<Pile<'_>>,
        effort: Effort,
    ) -> PyResult<Vec<f64>> {
        let discards = self.read(&discards)?;
        let choice = DiscardChoice::new(self.scoring, self.contract, self.cards, &discards);
        effort.estimate(py, &choice.filter(|_| !discards.is_empty()).ok_or_else(unfit)?)
    }
}

impl ShelemHolding {
    fn read(&self, discards: &[Pile<'_>]) -> PyResult<Vec<CardSet>> {
        discards.iter().map(|cards| some_of(self.cards, WIDOW_SIZE, cards)).collect()
    }
}

fn pile_of(py: Python<'_>, cards: CardSet) -> PyResult<Pile<'_>> {
    tuple_of(py, cards.iter().map(Card::bare))
}
