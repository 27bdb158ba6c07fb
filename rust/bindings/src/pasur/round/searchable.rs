//! Pasur behind the `Position` class.

use cardrules_cards::{Card, CardSet};
use cardrules_rules::Position as _;
use cardrules_rules::held::check_one_held;
use cardrules_rules::pasur::{LaidPosition, Move, NAME, TableCards, check_capture};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use smallvec::SmallVec;

use crate::piles::bare_cards_of;
use crate::python::Object;
use crate::search::{AnyPosition, Refused, Searchable};

pub struct PasurForSearch {
    pub position: LaidPosition,
    /// The `Move` that lays each card down, in the standard deck's order.
    pub lays: Py<PyTuple>,
    /// Makes the `Move` of a card and its capture.
    pub capture: Py<PyAny>,
}

impl PasurForSearch {
    fn judge(&self, named: &[Card], selection: &[Card]) -> Result<Move, Refused> {
        let seen = self.position.position.seen();
        check_one_held(seen.hand.iter().map(Card::bare), named, NAME).map_err(Refused::by)?;
        let (card, faces) = (named[0].face, seen.board.table);
        let table = TableCards { cards: faces.iter().map(Card::bare), faces };
        let captured = check_capture(Ok(card), table, Ok(selection)).map_err(Refused::by)?;
        Ok(Move { card, captured })
    }

    fn object_of<'py>(&self, made: Move, py: Python<'py>) -> PyResult<Object<'py>> {
        let lays = self.lays.bind(py);
        if made.captured == CardSet::EMPTY {
            return lays.get_item(made.card.index());
        }
        // The round's own cards, with their ids.
        let card_at = |place| lays.get_item(place)?.getattr(intern!(py, "cards"))?.get_item(0);
        let captured = self.position.table().filter(|&card| made.captured.contains(card));
        let captured: SmallVec<[_; 8]> =
            captured.map(|card| card_at(card.index())).collect::<PyResult<_>>()?;
        self.capture.bind(py).call1((card_at(made.card.index())?, PyTuple::new(py, captured)?))
    }
}

impl Searchable for PasurForSearch {
    fn position(&self) -> &dyn AnyPosition {
        &self.position
    }

    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let mut moves = SmallVec::<[Move; 16]>::new();
        self.position.for_each_move(|made| moves.push(made));
        let objects = moves.into_iter().map(|made| self.object_of(made, py));
        PyTuple::new(py, objects.collect::<PyResult<SmallVec<[_; 16]>>>()?)
    }

    fn play(&mut self, given: &Object<'_>) -> PyResult<Result<(), Refused>> {
        let py = given.py();
        let named = bare_cards_of(&given.getattr(intern!(py, "cards"))?)?;
        let selection = bare_cards_of(&given.getattr(intern!(py, "captured"))?)?;
        let kind = if selection.is_empty() { intern!(py, "lay") } else { intern!(py, "capture") };
        if !given.getattr(intern!(py, "kind"))?.eq(kind)? {
            return Ok(Err(Refused::not_card_play()));
        }
        Ok(self.judge(&named, &selection).map(|made| {
            self.position.play_unchecked(made);
        }))
    }

    fn copy(&self, py: Python<'_>) -> Box<dyn Searchable> {
        let (lays, capture) = (self.lays.clone_ref(py), self.capture.clone_ref(py));
        Box::new(Self { position: self.position.clone(), lays, capture })
    }
}
