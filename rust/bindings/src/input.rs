//! Reads the text or iterable that stands wherever cards are taken.

use cardrules_cards::text;
use cardrules_cards::{Card, CardSet, Face};
use cardrules_rules::refusal::{CardRefusal, Refusal};
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};
use smallvec::SmallVec;

use crate::card::{PyCard, card_of, deck, tuple_of};
use crate::python::Object;
use crate::reading::{Bad, MAX_ITEMS, Read, for_each_item, or_refusal, text_of};
use crate::sentence::sentence_object;

/// The most cards in a deck definition.
const MAX_DECK: usize = 1_000_000;

pub const CARDS_WANTED: &str = "cards must be text or an iterable of cards";

/// Cards with suits, in the order given: the core's values beside the caller's own objects.
#[derive(Default)]
pub struct Cards<'py> {
    pub values: SmallVec<[Card; 16]>,
    pub objects: SmallVec<[Bound<'py, PyCard>; 16]>,
}

/// What `None` among the cards means.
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
        self.read_up_to(cards, gaps, MAX_ITEMS).map_err(Bad::without_joker_advice)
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
    pub fn read_move(&mut self, cards: &Object<'py>) -> PyResult<Result<(), CardRefusal>> {
        if cards.is_none() { Ok(Ok(())) } else { or_refusal(self.read(cards, Gaps::Refused)) }
    }

    /// Those among `faces`, in the order given.
    #[inline]
    pub fn among(&self, py: Python<'py>, faces: CardSet) -> PyResult<Bound<'py, PyTuple>> {
        let mut mask = 0;
        for (place, card) in self.values.iter().take(Face::COUNT).enumerate() {
            mask |= u64::from(faces.contains(card.face)) << place;
        }
        self.at(py, mask)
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

/// The cards in a text or an iterable, in order. Repeats are kept.
///
/// >>> parse_cards("As, K♦ 10c")
/// (Card('As'), Card('Kd'), Card('Tc'))
#[pyfunction]
pub fn parse_cards<'py>(cards: &Object<'py>) -> PyResult<Bound<'py, PyTuple>> {
    let mut read = Cards::default();
    read.read_up_to(cards, Gaps::Refused, MAX_ITEMS)?;
    PyTuple::new(cards.py(), read.objects)
}

/// As `parse_cards`, but cards that cannot be read give the `Sentence` to tell the player.
#[pyfunction]
pub fn parse_move_cards<'py>(cards: &Object<'py>) -> PyResult<Object<'py>> {
    let mut read = Cards::default();
    match or_refusal(read.read(cards, Gaps::Refused))? {
        Ok(()) => Ok(PyTuple::new(cards.py(), read.objects)?.into_any()),
        Err(refusal) => sentence_object(cards.py(), refusal.sentence()),
    }
}

/// As `parse_cards`, but with the limit of a deck definition, and without ids.
#[pyfunction]
pub fn read_deck<'py>(cards: &Object<'py>) -> PyResult<Bound<'py, PyTuple>> {
    let mut read = Cards::default();
    read.read_up_to(cards, Gaps::Refused, MAX_DECK)?;
    tuple_of(cards.py(), read.values.iter().map(|card| Card::bare(card.face)))
}
