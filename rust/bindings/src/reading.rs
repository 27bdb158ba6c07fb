//! Takes a caller's text and iterables within limits, and tells bad cards from other errors.

use std::borrow::Cow;
use std::iter::repeat_n;

use cardrules_cards::text::{self, MAX_TEXT, ReadError};
use cardrules_rules::refusal::CardRefusal;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes, PyFrozenSet, PyList, PyMapping, PySet, PyString, PyTuple};

use crate::card::PyCard;
use crate::python::{InvalidCards, Object, integer, wrong_type};

/// The most items in a hand, a table or a selection.
pub const MAX_ITEMS: usize = 1024;

/// Bad cards raise in a hand but get a verdict in a move, so they are kept apart from errors.
pub enum Fault {
    Cards(ReadError),
    Python(PyErr),
}

/// Boxed so that the good path passes one word.
pub struct Bad(Box<Fault>);

pub type Read<T> = Result<T, Bad>;

impl Bad {
    #[cold]
    pub fn without_joker_advice(mut self) -> Self {
        if let Fault::Cards(error) = *self.0 {
            *self.0 = Fault::Cards(error.without_joker_advice());
        }
        self
    }
}

impl From<ReadError> for Bad {
    #[cold]
    fn from(error: ReadError) -> Self {
        Self(Box::new(Fault::Cards(error)))
    }
}

impl From<PyErr> for Bad {
    #[cold]
    fn from(error: PyErr) -> Self {
        Self(Box::new(Fault::Python(error)))
    }
}

impl From<Bad> for PyErr {
    #[cold]
    fn from(bad: Bad) -> Self {
        match *bad.0 {
            Fault::Cards(error) => InvalidCards::new_err(error.to_string()),
            Fault::Python(error) => error,
        }
    }
}

/// For the cards of a move: bad cards become a refusal.
#[inline]
pub fn or_refusal<T>(read: Read<T>) -> PyResult<Result<T, CardRefusal>> {
    match read {
        Ok(value) => Ok(Ok(value)),
        Err(Bad(fault)) => match *fault {
            Fault::Cards(error) => Ok(Err(error.into())),
            Fault::Python(error) => Err(error),
        },
    }
}

/// A lone surrogate reads as the replacement character, which is no card.
#[inline]
pub fn text_of<'a>(string: &'a Bound<'_, PyString>) -> Read<Cow<'a, str>> {
    if string.code_point_len()? > MAX_TEXT {
        return Err(ReadError::TextTooLong.into());
    }
    Ok(string.to_str().map_or_else(|_| string.to_string_lossy(), Cow::Borrowed))
}

/// As `text_of`, for a quick reader that leaves every fault to the full one.
#[inline(always)]
pub fn plain_text<'a>(given: &'a Object<'_>) -> Option<&'a str> {
    let string = given.cast_exact::<PyString>().ok()?;
    // Asked first, since Python would encode all of a huge text and keep the copy.
    if string.code_point_len().ok()? > MAX_TEXT {
        return None;
    }
    string.to_str().ok()
}

/// Whether `items` is a plain list or tuple, which is all that most callers give.
#[inline(always)]
pub fn is_listed(items: &Object<'_>) -> bool {
    items.is_exact_instance_of::<PyList>() || items.is_exact_instance_of::<PyTuple>()
}

fn is_set(items: &Object<'_>) -> bool {
    items.is_instance_of::<PySet>() || items.is_instance_of::<PyFrozenSet>()
}

/// Refuses a set or a mapping, for an argument whose order decides the result.
#[pyfunction]
#[inline]
pub fn require_ordered(items: &Object<'_>, name: &str) -> PyResult<()> {
    if !is_listed(items) && (is_set(items) && items.len()? > 1 || items.cast::<PyMapping>().is_ok())
    {
        return Err(wrong_type(&format!("the order of {name} matters, so give a list"), items));
    }
    Ok(())
}

/// Calls `each` with every item of an iterable of no more than `limit`.
///
/// A mapping has each of its keys as often as the value says.
#[inline(always)]
pub fn for_each_item<'py>(
    items: &Object<'py>,
    wanted: &str,
    limit: usize,
    mut each: impl FnMut(&Object<'py>) -> Read<()>,
) -> Read<()> {
    let collected;
    let tuple = match items.cast_exact::<PyTuple>() {
        Ok(tuple) => tuple,
        Err(_) => {
            if let Ok(list) = items.cast_exact::<PyList>()
                && list.len() <= limit
            {
                for item in list.iter().take(limit) {
                    each(&item)?;
                }
                return Ok(());
            }
            collected = collect(items, wanted, limit)?;
            &collected
        }
    };
    if tuple.len() > limit {
        return Err(ReadError::TooManyItems { limit }.into());
    }
    for item in tuple.iter_borrowed() {
        each(&item)?;
    }
    Ok(())
}

/// The items up to one past `limit`, so that an endless iterator is refused for its length.
fn collect<'py>(items: &Object<'py>, wanted: &str, limit: usize) -> PyResult<Bound<'py, PyTuple>> {
    if items.is_instance_of::<PyBytes>() || items.is_instance_of::<PyByteArray>() {
        return Err(wrong_type(wanted, items));
    }
    let mut iterator = items.try_iter().map_err(|error| {
        if error.is_instance_of::<PyTypeError>(items.py()) {
            wrong_type(wanted, items)
        } else {
            error
        }
    })?;
    // Not `collect`: it would trust the iterator's length hint.
    let mut taken = Vec::new();
    while taken.len() <= limit
        && let Some(item) = iterator.next()
    {
        taken.push(item?);
    }
    if let Ok(counts) = items.cast::<PyMapping>() {
        taken = repeated(&taken, counts, limit)?;
    } else if is_set(items) && !taken.iter().all(|item| item.is_exact_instance_of::<PyCard>()) {
        // A set of text has another order in each process.
        taken.sort_by_cached_key(ToString::to_string);
    }
    PyTuple::new(items.py(), taken)
}

/// Each of `keys` as often as `counts` says, up to one past `limit`.
fn repeated<'py>(
    keys: &[Object<'py>],
    counts: &Bound<'py, PyMapping>,
    limit: usize,
) -> PyResult<Vec<Object<'py>>> {
    if keys.len() > limit {
        return Ok(keys.to_vec());
    }
    let mut items = Vec::new();
    for key in keys {
        let count =
            integer(&counts.get_item(key)?, "a mapping of cards must hold counts, as ints")?;
        if count.lt(0)? {
            return Err(InvalidCards::new_err("a card's count cannot be negative"));
        }
        let room = limit + 1 - items.len();
        items.extend(repeat_n(key.clone(), count.extract().unwrap_or(room).min(room)));
    }
    Ok(items)
}

/// Text with its characters in their plain forms, or `None` past the limit on its length.
#[pyfunction]
pub fn fold_text(text: &Bound<'_, PyString>) -> PyResult<Option<String>> {
    Ok((text.code_point_len()? <= MAX_TEXT).then(|| text::fold_all(&text.to_string_lossy())))
}
