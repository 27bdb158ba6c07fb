//! Reads a mapping from bare ranks to counts, such as a `Counter`, as that many cards of each.

use std::iter::repeat_n;

use cardrules_cards::text::ReadError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyMapping, PyTuple};

use crate::input::CARDS_WANTED;
use crate::python::{InvalidCards, Object, integer};
use crate::reading::{MAX_ITEMS, Read, for_each_item};

/// Each key as often as its value says. `None` for anything but a mapping from bare ranks to ints,
/// which is then read as any other iterable is.
#[inline(never)]
pub fn repeated_keys<'py>(
    cards: &Object<'py>,
    is_bare_rank: impl Fn(&Object<'py>) -> bool,
) -> Read<Option<Object<'py>>> {
    let Ok(mapping) = cards.cast::<PyMapping>() else { return Ok(None) };
    let (mut entries, mut has_counts) = (Vec::new(), true);
    for_each_item(cards, CARDS_WANTED, MAX_ITEMS, |key| {
        let value = mapping.get_item(key)?;
        let is_int = !value.is_instance_of::<PyBool>() && value.get_type().hasattr("__index__")?;
        has_counts &= is_int && is_bare_rank(key);
        entries.push((key.clone(), value));
        Ok(())
    })?;
    if !has_counts {
        return Ok(None);
    }
    let mut keys = Vec::new();
    for (key, value) in entries {
        let count = integer(&value, "a count must be an int")?;
        if count.lt(0)? {
            return Err(InvalidCards::new_err("a rank's count cannot be negative").into());
        }
        if count.gt(MAX_ITEMS - keys.len())? {
            return Err(ReadError::TooManyItems { limit: MAX_ITEMS }.into());
        }
        keys.extend(repeat_n(key, count.extract()?));
    }
    Ok(Some(PyTuple::new(cards.py(), keys)?.into_any()))
}
