//! The records that a Pasur position answers with.

use std::collections::HashMap;

use cardrules_rules::MOST_SEATS;
use cardrules_rules::pasur::{Claim, Outcome, Sur, Tally};
use pyo3::prelude::*;

use crate::python::Lazy;

/// What a move led to.
#[pyclass(frozen, get_all, module = "cardrules._native")]
pub struct PasurOutcome {
    /// The seat to move next, or `None` when the round is over.
    to_move: Option<usize>,
    /// It was a sur, which counted or cancelled one.
    sur: bool,
    /// It removed one of the other side's surs instead of counting.
    cancels: bool,
    /// It was a jack sur, and so not a plain one.
    jack_sur: bool,
    /// New hands were dealt after it.
    deals: bool,
    /// The seat that took what was left on the table at the round's end, if anything was.
    leftovers_to: Option<usize>,
}

impl PasurOutcome {
    fn new(to_move: Option<usize>, outcome: Outcome) -> Self {
        let Outcome { sur, deals, leftovers_to } = outcome;
        let cancels = sur == Some(Sur::Cancelling);
        let jack_sur = sur == Some(Sur::Jack);
        Self { to_move, sur: sur.is_some() && !jack_sur, cancels, jack_sur, deals, leftovers_to }
    }

    /// Most moves only pass the turn, and those share one object for each seat.
    #[inline]
    pub fn object(py: Python<'_>, to_move: Option<usize>, outcome: Outcome) -> PyResult<Py<Self>> {
        static TURN_PASSES: Lazy<Vec<Py<PasurOutcome>>> = Lazy::new();
        match to_move {
            Some(seat) if outcome == Outcome::default() => {
                let passing_to = |seat| Py::new(py, Self::new(Some(seat), outcome));
                let shared = TURN_PASSES.get(|| (0..MOST_SEATS).map(passing_to).collect())?;
                Ok(shared[seat].clone_ref(py))
            }
            _ => Py::new(py, Self::new(to_move, outcome)),
        }
    }
}

/// How a claim by the seat to move would be counted.
#[pyclass(frozen, get_all, module = "cardrules._native")]
pub struct PasurClaim {
    /// Its side's score with the points so far this round.
    total: i64,
    /// The least total that wins the match now.
    needed: i64,
    /// How many points it lacks. The claim holds if that is 0.
    shortfall: i64,
}

impl From<Claim> for PasurClaim {
    fn from(claim: Claim) -> Self {
        Self { total: claim.total, needed: claim.needed, shortfall: claim.shortfall() }
    }
}

/// The fields of `pasur.Tally`, by their names.
pub fn tally_fields(tally: Tally) -> HashMap<&'static str, i32> {
    HashMap::from([
        ("clubs", tally.clubs.into()),
        ("most_clubs", tally.most_clubs),
        ("ten_of_diamonds", tally.ten_of_diamonds),
        ("two_of_clubs", tally.two_of_clubs),
        ("aces", tally.aces),
        ("jacks", tally.jacks),
        ("sur_points", tally.sur_points),
        ("jack_sur_points", tally.jack_sur_points),
    ])
}

/// What best play makes of a position.
#[pyclass(frozen, get_all, module = "cardrules._native")]
pub struct PasurSolution {
    /// The round's points for the side to move, less the other's.
    pub value: i32,
    /// For each move asked about, whether it reaches that value.
    pub is_best: Vec<bool>,
}
