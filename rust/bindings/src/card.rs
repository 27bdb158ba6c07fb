//! The `Card` class, and the prebuilt cards, ranks and suits.

use cardrules_cards::text::{self, MAX_TEXT, ReadError};
use cardrules_cards::{Card, Face, Rank, Suit};
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};

use crate::input::{Bad, Cards, Gaps, card_of, text_of};
use crate::python::{InvalidCards, Lazy, Object, members, native, unknown_name, wrong_type};

const MAX_DECK: usize = 1_000_000;

pub struct Prebuilt {
    ranks: Vec<Py<PyAny>>,
    suits: Vec<Py<PyAny>>,
    cards: Vec<Py<PyCard>>,
    texts: Vec<Py<PyString>>,
}

#[inline]
pub fn deck(py: Python<'_>) -> PyResult<&'static Prebuilt> {
    static DECK: Lazy<Prebuilt> = Lazy::new();
    DECK.get(|| {
        let faces = || (0..Face::COUNT).map(Face::at);
        Ok(Prebuilt {
            ranks: members(py, ("cardrules._basics.enums", "Rank"), Rank::NAMES)?,
            suits: members(py, ("cardrules._basics.enums", "Suit"), Suit::ALL.map(Suit::letter))?,
            cards: faces()
                .map(|face| Py::new(py, PyCard(Card::bare(face))))
                .collect::<PyResult<_>>()?,
            texts: faces().map(|face| PyString::new(py, &face.to_string()).unbind()).collect(),
        })
    })
}

impl Prebuilt {
    #[inline]
    pub fn card<'py>(&self, py: Python<'py>, face: Face) -> &Bound<'py, PyCard> {
        self.cards[face.index()].bind(py)
    }

    #[inline]
    pub fn rank<'py>(&self, py: Python<'py>, rank: Rank) -> &Object<'py> {
        self.ranks[rank.index()].bind(py)
    }

    #[inline]
    pub fn rank_of(&self, object: &Object<'_>) -> Option<Rank> {
        self.ranks.iter().position(|rank| rank.is(object)).map(Rank::new)
    }

    /// A `Suit`, its letter or its symbol. Other text is `None`.
    #[inline]
    pub fn suit_of(&self, object: &Object<'_>, wanted: &str) -> PyResult<Option<Suit>> {
        if let Some(index) = self.suits.iter().position(|suit| suit.is(object)) {
            return Ok(Some(Suit::ALL[index]));
        }
        let string = object.cast::<PyString>().map_err(|_| wrong_type(wanted, object))?;
        Ok(text_of(string).ok().and_then(|text| text::scan_suit(&text)))
    }

    #[inline]
    pub fn suit_or_error(&self, object: &Object<'_>) -> PyResult<Suit> {
        match self.suit_of(object, "a suit must be a Suit or its letter")? {
            Some(suit) => Ok(suit),
            None => Err(unknown_name("suit", object.cast()?, &Suit::ALL.map(Suit::letter))),
        }
    }
}

/// The Python objects for `cards`.
pub fn tuple_of<'py>(
    py: Python<'py>,
    cards: impl IntoIterator<Item = Card>,
) -> PyResult<Bound<'py, PyTuple>> {
    let deck = deck(py)?;
    let object = |card: Card| match card.id() {
        None => Ok(deck.card(py, card.face).clone()),
        Some(_) => Bound::new(py, PyCard(card)),
    };
    PyTuple::new(py, cards.into_iter().map(object).collect::<PyResult<Vec<_>>>()?)
}

/// A playing card: `Card("7h")` or `Card(Rank.SEVEN, Suit.HEARTS)`.
///
/// Cards are equal when their faces are. One that came from a deck also has an `id`.
#[pyclass(frozen, immutable_type, name = "Card", module = "cardrules")]
pub struct PyCard(pub Card);

#[pymethods]
impl PyCard {
    #[new]
    #[pyo3(signature = (rank, suit=None))]
    fn new<'py>(rank: &Object<'py>, suit: Option<&Object<'py>>) -> PyResult<Bound<'py, Self>> {
        let (py, deck) = (rank.py(), deck(rank.py())?);
        let face = match (deck.rank_of(rank), suit) {
            (None, None) => card_of(rank)?.get().0.face,
            (None, Some(_)) => {
                return Err(wrong_type("with a suit, the rank must be a Rank", rank));
            }
            (Some(rank), None) => {
                Face::named(rank, None).ok_or(Bad::from(ReadError::NoSuit(rank)))?
            }
            (Some(rank), Some(suit)) => Face::named(rank, Some(deck.suit_or_error(suit)?))
                .ok_or_else(|| InvalidCards::new_err("a joker has no suit"))?,
        };
        Ok(deck.card(py, face).clone())
    }

    #[getter]
    fn rank<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        Ok(deck(py)?.rank(py, self.0.face.rank()).clone())
    }

    /// `None` for a joker.
    #[getter]
    fn suit(&self, py: Python<'_>) -> PyResult<Option<&'static Py<PyAny>>> {
        let suits = &deck(py)?.suits;
        Ok(self.0.face.suit().map(|suit| &suits[suit.index()]))
    }

    /// `None` unless the card came from a deck.
    #[getter]
    fn id(&self) -> Option<u64> {
        self.0.id()
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.0.face == other.0.face
    }

    fn __hash__(&self) -> usize {
        self.0.face.index()
    }

    fn __str__(&self, py: Python<'_>) -> PyResult<&'static Py<PyString>> {
        Ok(&deck(py)?.texts[self.0.face.index()])
    }

    fn __repr__(&self) -> String {
        format!("Card('{}')", self.0.face)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Object<'py>, (String, Option<u64>))> {
        Ok((native(py, "restore_card")?, (self.0.face.to_string(), self.0.id())))
    }
}

#[pyfunction]
pub fn restore_card(text: &Object<'_>, id: Option<u64>) -> PyResult<PyCard> {
    let face = card_of(text)?.get().0.face;
    Ok(PyCard(id.map_or(Card::bare(face), |id| Card::with_id(face, id))))
}

/// The cards in a text or an iterable, in order. Repeats are kept.
///
/// >>> parse_cards("As, K♦ 10c")
/// (Card('As'), Card('Kd'), Card('Tc'))
#[pyfunction]
pub fn parse_cards<'py>(cards: &Object<'py>) -> PyResult<Bound<'py, PyTuple>> {
    let mut read = Cards::default();
    read.read(cards, Gaps::Refused)?;
    PyTuple::new(cards.py(), read.objects)
}

/// As `parse_cards`, but with the limit of a deck definition, and without ids.
#[pyfunction]
pub fn read_deck<'py>(cards: &Object<'py>) -> PyResult<Bound<'py, PyTuple>> {
    let mut read = Cards::default();
    read.read_up_to(cards, Gaps::Refused, MAX_DECK)?;
    tuple_of(cards.py(), read.values.iter().map(|card| Card::bare(card.face)))
}

/// Text with its characters in their plain forms, or `None` past the limit on its length.
#[pyfunction]
pub fn fold_text(text: &Bound<'_, PyString>) -> PyResult<Option<String>> {
    Ok((text.code_point_len()? <= MAX_TEXT).then(|| text::fold_all(&text.to_string_lossy())))
}
