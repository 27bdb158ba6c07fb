//! Reads the text of a DouDizhu play for a game, and returns all that it read.

use cardrules_cards::Card;
use cardrules_rules::doudizhu::{Counts, Declared, LARGEST_HAND, write_play};
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};
use smallvec::SmallVec;

use super::input::{held, read_each};
use crate::card::tuple_of;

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
    /// The normal form, followed by " as KIND" or " as KIND from RANK" if that was declared.
    #[getter]
    fn without_suits(&self) -> String {
        write_play(self.counts, self.declared)
    }
}

/// Reads the text of a play. It raises `InvalidCards` where `normalize` does.
#[pyfunction]
pub fn read_written_play(text: &Bound<'_, PyString>) -> PyResult<WrittenPlay> {
    let mut tokens = SmallVec::<[_; LARGEST_HAND]>::new();
    let selection = read_each(text, |given| tokens.push(given.token()))?;
    let counts = held(&selection)?;
    let cards = if selection.has_suits() {
        tuple_of(text.py(), tokens.iter().filter_map(|token| token.face().ok()).map(Card::bare))?
    } else {
        PyTuple::empty(text.py())
    };
    Ok(WrittenPlay { cards: cards.unbind(), counts, declared: selection.declared })
}
