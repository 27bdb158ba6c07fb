//! Reads the text or iterable that stands wherever cards are taken.

use cardrules_cards::text;
use cardrules_cards::{Card, CardSet, Face};
use cardrules_rules::held::{CardIter, plain_faces};
use cardrules_rules::refusal::{CardRefusal, Refusal};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString, PyTuple};
use smallvec::SmallVec;

use crate::card::{PyCard, card_of, deck, for_each_listed_card, tuple_of, value_of};
use crate::python::Object;
use crate::reading::{Bad, MAX_ITEMS, Read, for_each_item, or_refusal, plain_text, text_of};
use crate::sentence::sentence_object;

/// The most cards in a deck definition.
const MAX_DECK: usize = 1_000_000;

/// More than nearly any hand or table holds.
const USUAL_CARDS: usize = 16;

pub const CARDS_WANTED: &str = "cards must be text or an iterable of cards";

/// What `None` among the cards means.
#[derive(Clone, Copy, PartialEq)]
pub enum Gaps {
    /// `None` is an empty slot.
    Skipped,
    Refused,
}

/// A hand or a table: a tuple of nothing but `Card`s, which are the caller's own if it gave any.
pub struct Cards<'py>(Bound<'py, PyTuple>);

impl<'py> Cards<'py> {
    #[inline(always)]
    pub fn read(given: &Object<'py>, gaps: Gaps) -> Read<Self> {
        let listed = match given.cast_exact::<PyList>() {
            Ok(list) if list.len() <= MAX_ITEMS => Some(list.to_tuple()),
            _ => given.cast_exact::<PyTuple>().ok().cloned(),
        };
        let is_card = |item: &Object<'_>| item.is_exact_instance_of::<PyCard>();
        match listed {
            Some(items) if items.len() <= MAX_ITEMS && items.as_slice().iter().all(is_card) => {
                Ok(Self(items))
            }
            _ => Self::read_any(given, gaps),
        }
    }

    #[inline(never)]
    fn read_any(given: &Object<'py>, gaps: Gaps) -> Read<Self> {
        let (py, mut faces) = (given.py(), SmallVec::<[Face; USUAL_CARDS]>::new());
        if quick_text(given, |face| faces.push(face)).is_some() {
            let deck = deck(py)?;
            return Ok(Self(PyTuple::new(py, faces.iter().map(|&face| deck.card(py, face)))?));
        }
        Ok(Self(PyTuple::new(py, read_in_game(given, gaps)?)?))
    }

    /// The cards that `unbind` gave a verdict to keep.
    pub fn kept(py: Python<'py>, cards: &Py<PyTuple>) -> Self {
        Self(cards.bind(py).clone())
    }

    pub fn unbind(self) -> Py<PyTuple> {
        self.0.unbind()
    }

    pub fn py(&self) -> Python<'py> {
        self.0.py()
    }

    #[inline(always)]
    pub fn objects(&self) -> &[Object<'py>] {
        self.0.as_slice()
    }

    #[inline(always)]
    pub fn values(&self) -> impl CardIter {
        self.objects().iter().map_while(value_of)
    }

    /// Their faces, which must be all different, in a game that has no jokers.
    #[inline(always)]
    pub fn plain_faces(&self, game: &str) -> Read<CardSet> {
        Ok(plain_faces(self.values(), game)?)
    }

    /// Those among `faces`, in the order given.
    #[inline(always)]
    pub fn among(&self, faces: CardSet) -> PyResult<Bound<'py, PyTuple>> {
        let mut mask = 0;
        for (card, place) in self.values().zip(0..Face::COUNT) {
            mask |= u64::from(faces.contains(card.face)) << place;
        }
        self.at(mask)
    }

    /// Those at the places that `mask` marks.
    #[inline]
    pub fn at(&self, mut mask: u64) -> PyResult<Bound<'py, PyTuple>> {
        let (objects, count) = (self.objects(), mask.count_ones());
        let next = |_| {
            let place = mask.trailing_zeros() as usize;
            mask &= mask - 1;
            &objects[place]
        };
        PyTuple::new(self.py(), (0..count).map(next))
    }
}

/// The cards that a move names.
pub type Named = SmallVec<[Card; 4]>;

/// Adds the cards of a move to `named`. `None` is no card.
#[inline(always)]
pub fn read_move(given: &Object<'_>, named: &mut Named) -> PyResult<Result<(), CardRefusal>> {
    #[inline(never)]
    fn read_any(given: &Object<'_>, named: &mut Named) -> Read<()> {
        if quick_text(given, |face| named.push(Card::bare(face))).is_none() {
            *named = read_in_game(given, Gaps::Refused)?.iter().map(|card| card.get().0).collect();
        }
        Ok(())
    }
    if let Some(card) = value_of(given) {
        named.push(card);
    } else if !given.is_none() && for_each_listed_card(given, |card| named.push(card)).is_none() {
        return or_refusal(read_any(given, named));
    }
    Ok(Ok(()))
}

/// Reads plain text such as "Ah 3d", and leaves anything else to `read_objects`.
#[inline(always)]
fn quick_text(given: &Object<'_>, each: impl FnMut(Face)) -> Option<()> {
    text::quick_faces(plain_text(given)?, each)
}

/// For Hokm, Pasur and Joker, whose players need no advice about DouDizhu's notations.
fn read_in_game<'py>(given: &Object<'py>, gaps: Gaps) -> Read<Objects<'py>> {
    read_objects(given, gaps, MAX_ITEMS).map_err(Bad::without_joker_advice)
}

type Objects<'py> = SmallVec<[Bound<'py, PyCard>; USUAL_CARDS]>;

fn read_objects<'py>(given: &Object<'py>, gaps: Gaps, limit: usize) -> Read<Objects<'py>> {
    let (py, mut objects) = (given.py(), Objects::new());
    if let Ok(card) = given.cast_exact::<PyCard>() {
        objects.push(card.clone());
    } else if let Ok(string) = given.cast::<PyString>() {
        let deck = deck(py)?;
        text::scan_faces(&text_of(string)?, |face| objects.push(deck.card(py, face).clone()))?;
    } else {
        for_each_item(given, CARDS_WANTED, limit, |item| {
            if !(item.is_none() && gaps == Gaps::Skipped) {
                objects.push(card_of(item)?);
            }
            Ok(())
        })?;
    }
    Ok(objects)
}

/// The cards in a text or an iterable, in order. Repeats are kept.
///
/// >>> parse_cards("As, K♦ 10c")
/// (Card('As'), Card('Kd'), Card('Tc'))
#[pyfunction]
pub fn parse_cards<'py>(cards: &Object<'py>) -> PyResult<Bound<'py, PyTuple>> {
    PyTuple::new(cards.py(), read_objects(cards, Gaps::Refused, MAX_ITEMS)?)
}

/// As `parse_cards`, but cards that cannot be read give the `Sentence` to tell the player.
#[pyfunction]
pub fn parse_move_cards<'py>(cards: &Object<'py>) -> PyResult<Object<'py>> {
    match or_refusal(read_in_game(cards, Gaps::Refused))? {
        Ok(objects) => Ok(PyTuple::new(cards.py(), objects)?.into_any()),
        Err(refusal) => sentence_object(cards.py(), refusal.sentence()),
    }
}

/// As `parse_cards`, but with the limit of a deck definition, and without ids.
#[pyfunction]
pub fn read_deck<'py>(cards: &Object<'py>) -> PyResult<Bound<'py, PyTuple>> {
    let objects = read_objects(cards, Gaps::Refused, MAX_DECK)?;
    tuple_of(cards.py(), objects.iter().map(|object| Card::bare(object.get().0.face)))
}
