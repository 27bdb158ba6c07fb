//! Small operations on piles of cards that the Python games make at every deal or move.

use cardrules_cards::{Card, CardSet, Face};
use pyo3::exceptions::{PyIndexError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyTuple};
use smallvec::SmallVec;

use crate::card::PyCard;
use crate::python::{Object, untracked};

pub type Pile<'py> = Bound<'py, PyTuple>;

#[inline]
pub fn face_of(card: &Object<'_>) -> PyResult<Face> {
    Ok(card.cast_exact::<PyCard>()?.get().0.face)
}

pub fn faces_of(cards: &Pile<'_>) -> PyResult<CardSet> {
    cards.iter_borrowed().map(|card| face_of(&card)).collect()
}

/// The cards of a move, without their ids.
pub fn bare_cards_of(cards: &Object<'_>) -> PyResult<SmallVec<[Card; 8]>> {
    let cards = cards.cast::<PyTuple>()?.iter_borrowed();
    cards.map(|card| Ok(Card::bare(face_of(&card)?))).collect()
}

pub fn faces_in_order(cards: &[Object<'_>]) -> PyResult<Vec<Face>> {
    cards.iter().map(face_of).collect()
}

/// Fresh instances of `cards`, whose ids count up from `first_id`.
#[pyfunction]
pub fn mint<'py>(cards: &Pile<'py>, first_id: u64) -> PyResult<Pile<'py>> {
    let mut minted = Vec::with_capacity(cards.len());
    for (card, place) in cards.iter_borrowed().zip(0..) {
        let card = Card::with_id(face_of(&card)?, first_id.wrapping_add(place));
        minted.push(untracked(Bound::new(cards.py(), PyCard(card))?));
    }
    PyTuple::new(cards.py(), minted)
}

/// For each of `wanted`, the place of its own copy in `cards`: the one with its id, or else the
/// first of its face that is left.
fn places_of(cards: &Pile<'_>, wanted: &Pile<'_>) -> PyResult<SmallVec<[Option<usize>; 64]>> {
    let values = |pile: &Pile<'_>| -> PyResult<SmallVec<[Card; 64]>> {
        pile.iter_borrowed().map(|card| Ok(card.cast_exact::<PyCard>()?.get().0)).collect()
    };
    let (cards, wanted) = (values(cards)?, values(wanted)?);
    let mut is_taken = SmallVec::<[bool; 64]>::from_elem(false, cards.len());
    let mut places = SmallVec::<[Option<usize>; 64]>::from_elem(None, wanted.len());
    for by_id in [true, false] {
        for (card, place) in wanted.iter().zip(&mut places).filter(|(_, place)| place.is_none()) {
            let fits =
                |other: &Card| other.face == card.face && (!by_id || other.id() == card.id());
            *place = cards.iter().zip(&is_taken).position(|(other, taken)| fits(other) && !taken);
            place.inspect(|&place| is_taken[place] = true);
        }
    }
    Ok(places)
}

/// `cards` less one copy for each of `removed`. An id tells which copy, where there are several.
#[pyfunction]
pub fn without<'py>(cards: &Pile<'py>, removed: &Pile<'py>) -> PyResult<Pile<'py>> {
    let (gone, mut met, mut kept) =
        (faces_of(removed)?, CardSet::EMPTY, SmallVec::<[_; 32]>::new());
    for card in cards.iter_borrowed() {
        let face = face_of(&card)?;
        if !gone.contains(face) {
            kept.push(card);
        } else if met.contains(face) {
            return without_copies(cards, removed);
        }
        met |= CardSet::of(face);
    }
    PyTuple::new(cards.py(), &kept)
}

#[cold]
fn without_copies<'py>(cards: &Pile<'py>, removed: &Pile<'py>) -> PyResult<Pile<'py>> {
    let gone = places_of(cards, removed)?;
    let kept = cards.iter().enumerate().filter(|&(place, _)| !gone.contains(&Some(place)));
    PyTuple::new(cards.py(), kept.map(|(_, card)| card).collect::<Vec<_>>())
}

/// The place in `deck` of each of `cards`. Each copy of a face has a place of its own.
#[pyfunction]
pub fn places_in<'py>(deck: &Pile<'py>, cards: &Pile<'py>) -> PyResult<Bound<'py, PyBytes>> {
    let places = places_of(deck, cards)?.into_iter().map(|place| u8::try_from(place?).ok());
    let places: Option<Vec<u8>> = places.collect();
    let places = places.ok_or_else(|| PyValueError::new_err("a card is not in the deck"))?;
    Ok(PyBytes::new(deck.py(), &places))
}

/// The cards at `places`.
#[pyfunction]
pub fn cards_at<'py>(cards: &Pile<'py>, places: &[u8]) -> PyResult<Pile<'py>> {
    let objects = cards.as_slice();
    if places.iter().any(|&place| usize::from(place) >= objects.len()) {
        return Err(PyIndexError::new_err("a place is beyond the cards"));
    }
    PyTuple::new(cards.py(), places.iter().map(|&place| &objects[usize::from(place)]))
}

/// `cards` sorted by `keys`, which has a number for each face of the standard deck.
#[pyfunction]
pub fn arranged<'py>(cards: &Pile<'py>, keys: &[u8]) -> PyResult<Pile<'py>> {
    let cards_given = cards.as_slice();
    // A card's key and its place as one number, since numbers are sorted with no branches.
    let mut keyed = SmallVec::<[u64; 32]>::new();
    for (card, place) in cards_given.iter().zip(0..=u32::MAX) {
        let key = keys.get(face_of(card)?.index()).copied().unwrap_or_default();
        keyed.push(u64::from(key) << u32::BITS | u64::from(place));
    }
    keyed.sort_unstable();
    let place_in = |number: u64| (number & u64::from(u32::MAX)) as usize;
    PyTuple::new(cards.py(), keyed.iter().map(|&number| &cards_given[place_in(number)]))
}

/// Whether that very object is among `items`. Unlike `in`, it calls no `__eq__`.
#[pyfunction]
pub fn is_among(item: &Object<'_>, items: &Bound<'_, PyTuple>) -> bool {
    items.iter_borrowed().any(|other| other.is(item))
}

/// For each pile, `width` counts. A card adds one to the count that `slots` has for its face.
#[pyfunction]
pub fn count_piles<'py>(
    piles: &Pile<'py>,
    slots: &[u8],
    width: u8,
) -> PyResult<Bound<'py, PyBytes>> {
    let width = usize::from(width.max(1));
    PyBytes::new_with(piles.py(), piles.len() * width, |rows| {
        for (pile, row) in piles.iter_borrowed().zip(rows.chunks_mut(width)) {
            for card in pile.cast::<PyTuple>()?.iter_borrowed() {
                let slot = slots.get(face_of(&card)?.index());
                if let Some(count) = slot.and_then(|&slot| row.get_mut(usize::from(slot))) {
                    *count = count.saturating_add(1);
                }
            }
        }
        Ok(())
    })
}
