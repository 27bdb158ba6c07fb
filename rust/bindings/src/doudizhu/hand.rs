//! Counts a game's own cards, which need no checking.

use cardrules_rules::doudizhu::level_of;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyTuple};

use super::play::PyPlay;
use crate::piles::face_of;

/// For each item, 15 counts from the 3 to the big joker. An item is a tuple of cards, a `Play`,
/// or `None` for no cards.
#[pyfunction]
pub fn rank_counts<'py>(items: &Bound<'py, PyTuple>) -> PyResult<Bound<'py, PyBytes>> {
    const RANKS: usize = 15;
    PyBytes::new_with(items.py(), items.len() * RANKS, |rows| {
        for (item, row) in items.iter_borrowed().zip(rows.chunks_mut(RANKS)) {
            if let Ok(play) = item.cast_exact::<PyPlay>() {
                let cards = play.get().play.cards;
                for level in cards.at_least(1) {
                    row[usize::from(level)] = cards.get(level);
                }
            } else if !item.is_none() {
                for card in item.cast::<PyTuple>()?.as_slice() {
                    let count = &mut row[usize::from(level_of(face_of(card)?.rank()))];
                    *count = count.saturating_add(1);
                }
            }
        }
        Ok(())
    })
}
