//! Reads the text or iterable that stands wherever cards are taken.

use std::borrow::Cow;

use cardrules_cards::text::{self, MAX_TEXT, ReadError};
use cardrules_cards::{Card, CardSet, Face};
use cardrules_rules::refusal::Refusal;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes, PyList, PyString, PyTuple};
use smallvec::SmallVec;

use crate::card::{PyCard, deck};
use crate::python::{InvalidCards, Object, wrong_type};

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
pub fn or_refusal<T>(read: Read<T>) -> PyResult<Result<T, Refusal>> {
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

/// As `text_of`, for a quick path that leaves every fault to the full reader.
#[inline(always)]
pub fn short_text<'a>(string: &'a Bound<'_, PyString>) -> Option<&'a str> {
    (string.code_point_len().ok()? <= MAX_TEXT).then(|| string.to_str().ok())?
}

/// Calls `each` with every item of an iterable of no more than `limit`.
#[inline]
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
    PyTuple::new(items.py(), taken)
}

pub const CARDS_WANTED: &str = "cards must be text or an iterable of cards";

/// One card, from a `Card` or its text.
#[inline(always)]
pub fn card_of<'py>(item: &Object<'py>) -> Read<Bound<'py, PyCard>> {
    match item.cast_exact::<PyCard>() {
        Ok(card) => Ok(card.clone()),
        Err(_) => card_from_text(item),
    }
}

#[inline(never)]
fn card_from_text<'py>(item: &Object<'py>) -> Read<Bound<'py, PyCard>> {
    let Ok(string) = item.cast::<PyString>() else {
        return Err(wrong_type("a card must be a Card or its text", item).into());
    };
    let face = text::scan_one(&text_of(string)?)?.face()?;
    Ok(deck(item.py())?.card(item.py(), face).clone())
}

/// Cards with suits, in the order given: the core's values beside the caller's own objects.
#[derive(Default)]
pub struct Cards<'py> {
    pub values: SmallVec<[Card; 16]>,
    pub objects: SmallVec<[Bound<'py, PyCard>; 16]>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Gaps {
    /// `None` is an empty slot.
    Skipped,
    Refused,
}

impl<'py> Cards<'py> {
    #[inline(always)]
    fn push(&mut self, card: Bound<'py, PyCard>) {
        self.values.push(card.get().0);
        self.objects.push(card);
    }

    /// Fills `self` in place, since moving it would cost as much as reading it.
    #[inline]
    pub fn read(&mut self, cards: &Object<'py>, gaps: Gaps) -> Read<()> {
        self.read_up_to(cards, gaps, MAX_ITEMS)
    }

    pub fn read_up_to(&mut self, cards: &Object<'py>, gaps: Gaps, limit: usize) -> Read<()> {
        let py = cards.py();
        if let Ok(card) = cards.cast_exact::<PyCard>() {
            self.push(card.clone());
        } else if let Ok(string) = cards.cast::<PyString>() {
            let deck = deck(py)?;
            text::scan_faces(&text_of(string)?, |face| self.push(deck.card(py, face).clone()))?;
        } else {
            for_each_item(
                cards,
                CARDS_WANTED,
                limit,
                #[inline(always)]
                |item| {
                    if !(item.is_none() && gaps == Gaps::Skipped) {
                        self.push(card_of(item)?);
                    }
                    Ok(())
                },
            )?;
        }
        Ok(())
    }

    /// The cards of a move, where `None` is no card.
    #[inline]
    pub fn read_move(&mut self, cards: &Object<'py>) -> PyResult<Result<(), Refusal>> {
        if cards.is_none() { Ok(Ok(())) } else { or_refusal(self.read(cards, Gaps::Refused)) }
    }

    /// Those among `faces`, in the order given.
    #[inline]
    pub fn among(&self, py: Python<'py>, faces: CardSet) -> PyResult<Bound<'py, PyTuple>> {
        let place = |(place, card): (usize, &Card)| u64::from(faces.contains(card.face)) << place;
        self.at(py, self.values.iter().take(Face::COUNT).enumerate().map(place).sum())
    }

    /// Those at the places that `mask` marks.
    #[inline]
    pub fn at(&self, py: Python<'py>, mut mask: u64) -> PyResult<Bound<'py, PyTuple>> {
        let (objects, count) = (&self.objects[..], mask.count_ones());
        let next = |_| {
            let place = mask.trailing_zeros() as usize;
            mask &= mask - 1;
            &objects[place]
        };
        PyTuple::new(py, (0..count).map(next))
    }
}
