//! Makes a shuffled deck fit to deal Pasur from.

use cardrules_cards::Face;
use cardrules_rules::pasur::dealing_order;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::piles::face_of;

/// The deck with a lone jack on its table moved under the stock, or `None` if the table is spoiled.
#[pyfunction]
pub fn pasur_opening<'py>(
    cards: &Bound<'py, PyList>,
    players: i64,
) -> PyResult<Option<Bound<'py, PyList>>> {
    let (cards, mut deck) = (cards.to_tuple(), [Face::default(); Face::SUITED]);
    if cards.len() != deck.len() || !(2..=4).contains(&players) {
        return Err(PyValueError::new_err("Pasur takes 52 cards and 2 to 4 players"));
    }
    for (face, card) in deck.iter_mut().zip(cards.iter_borrowed()) {
        *face = face_of(&card)?;
    }
    let Some(order) = dealing_order(&deck, players as usize) else { return Ok(None) };
    let dealt = order.iter().map(|&place| cards.get_borrowed_item(place));
    PyList::new(cards.py(), dealt.collect::<PyResult<Vec<_>>>()?).map(Some)
}
