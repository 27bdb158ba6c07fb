//! Reads the text of a DouDizhu play for a game, and returns all that it read.

use cardrules_cards::Card;
use cardrules_rules::doudizhu::{Counts, Declared, LARGEST_HAND, Pattern};
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};
use smallvec::SmallVec;

use super::input::{held, read_each_under};
use super::play::rank_tuple;
use super::wild::read_wild;
use crate::card::tuple_of;
use crate::python::Object;

/// What the text of a DouDizhu play says, before any rule is consulted.
#[pyclass(frozen, immutable_type, module = "cardrules._native")]
pub struct WrittenPlay {
    /// The cards in the order written if the text names suits, and else empty.
    #[pyo3(get)]
    cards: Py<PyTuple>,
    counts: Counts,
    declared: Option<Declared>,
}

#[pymethods]
impl WrittenPlay {
    /// The rank of each card, high to low.
    #[getter]
    fn ranks<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        rank_tuple(py, self.counts.levels().rev())
    }

    /// The name of the kind that the text declares, if it declares one.
    #[getter]
    fn kind(&self) -> Option<&'static str> {
        self.declared.map(|declared| declared.kind().name())
    }

    /// The weights that the text allows that kind to have, a byte for each.
    #[getter]
    fn weights(&self) -> Vec<u8> {
        let Some(declared) = self.declared else { return Vec::new() };
        let kind = declared.kind();
        kind.weights().filter(|&weight| declared.allows(Pattern { kind, weight })).collect()
    }
}

/// Reads the text of a play. It raises `InvalidCards` where `normalize` does.
#[pyfunction]
#[pyo3(signature = (text, wild=None))]
pub fn read_written_play(
    text: &Bound<'_, PyString>,
    wild: Option<&Object<'_>>,
) -> PyResult<WrittenPlay> {
    let mut tokens = SmallVec::<[_; LARGEST_HAND]>::new();
    let selection = read_each_under(text, read_wild(wild)?, |given| tokens.push(given.token()))?;
    let counts = held(&selection)?;
    let cards = if selection.has_suits() {
        tuple_of(text.py(), tokens.iter().filter_map(|token| token.face().ok()).map(Card::bare))?
    } else {
        PyTuple::empty(text.py())
    };
    Ok(WrittenPlay { cards: cards.unbind(), counts, declared: selection.declared })
}
