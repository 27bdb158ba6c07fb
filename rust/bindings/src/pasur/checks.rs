//! Pasur's rule checks.

use cardrules_cards::text::ReadError;
use cardrules_cards::{Card, CardSet, Face};
use cardrules_rules::held::plain_faces;
use cardrules_rules::pasur::{self, Layout, NAME, PasurRefusal, TableCards};
use cardrules_rules::sentence::{Sentence, Value};
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use smallvec::SmallVec;

use crate::card::{card_of, tuple_of};
use crate::explanation::{CheckedState, is_legal};
use crate::input::{Cards, Gaps};
use crate::python::Object;
use crate::reading::{Bad, Read};
use crate::verdict::Verdict;

#[inline]
fn read_table<'py>(cards: &mut Cards<'py>, table: &Object<'py>) -> Read<CardSet> {
    cards.read(table, Gaps::Refused)?;
    Ok(plain_faces(&cards.values, NAME)?)
}

#[inline]
fn options<'py>(py: Python<'py>, card: Face, table: &Cards<'py>) -> PyResult<Bound<'py, PyTuple>> {
    let mut masks = SmallVec::<[u64; 32]>::new();
    Layout::of(&table.values)
        .for_each_capture(card.rank(), Layout::EVERY_PLACE, &mut |mask| masks.push(mask));
    PyTuple::new(py, masks.iter().map(|&mask| Places { table, mask }))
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
    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        self.table.at(py, self.mask)
    }
}

/// The table that a capture was checked against, and the card played if that could be read.
struct CheckedTable {
    card: Option<Face>,
    table: Box<[Card]>,
}

impl CheckedState for CheckedTable {
    type Refusal = PasurRefusal;

    fn options<'py>(
        &self,
        py: Python<'py>,
        _: Option<&PasurRefusal>,
    ) -> PyResult<Bound<'py, PyTuple>> {
        let Some(card) = self.card else { return Ok(PyTuple::empty(py)) };
        let mut table = Cards::default();
        table.read(tuple_of(py, self.table.iter().copied())?.as_any(), Gaps::Refused)?;
        options(py, card, &table)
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
    let (card, mut cards) = (card_of(card)?.get().0, Cards::default());
    plain_faces(&[card], NAME).map_err(Bad::from)?;
    if read_table(&mut cards, table)?.contains(card.face) {
        return Err(Bad::from(ReadError::Twice(card.face)).into());
    }
    options(table.py(), card.face, &cards)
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
    let (mut named, mut lying, mut selected) =
        (Cards::default(), Cards::default(), Cards::default());
    let faces = read_table(&mut lying, table)?;
    let played = match named.read_move(card)? {
        Ok(()) => pasur::played_card(&named.values, faces),
        Err(refusal) => Err(refusal.into()),
    };
    let checked =
        CheckedTable { card: played.as_ref().ok().copied(), table: lying.values[..].into() };
    let readable = selected.read_move(selection)?;
    let outcome = match pasur::check_capture(
        played,
        TableCards { cards: &lying.values, faces },
        readable.map(|()| &selected.values[..]),
    ) {
        Ok(captured) => Ok(lying.among(table.py(), captured)?.into_any()),
        Err(refusal) => Err(refusal),
    };
    Verdict::of_check(table.py(), outcome, checked)
}
