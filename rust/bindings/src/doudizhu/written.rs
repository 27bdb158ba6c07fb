//! Reads the text of a DouDizhu play for a game, and returns all that it read.

use cardrules_cards::Card;
use cardrules_cards::text::ReadError;
use cardrules_rules::doudizhu::{DoudizhuRefusal, LARGEST_HAND, Pattern, Selection};
use cardrules_rules::refusal::Refusal;
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use smallvec::SmallVec;

use super::input::{held, read_each_under};
use super::play::rank_tuple;
use super::wild::read_wild;
use crate::card::tuple_of;
use crate::python::Object;
use crate::reading::or_refusal;
use crate::sentence::sentence_object;

/// What some text or cards say of a DouDizhu play, before any rule is consulted.
///
/// The checks take it in place of those cards.
#[pyclass(frozen, immutable_type, module = "cardrules._native")]
pub struct WrittenPlay {
    /// The cards that were named with their suits, in that order, and any jokers beside them.
    #[pyo3(get)]
    cards: Py<PyTuple>,
    pub selection: Selection,
}

#[pymethods]
impl WrittenPlay {
    /// The rank of each card, high to low. It raises `InvalidCards` where `normalize` does.
    #[getter]
    fn ranks<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        rank_tuple(py, held(&self.selection)?.levels().rev())
    }

    /// The name of the kind that the text declares, if it declares one.
    #[getter]
    fn kind(&self) -> Option<&'static str> {
        self.selection.declared.map(|declared| declared.kind().name())
    }

    /// The weights that the text allows that kind to have, a byte for each.
    #[getter]
    fn weights(&self) -> Vec<u8> {
        let Some(declared) = self.selection.declared else { return Vec::new() };
        let kind = declared.kind();
        kind.weights().filter(|&weight| declared.allows(Pattern { kind, weight })).collect()
    }
}

/// Reads the cards of a play. Those that cannot be read give the `Sentence` to tell the player.
#[pyfunction]
#[pyo3(signature = (cards, wild=None))]
pub fn read_written_play<'py>(
    cards: &Object<'py>,
    wild: Option<&Object<'py>>,
) -> PyResult<Object<'py>> {
    let (py, mut named) = (cards.py(), SmallVec::<[_; LARGEST_HAND]>::new());
    let read = read_each_under(cards, read_wild(wild)?, |given| named.extend(given.token().face()));
    // A card that is named twice can be read. It is for the check to refuse.
    let read = read.and_then(|selection| match selection.well_formed() {
        Ok(()) | Err(ReadError::Twice(_)) => Ok(selection),
        Err(fault) => Err(fault.into()),
    });
    let selection = match or_refusal(read)? {
        Ok(selection) => selection,
        Err(refusal) => return sentence_object(py, DoudizhuRefusal::from(refusal).sentence()),
    };
    let suited = named.into_iter().filter(|_| selection.has_suits());
    let cards = tuple_of(py, suited.map(Card::bare))?.unbind();
    Ok(Bound::new(py, WrittenPlay { cards, selection })?.into_any())
}
