//! What the seat to speak knows before the card play, and what the bots make of it.

use cardrules_agents::doudizhu::bidding::{self, Bidding};
use cardrules_rules::doudizhu::{HAND_SIZE, SEATS, SeenInBidding};
use pyo3::prelude::*;

use super::seen::{number_in_view, seat_in_view};
use crate::doudizhu::PyRules;
use crate::piles::{Pile, faces_of};
use crate::search::{Effort, unfit};

/// What the seat to speak knows during the bidding. A move is given as the stake that it would
/// make, or as `None` for a pass.
#[pyclass(frozen, immutable_type, module = "cardrules._native")]
pub struct DoudizhuSeenInBidding(SeenInBidding);

#[pymethods]
impl DoudizhuSeenInBidding {
    #[new]
    #[pyo3(signature = (*, seat, hand, bidder, stake, rules))]
    fn new(
        seat: i64,
        hand: &Pile<'_>,
        bidder: Option<i64>,
        stake: i64,
        rules: &PyRules,
    ) -> PyResult<Self> {
        let hand = faces_of(hand)?;
        if hand.len() != HAND_SIZE {
            return Err(unfit());
        }
        Ok(Self(SeenInBidding {
            seat: seat_in_view(seat, SEATS)?,
            hand,
            bidder: bidder.map(|bidder| seat_in_view(bidder, SEATS)).transpose()?,
            stake: number_in_view(stake)?,
            rules: rules.0,
        }))
    }

    /// The rule bot's choice among `moves`. It may pass even if they leave the pass out.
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
        let decision = Bidding::new(&self.0).ok_or_else(unfit)?;
        let values = effort.estimate(py, &decision)?;
        Ok(moves.into_iter().map(|stake| decision.points(stake, &values)).collect())
    }
}
