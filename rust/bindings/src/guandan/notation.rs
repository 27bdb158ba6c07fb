//! The research servers' way of writing cards.

use cardrules_cards::Card;
use cardrules_rules::guandan::{Cards, Hand, njupt};
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};

use super::input::read_hand;
use crate::card::tuple_of;
use crate::python::{Object, unknown_name, wrong_type};
use crate::reading::{Bad, MAX_ITEMS, Read, for_each_item, text_of};

fn require_known(notation: &Bound<'_, PyString>) -> PyResult<()> {
    if notation == njupt::NAME {
        Ok(())
    } else {
        Err(unknown_name("notation", notation, &[njupt::NAME]))
    }
}

/// The cards in text, or in a list of texts, of the notation "njupt".
///
/// >>> guandan.parse(["H2", "ST", "SB"], "njupt")
/// (Card('2h'), Card('Ts'), Card('LJ'))
#[pyfunction]
pub fn guandan_parse<'py>(
    cards: &Object<'py>,
    notation: &Bound<'py, PyString>,
) -> PyResult<Bound<'py, PyTuple>> {
    const WANTED: &str = "cards must be text or a list of texts";
    require_known(notation)?;
    let mut faces = Vec::new();
    let mut add = |item: &Object<'py>| -> Read<()> {
        let string = item.cast::<PyString>().map_err(|_| wrong_type(WANTED, item))?;
        faces.extend(njupt::read(&text_of(string)?)?);
        Ok(())
    };
    if cards.is_instance_of::<PyString>() {
        add(cards)
    } else {
        for_each_item(cards, WANTED, MAX_ITEMS, add)
    }?;
    Cards::gather(faces.iter().copied()).map_err(Bad::from)?;
    tuple_of(cards.py(), faces.into_iter().map(Card::bare))
}

/// A text for each card in the notation "njupt", in the order given.
///
/// >>> guandan.to_notation("2h Ts BJ", "njupt")
/// ['H2', 'ST', 'HR']
#[pyfunction]
pub fn guandan_to_notation(
    cards: &Object<'_>,
    notation: &Bound<'_, PyString>,
) -> PyResult<Vec<String>> {
    require_known(notation)?;
    let mut hand = Hand::default();
    read_hand(cards, &mut hand)?;
    Ok(hand.in_order.iter().map(|card| njupt::write(card.face)).collect())
}
