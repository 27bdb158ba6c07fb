//! What the seat to speak knows before the card play, and what the bots make of it.

use cardrules_agents::doudizhu::{Bidding, bidding};
use cardrules_cards::CardSet;
use cardrules_rules::doudizhu::{SEATS, SeenInBidding};
use pyo3::prelude::*;

use super::arguments::{read_seat_count, read_spared};
use super::seen::{number_in_view, seat_in_view};
use crate::doudizhu::{PyRules, read_wild};
use crate::piles::{Pile, faces_of};
use crate::python::Object;
use crate::search::{Effort, unfit};

/// What the seat to speak knows before the card play. `hands` has its own and any that are open.
/// A bid is given as the stake that it would make, or as `None` for a pass.
#[pyclass(frozen, immutable_type, module = "cardrules._native")]
pub struct DoudizhuSeenInBidding(SeenInBidding);

#[pymethods]
impl DoudizhuSeenInBidding {
    #[new]
    #[pyo3(signature = (
        *, seat, hands, kitty, bidder, is_bidding_over, stake, spared, rules, wild, wild_ranks,
        clumped
    ))]
    #[expect(clippy::too_many_arguments, reason = "Python gives them by keyword")]
    fn new(
        seat: i64,
        hands: Vec<Pile<'_>>,
        kitty: &Pile<'_>,
        bidder: Option<i64>,
        is_bidding_over: bool,
        stake: i64,
        spared: i64,
        rules: &PyRules,
        wild: &Object<'_>,
        wild_ranks: usize,
        clumped: bool,
    ) -> PyResult<Self> {
        let seats = read_seat_count(hands.len())?;
        let mut known = [CardSet::EMPTY; SEATS];
        for (faces, hand) in known.iter_mut().zip(&hands) {
            *faces = faces_of(hand)?;
        }
        let seen = SeenInBidding {
            seats,
            seat: seat_in_view(seat, seats)?,
            hands: known,
            kitty: faces_of(kitty)?,
            bidder: bidder.map(|bidder| seat_in_view(bidder, seats)).transpose()?,
            is_bidding_over,
            stake: number_in_view(stake)?,
            spared: read_spared(spared, seats)?,
            rules: rules.0,
            wild: read_wild(Some(wild))?,
            wild_ranks,
            is_clumped: clumped,
        };
        if seen.is_possible() { Ok(Self(seen)) } else { Err(unfit()) }
    }

    /// The rule bot's choice among the bids in `moves`. It may pass even if they leave that out.
    fn rule_bot(&self, moves: Vec<Option<i32>>) -> Option<i32> {
        let stakes: Vec<i32> = moves.into_iter().flatten().collect();
        bidding::bid(&self.0, &stakes)
    }

    /// The points to expect if the bidding ended with each of `moves`.
    fn search(
        &self,
        py: Python<'_>,
        moves: Vec<Option<i32>>,
        effort: Effort,
    ) -> PyResult<Vec<f64>> {
        let decision =
            Bidding::new(&self.0).filter(|_| !self.0.is_bidding_over).ok_or_else(unfit)?;
        let values = effort.estimate(py, &decision)?;
        Ok(moves.into_iter().map(|stake| decision.points(stake, &values)).collect())
    }

    /// After the bidding: from -1 for a sure loss to 1 for a sure win, by the rule bot's measure.
    fn outlook(&self) -> f64 {
        bidding::outlook(&self.0)
    }

    /// The same, as the search finds it.
    fn search_outlook(&self, py: Python<'_>, effort: Effort) -> PyResult<f64> {
        let decision =
            Bidding::new(&self.0).filter(|_| self.0.is_bidding_over).ok_or_else(unfit)?;
        Ok(effort.estimate(py, &decision)?[0])
    }
}
