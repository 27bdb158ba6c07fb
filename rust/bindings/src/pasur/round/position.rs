//! The position that a Python round of Pasur makes its moves on.

use cardrules_agents::pasur::{Solution, solve};
use cardrules_agents::search::Request;
use cardrules_cards::{Card, CardSet, Face};
use cardrules_rules::Position as _;
use cardrules_rules::pasur::{
    Claim, LaidPosition, Layout, MOVES_IN_A_ROUND, Move, Position, TABLE_SIZE,
};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use smallvec::SmallVec;

use super::arguments::{GivenMove, TableRules, read_moves};
use super::outcome::{PasurClaim, PasurOutcome, PasurSolution, tally_fields};
use super::searchable::PasurForSearch;
use crate::piles::{Pile, face_of, faces_in_order, faces_of};
use crate::python::Object;
use crate::search::{PyPosition, detached};
use crate::view::unfit;

/// A round of Pasur with every card's place known.
#[pyclass(module = "cardrules._native")]
pub struct PasurPosition(Position);

/// The cards of a pile, which has no joker and no card twice.
#[inline]
fn plain_cards(pile: &Pile<'_>) -> PyResult<SmallVec<[Card; 24]>> {
    let (mut cards, mut allowed) = (SmallVec::new(), CardSet::WITHOUT_JOKERS);
    for card in pile.iter_borrowed() {
        let face = face_of(&card)?;
        if !allowed.contains(face) {
            return Err(PyValueError::new_err(format!("{face} is a joker, or is given twice")));
        }
        allowed -= CardSet::of(face);
        cards.push(Card::bare(face));
    }
    Ok(cards)
}

/// The cards of `pile` at the places that are set in `places`.
#[inline]
fn cards_among<'py>(pile: &Pile<'py>, places: u64) -> PyResult<Pile<'py>> {
    let mut picked = SmallVec::<[_; 16]>::new();
    for place in cardrules_cards::bits(places) {
        picked.push(pile.get_borrowed_item(place)?);
    }
    PyTuple::new(pile.py(), &picked)
}

impl PasurPosition {
    /// The side of each seat in turn.
    fn sides(&self) -> impl ExactSizeIterator<Item = usize> {
        (0..self.0.seats()).map(|seat| self.0.board.rules.side_of(seat))
    }
}

#[pymethods]
impl PasurPosition {
    /// `dealt` has every card that each seat will get, in the order received.
    /// `scores` are the seats' as the round begins.
    #[new]
    #[pyo3(signature = (dealt, table, *, first, scores, rules))]
    fn new(
        dealt: Vec<Pile<'_>>,
        table: &Pile<'_>,
        first: i64,
        scores: Vec<i64>,
        rules: TableRules,
    ) -> PyResult<Self> {
        let rules = rules.for_round(&scores)?;
        let share = MOVES_IN_A_ROUND / rules.seats();
        let is_shared_out =
            dealt.len() == rules.seats() && dealt.iter().all(|pile| pile.len() == share);
        if !is_shared_out || table.len() != TABLE_SIZE {
            return Err(PyValueError::new_err(format!(
                "each seat must be dealt {share} cards, and the table {TABLE_SIZE}"
            )));
        }
        let mut deck = [Face::default(); Face::SUITED];
        let cards = dealt.iter().chain([table]).flat_map(|pile| pile.iter_borrowed());
        for (face, card) in deck.iter_mut().zip(cards) {
            *face = face_of(&card)?;
        }
        if deck.into_iter().collect::<CardSet>() != CardSet::WITHOUT_JOKERS {
            return Err(PyValueError::new_err("the deal must have each of the 52 cards once"));
        }
        let position = usize::try_from(first).ok().and_then(|at| Position::new(rules, &deck, at));
        position.map(Self).ok_or_else(|| PyValueError::new_err(format!("there is no seat {first}")))
    }

    /// For each card of `hand`, `capture(card, captured)` for each of its captures from `table`,
    /// or else its item of `lays`, which is in the standard deck's order.
    #[pyo3(signature = (hand, table, lays, capture, /))]
    fn legal_moves<'py>(
        &self,
        hand: &Pile<'py>,
        table: &Pile<'py>,
        lays: &Bound<'py, PyTuple>,
        capture: &Object<'py>,
    ) -> PyResult<Bound<'py, PyTuple>> {
        let layout = Layout::of_faces(plain_cards(table)?.iter().map(|card| card.face));
        let (mut moves, mut captures) = (SmallVec::<[_; 16]>::new(), SmallVec::<[u64; 16]>::new());
        for card in hand.iter_borrowed() {
            let face = face_of(&card)?;
            if face.rank().is_joker() || face.index() >= lays.len() {
                return Err(PyValueError::new_err(format!("there is no move for {face}")));
            }
            layout.for_each_capture(face.rank(), Layout::EVERY_PLACE, &mut |places| {
                captures.push(places)
            });
            if captures.is_empty() {
                moves.push(lays.get_item(face.index())?);
            }
            for places in captures.drain(..) {
                moves.push(capture.call1((card, cards_among(table, places)?))?);
            }
        }
        PyTuple::new(hand.py(), moves)
    }

    /// A copy for a search, which gives its moves as `legal_moves` does.
    #[pyo3(signature = (table, lays, capture, /))]
    fn for_search(
        &self,
        table: Vec<Object<'_>>,
        lays: &Bound<'_, PyTuple>,
        capture: Py<PyAny>,
    ) -> PyResult<PyPosition> {
        let position = LaidPosition::new(self.0, &faces_in_order(&table)?).ok_or_else(unfit)?;
        let game = PasurForSearch { position, lays: lays.clone().unbind(), capture };
        Ok(PyPosition::new(game, &lays.get_item(0)?))
    }

    /// Makes a move that was judged legal. `captured` is empty to lay the card down.
    #[pyo3(signature = (card, captured, /))]
    fn play(&mut self, card: &Object<'_>, captured: &Pile<'_>) -> PyResult<Py<PasurOutcome>> {
        let made = Move { card: face_of(card)?, captured: faces_of(captured)? };
        if !self.0.board.has_cards_for(made) {
            let why = "the card is not in play, or what it captures is not on the table";
            return Err(PyValueError::new_err(why));
        }
        let outcome = self.0.play_unchecked(made);
        PasurOutcome::object(card.py(), self.0.to_move(), outcome)
    }

    /// Counts a claim by the seat to move. `scores` are the seats' as the round began.
    #[pyo3(signature = (scores, target, /))]
    fn claim(&self, scores: Vec<i64>, target: i64) -> PyResult<PasurClaim> {
        match scores.first_chunk() {
            Some(&by_side) if self.0.board.rules.sides() == 2 => {
                Ok(Claim::on(&self.0.board, by_side, target).into())
            }
            _ => Err(PyValueError::new_err("a claim needs two sides, each with a score")),
        }
    }

    /// The fields of the tally of each seat's side. In mid-round it has what a claim counts.
    fn tallies<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.sides().map(|side| tally_fields(self.0.board.tally(side))))
    }

    /// The position's value with best play, and which of the legal `moves` reach it.
    #[pyo3(signature = (moves, *, all_moves, max_nodes, threads))]
    fn solve(
        &self,
        py: Python<'_>,
        moves: Vec<GivenMove<'_>>,
        all_moves: bool,
        max_nodes: u64,
        threads: usize,
    ) -> PyResult<PasurSolution> {
        let (position, moves) = (self.0, read_moves(&moves)?);
        if position.board.rules.sides() != 2 {
            return Err(PyValueError::new_err("solve needs two sides: 2 or 4 players"));
        }
        if !position.is_whole() || !moves.iter().all(|&made| position.seen().is_legal(made)) {
            return Err(PyValueError::new_err("the hands and the moves do not fit the round"));
        }
        let request = Request { all_moves, max_nodes, threads };
        let Solution { value, is_best } =
            detached(py, |poll| solve(&position, &moves, request, poll))?;
        Ok(PasurSolution { value, is_best })
    }

    /// An independent position.
    fn __copy__(&self) -> Self {
        Self(self.0)
    }

    /// How many surs each seat's side holds.
    #[getter]
    fn surs<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.sides().map(|side| self.0.board.surs(side)))
    }

    /// How many jack surs each seat's side has made.
    #[getter]
    fn jack_surs<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.sides().map(|side| self.0.board.jack_surs(side)))
    }

    /// The seat that captured last.
    #[getter]
    fn last_capture(&self) -> Option<usize> {
        self.0.board.last_capture()
    }

    /// How many cards are still to be dealt.
    #[getter]
    fn stock_size(&self) -> usize {
        self.0.board.stock_size()
    }
}
