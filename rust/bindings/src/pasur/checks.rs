//! Pasur's rule checks.

use std::iter::once;

use cardrules_cards::Face;
use cardrules_cards::text::ReadError;
use cardrules_rules::held::plain_faces;
use cardrules_rules::pasur::{self, Layout, NAME, PasurRefusal, TableCards};
use cardrules_rules::sentence::{Sentence, Value};
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use smallvec::SmallVec;

use crate::card::card_of;
use crate::explanation::{CheckedState, is_legal};
use crate::input::{Cards, Gaps, Named, read_move};
use crate::python::Object;
use crate::reading::Bad;
use crate::verdict::Verdict;

#[inline]
fn options<'py>(card: Face, table: &Cards<'py>) -> PyResult<Bound<'py, PyTuple>> {
    let mut masks = SmallVec::<[u64; 32]>::new();
    let layout = Layout::of_faces(table.values().map(|card| card.face));
    layout.for_each_capture(card.rank(), Layout::EVERY_PLACE, &mut |mask| masks.push(mask));
    PyTuple::new(table.py(), masks.iter().map(|&mask| Places { table, mask }))
}

/// Some of a table's cards, which become a tuple as the outer tuple is filled.
struct Places<'a, 'py> {
    table: &'a Cards<'py>,
    mask: u64,
}

impl<'py> IntoPyObject<'py> for Places<'_, 'py> {
    type Target = PyTuple;
    type Output = Bound<'py, PyTuple>;
    type Error = PyErr;

    #[inline]
    fn into_pyobject(self, _: Python<'py>) -> PyResult<Self::Output> {
        self.table.at(self.mask)
    }
}

/// The table that a capture was checked against, and the card played if that could be read.
struct CheckedTable {
    card: Option<Face>,
    table: Py<PyTuple>,
}

impl CheckedState for CheckedTable {
    type Refusal = PasurRefusal;

    fn options<'py>(
        &self,
        py: Python<'py>,
        _: Option<&PasurRefusal>,
    ) -> PyResult<Bound<'py, PyTuple>> {
        match self.card {
            Some(card) => options(card, &Cards::kept(py, &self.table)),
            None => Ok(PyTuple::empty(py)),
        }
    }

    fn acceptance(&self, accepted: &Object<'_>) -> PyResult<Sentence> {
        let Some(card) = self.card else { return is_legal(accepted) };
        let captured = accepted.cast::<PyTuple>()?;
        let key = if captured.is_empty() { "legal.no_capture" } else { "legal.capture" };
        Ok(Sentence::new(key).with("card", card).with("cards", Value::list(captured.iter())))
    }
}

/// Every set of table cards that `card` can capture, each in the table's order.
///
/// >>> pasur.capture_options("7h", "Ac 3d 4s")
/// ((Card('Ac'), Card('3d')), (Card('4s'),))
#[pyfunction]
pub fn capture_options<'py>(
    card: &Object<'py>,
    table: &Object<'py>,
) -> PyResult<Bound<'py, PyTuple>> {
    let card = card_of(card)?.get().0;
    plain_faces(once(card), NAME).map_err(Bad::from)?;
    let cards = Cards::read(table, Gaps::Refused)?;
    if cards.plain_faces(NAME)?.contains(card.face) {
        return Err(Bad::from(ReadError::Twice(card.face)).into());
    }
    options(card.face, &cards)
}

/// Whether playing `card` on `table` may capture `selection`, which is empty to lay it down.
///
/// >>> pasur.check_capture("7h", "4c 9d", "").reason
/// <Reason.MUST_CAPTURE: 'must_capture'>
#[pyfunction]
pub fn check_capture<'py>(
    card: &Object<'py>,
    table: &Object<'py>,
    selection: &Object<'py>,
) -> PyResult<Bound<'py, Verdict>> {
    let lying = Cards::read(table, Gaps::Refused)?;
    let faces = lying.plain_faces(NAME)?;
    let mut named = Named::new();
    let played = match read_move(card, &mut named)? {
        Ok(()) => pasur::played_card(&named, faces),
        Err(refusal) => Err(refusal.into()),
    };
    let card = played.as_ref().ok().copied();
    let mut selected = Named::new();
    let readable = read_move(selection, &mut selected)?;
    let outcome = match pasur::check_capture(
        played,
        TableCards { cards: lying.values(), faces },
        readable.map(|()| &selected[..]),
    ) {
        Ok(captured) => Ok(lying.among(captured)?.into_any()),
        Err(refusal) => Err(refusal),
    };
    Verdict::of_check(table.py(), outcome, CheckedTable { card, table: lying.unbind() })
}
