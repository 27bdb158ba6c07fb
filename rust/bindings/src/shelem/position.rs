//! The position that a Python round of Shelem makes its plays on.

use cardrules_cards::CardSet;
use cardrules_rules::shelem::{HAND_SIZE, Position, SEATS, Table, side_of};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::scoring::ShelemScoring;
use crate::piles::Pile;
use crate::python::Object;
use crate::search::PyPosition;
use crate::tricks;

/// The result of a round that is over.
#[pyclass(frozen, immutable_type, get_all, module = "cardrules._native")]
pub struct ShelemScore {
    /// What each seat scores.
    points: Py<PyTuple>,
    /// By seat: what its side took, with the discards.
    taken: Py<PyTuple>,
    /// Whether the Hakem's side made its bid.
    made: bool,
    /// Whether it took every trick.
    shelem: bool,
    /// Whether its loss was doubled.
    doubled: bool,
}

/// A round's card play, from the Hakem's first lead.
#[pyclass(immutable_type, module = "cardrules._native")]
pub struct ShelemPosition(Position);

#[pymethods]
impl ShelemPosition {
    #[new]
    #[pyo3(signature = (scoring, *, hakem, bid, hands, discards))]
    fn new(
        scoring: &ShelemScoring,
        hakem: &Object<'_>,
        bid: &Object<'_>,
        hands: [Pile<'_>; SEATS],
        discards: &Pile<'_>,
    ) -> PyResult<Self> {
        let mut held = [CardSet::EMPTY; SEATS];
        for (cards, hand) in held.iter_mut().zip(&hands) {
            *cards = tricks::read_pile::<Position>(hand)?;
        }
        if held.iter().any(|hand| hand.len() != HAND_SIZE) {
            return Err(PyValueError::new_err("each hand must have twelve cards"));
        }
        let table = Table::opening(scoring.0, scoring.read_contract(hakem, bid)?);
        Ok(Self(Position {
            table,
            hands: held,
            discards: tricks::read_pile::<Position>(discards)?,
        }))
    }

    /// The items of `moves` for the legal cards, in the order of `shelem.sort_key`.
    /// `moves` has an item for each face, in the standard deck's order.
    #[pyo3(signature = (moves, /))]
    fn legal_moves<'py>(&self, moves: &Bound<'py, PyTuple>) -> PyResult<Bound<'py, PyTuple>> {
        tricks::legal_moves(&self.0, moves)
    }

    /// A copy for a search, which gives its moves as `legal_moves` does.
    #[pyo3(signature = (moves, /))]
    fn for_search(&self, moves: &Bound<'_, PyTuple>) -> PyResult<PyPosition> {
        tricks::for_search(self.0, moves)
    }

    /// Plays a card that was judged legal. It gives the next seat, and any trick's winner.
    #[pyo3(signature = (card, /))]
    fn play(&mut self, card: &Object<'_>) -> PyResult<(Option<usize>, Option<usize>)> {
        tricks::play(&mut self.0, card)
    }

    /// The result, once the round is over.
    fn score(&self, py: Python<'_>) -> PyResult<ShelemScore> {
        let score =
            self.0.table.score().ok_or_else(|| PyValueError::new_err("the round is not over"))?;
        Ok(ShelemScore {
            points: PyTuple::new(py, score.points)?.unbind(),
            taken: PyTuple::new(py, score.taken)?.unbind(),
            made: score.is_made,
            shelem: score.took_every_trick,
            doubled: score.is_doubled,
        })
    }

    /// The tricks taken by each seat itself.
    #[getter]
    fn tricks<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.table.tricks)
    }

    /// By seat: the points of its side's tricks, without the discards.
    #[getter]
    fn taken<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, (0..SEATS).map(|seat| self.0.table.taken[side_of(seat)]))
    }

    /// An independent position.
    fn __copy__(&self) -> Self {
        Self(self.0)
    }
}
