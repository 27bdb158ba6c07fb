//! The position that a Python round of Hokm makes its plays on.

use cardrules_agents::hokm::winning_cards;
use cardrules_agents::search::Request;
use cardrules_cards::CardSet;
use cardrules_rules::hokm::{Position, Seating, Win};
use cardrules_rules::{MOST_SEATS, Position as _};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::HokmScoring;
use crate::hokm::read_trump;
use crate::piles::Pile;
use crate::python::{Object, int_between};
use crate::search::{PyPosition, detached};
use crate::tricks;

/// The result of a round that is over.
#[pyclass(frozen, immutable_type, module = "cardrules._native")]
pub struct HokmScore {
    /// What each seat scores.
    #[pyo3(get)]
    points: Py<PyTuple>,
    /// Whether one side took the first seven tricks.
    #[pyo3(get)]
    kot: bool,
    /// Whether it played on and took every trick.
    #[pyo3(get)]
    bam: bool,
}

/// A round's card play, from the Hakem's first lead. It takes two, three or four hands.
#[pyclass(immutable_type, module = "cardrules._native")]
pub struct HokmPosition(Position);

#[pymethods]
impl HokmPosition {
    #[new]
    #[pyo3(signature = (hands, *, hakem, trump, scoring))]
    fn new(
        hands: Vec<Pile<'_>>,
        hakem: &Object<'_>,
        trump: &Object<'_>,
        scoring: &HokmScoring,
    ) -> PyResult<Self> {
        let seating = Seating::new(hands.len(), read_seat(hakem, "hakem", MOST_SEATS)?);
        let seating = seating.ok_or_else(|| {
            PyValueError::new_err("Hokm takes two to four hands, and one must be the Hakem's")
        })?;
        let mut held = [CardSet::EMPTY; MOST_SEATS];
        for (seat, hand) in hands.iter().enumerate() {
            held[seat] = tricks::read_pile::<Position>(hand)?;
        }
        Ok(Self(Position::opening(held, seating, read_trump(trump)?, scoring.0)))
    }

    /// The items of `moves` for the legal cards, in the order of `hokm.sort_key`.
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
    fn score(&self, py: Python<'_>) -> PyResult<HokmScore> {
        let score =
            self.0.table.score().ok_or_else(|| PyValueError::new_err("the round is not over"))?;
        let points = PyTuple::new(py, &self.0.points()[..self.0.seats()])?.unbind();
        Ok(HokmScore { points, kot: score.win != Win::Plain, bam: score.win == Win::Bam })
    }

    /// The cards with which the side to move wins the round, by their places in the standard deck.
    #[pyo3(signature = (*, all_moves, max_nodes, threads))]
    fn solve(
        &self,
        py: Python<'_>,
        all_moves: bool,
        max_nodes: u64,
        threads: usize,
    ) -> PyResult<Vec<usize>> {
        let position = self.0;
        if position.table.seating.sides() != 2 {
            return Err(PyValueError::new_err("solve needs two sides: 2 or 4 players"));
        }
        if position.to_move().is_none() {
            return Err(PyValueError::new_err("the round is over"));
        }
        if !hands_fit(&position) {
            return Err(PyValueError::new_err("the hands do not fit the round"));
        }
        let request = Request { all_moves, max_nodes, threads };
        let winning = detached(py, |poll| winning_cards(&position, request, poll))?;
        Ok(winning.iter().map(|card| card.index()).collect())
    }

    /// The tricks taken by each seat itself.
    #[getter]
    fn tricks<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, &self.0.table.tricks.by_seat[..self.0.seats()])
    }

    /// An independent position.
    fn __copy__(&self) -> Self {
        Self(self.0)
    }
}

/// Whether each seat holds as many cards as play has left it, all unplayed and in no other hand.
fn hands_fit(position: &Position) -> bool {
    let mut free = position.table.unplayed;
    (0..position.seats()).all(|seat| {
        let hand = position.hands[seat];
        let fits = hand.len() == position.table.hand_size(seat) && (hand - free).is_empty();
        free -= hand;
        fits
    })
}

fn read_seat(seat: &Object<'_>, name: &str, seats: usize) -> PyResult<usize> {
    Ok(int_between(seat, name, 0, seats as i64 - 1)? as usize)
}
