//! Converts to and from other engines' notations.

use cardrules_cards::text::{ReadError, Token};
use cardrules_rules::doudizhu::{Notation, Selection};
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};

use super::input::{held, read_each, token_object};
use crate::python::{Object, integer, unknown_name, wrong_type};
use crate::reading::{Bad, MAX_ITEMS, Read, for_each_item, text_of};

fn read_notation(notation: &Object<'_>) -> PyResult<Notation> {
    let name =
        notation.cast::<PyString>().map_err(|_| wrong_type("notation must be text", notation))?;
    let found = Notation::ALL.into_iter().find(|notation| name == notation.name());
    found.ok_or_else(|| unknown_name("notation", name, &Notation::ALL.map(Notation::name)))
}

fn read_item(item: &Object<'_>, notation: Notation, tokens: &mut Vec<Token>) -> Read<()> {
    if let Ok(string) = item.cast::<PyString>() {
        return Ok(notation.read(&text_of(string)?, |token| tokens.push(token))?);
    }
    if !notation.has_numbers() {
        let wanted = "only the douzero and botzone notations have numbers: a card must be text";
        return Err(wrong_type(wanted, item).into());
    }
    let number = integer(item, "a card must be text or an int")?.extract::<i64>().ok();
    let token = number.and_then(|number| notation.numbered(number)).ok_or_else(|| {
        ReadError::NotInNotation {
            word: number.map_or("a huge number".into(), |number| number.to_string()),
            notation: notation.name(),
        }
    })?;
    tokens.push(token);
    Ok(())
}

/// Reads cards in order, in the notation "rlcard", "douzero", "onestraw", "botzone" or "chat".
///
/// >>> doudizhu.parse("3D", "douzero")
/// (Rank.THREE, Rank.BIG_JOKER)
#[pyfunction]
pub fn parse<'py>(cards: &Object<'py>, notation: &Object<'py>) -> PyResult<Bound<'py, PyTuple>> {
    let (notation, mut tokens) = (read_notation(notation)?, Vec::new());
    if cards.is_instance_of::<PyString>() {
        read_item(cards, notation, &mut tokens)?;
    } else {
        let wanted = "cards must be text or an iterable";
        for_each_item(cards, wanted, MAX_ITEMS, |item| read_item(item, notation, &mut tokens))?;
    }
    let mut selection = Selection::default();
    tokens.iter().for_each(|&token| selection.add_token(token));
    held(&selection)?;
    let objects =
        tokens.iter().map(|&token| token_object(cards.py(), token, selection.has_suits()));
    PyTuple::new(cards.py(), objects.collect::<PyResult<Vec<_>>>()?)
}

#[derive(IntoPyObject)]
pub enum Written {
    Text(String),
    Numbers(Vec<usize>),
}

/// Writes cards as text for "rlcard", "douzero", "onestraw" or "chat", or ints for "botzone".
///
/// >>> doudizhu.to_notation("BJ 10 3", "rlcard")
/// '3TR'
#[pyfunction]
pub fn to_notation(cards: &Object<'_>, notation: &Object<'_>) -> PyResult<Written> {
    let (notation, mut tokens) = (read_notation(notation)?, Vec::new());
    held(&read_each(cards, |given| tokens.push(given.token()))?)?;
    if notation != Notation::Botzone {
        return Ok(Written::Text(notation.write(tokens)));
    }
    let numbers = tokens.iter().map(|token| token.face().map(Notation::botzone_number));
    Ok(Written::Numbers(numbers.collect::<Result<_, _>>().map_err(Bad::from)?))
}
