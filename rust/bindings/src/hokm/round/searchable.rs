//! Hokm behind the `Position` class.

use cardrules_cards::Card;
use cardrules_rules::Position as _;
use cardrules_rules::hokm::{Position, check_play};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::position::legal_moves_in;
use crate::piles::bare_cards_of;
use crate::python::Object;
use crate::search::{AnyPosition, Refused, Searchable};

pub struct HokmForSearch {
    pub position: Position,
    /// The `Move` of each card, in the standard deck's order.
    pub moves: Py<PyTuple>,
}

impl Searchable for HokmForSearch {
    fn position(&self) -> &dyn AnyPosition {
        &self.position
    }

    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        legal_moves_in(&self.position, self.moves.bind(py))
    }

    fn play(&mut self, given: &Object<'_>) -> PyResult<Result<(), Refused>> {
        let (py, Position { table, hands, .. }) = (given.py(), &self.position);
        if !given.getattr(intern!(py, "kind"))?.eq(intern!(py, "play"))? {
            return Ok(Err(Refused::not_card_play()));
        }
        let named = bare_cards_of(&given.getattr(intern!(py, "cards"))?)?;
        let (hand, lead) =
            (hands[table.turn].iter().map(Card::bare), table.trick.map(|trick| trick.lead));
        let judged = check_play(hand, &named, Ok(self.position.legal()), lead).map_err(Refused::by);
        Ok(judged.map(|_| {
            self.position.play_unchecked(named[0].face);
        }))
    }

    fn copy(&self, py: Python<'_>) -> Box<dyn Searchable> {
        Box::new(Self { moves: self.moves.clone_ref(py), ..*self })
    }
}
