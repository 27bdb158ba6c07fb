//! The `Card` class, and the prebuilt cards, ranks and suits.

use cardrules_cards::text::{self, ReadError};
use cardrules_cards::{Card, Face, Rank, Suit};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString, PyTuple, PyType};

use crate::python::{
    ENUMS_MODULE, InvalidCards, Lazy, Object, members, native, pydantic_schema, unknown_name,
    untracked, wrong_type,
};
use crate::reading::{Bad, Read, text_of};

/// The Python objects of every rank, suit and card without an id, and their texts.
pub struct Prebuilt {
    ranks: Vec<Py<PyAny>>,
    suits: Vec<Py<PyAny>>,
    cards: Vec<Py<PyCard>>,
    card_texts: Vec<Py<PyString>>,
    rank_texts: [Py<PyString>; Rank::COUNT],
    suit_texts: [Py<PyString>; Suit::ALL.len()],
}

#[inline]
pub fn deck(py: Python<'_>) -> PyResult<&'static Prebuilt> {
    static DECK: Lazy<Prebuilt> = Lazy::new();
    DECK.get(|| {
        let faces = || (0..Face::COUNT).map(Face::at);
        Ok(Prebuilt {
            ranks: members(py, ENUMS_MODULE, "Rank", Rank::NAMES)?,
            suits: members(py, ENUMS_MODULE, "Suit", Suit::ALL.map(Suit::letter))?,
            cards: faces()
                .map(|face| Py::new(py, PyCard(Card::bare(face))))
                .collect::<PyResult<_>>()?,
            rank_texts: Rank::NAMES.map(|name| PyString::new(py, name).unbind()),
            suit_texts: Suit::ALL.map(|suit| PyString::new(py, suit.letter()).unbind()),
            card_texts: faces().map(|face| PyString::new(py, &face.to_string()).unbind()).collect(),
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

    #[inline]
    pub fn card_text(&self, face: Face) -> &Py<PyString> {
        &self.card_texts[face.index()]
    }

    #[inline]
    pub fn rank_text(&self, rank: Rank) -> &Py<PyString> {
        &self.rank_texts[rank.index()]
    }

    /// The text of a member of `Rank` or `Suit`.
    #[inline]
    pub fn member_text(&self, member: &Object<'_>) -> Option<&Py<PyString>> {
        match self.suits.iter().position(|suit| suit.is(member)) {
            Some(index) => Some(&self.suit_texts[index]),
            None => self.rank_of(member).map(|rank| self.rank_text(rank)),
        }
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

/// The core's value, if `item` is a `Card`.
#[inline(always)]
pub fn value_of(item: &Object<'_>) -> Option<Card> {
    item.cast_exact::<PyCard>().ok().map(|card| card.get().0)
}

/// Calls `each` with the cards of a plain list or tuple of `Card`s that is no longer than a deck.
/// For anything else it stops, perhaps part of the way through, and gives `None`.
#[inline(always)]
pub fn for_each_listed_card(cards: &Object<'_>, mut each: impl FnMut(Card)) -> Option<()> {
    if let Ok(list) = cards.cast_exact::<PyList>() {
        if list.len() > Face::COUNT {
            return None;
        }
        for item in list {
            each(value_of(&item)?);
        }
    } else {
        let tuple =
            cards.cast_exact::<PyTuple>().ok().filter(|tuple| tuple.len() <= Face::COUNT)?;
        for item in tuple.iter_borrowed() {
            each(value_of(&item)?);
        }
    }
    Some(())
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

    /// The card's rank. Each joker has its own.
    #[getter]
    fn rank<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        Ok(deck(py)?.rank(py, self.0.face.rank()).clone())
    }

    /// The card's suit, or `None` for a joker.
    #[getter]
    fn suit(&self, py: Python<'_>) -> PyResult<Option<&'static Py<PyAny>>> {
        let suits = &deck(py)?.suits;
        Ok(self.0.face.suit().map(|suit| &suits[suit.index()]))
    }

    /// The number that a deck gave this very card, or `None` if it came from no deck.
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
        Ok(deck(py)?.card_text(self.0.face))
    }

    fn __repr__(&self) -> String {
        format!("Card('{}')", self.0.face)
    }

    #[classmethod]
    #[pyo3(signature = (hint, handler, /))]
    fn __get_pydantic_core_schema__<'py>(
        _class: &Bound<'py, PyType>,
        hint: &Object<'py>,
        handler: &Object<'py>,
    ) -> PyResult<Object<'py>> {
        pydantic_schema(hint, handler)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let arguments = (self.0.face.to_string(), self.0.id());
        (native(py, "restore_card")?, arguments).into_pyobject(py)
    }
}

/// A card from its text and id, for pickles.
#[pyfunction]
pub fn restore_card<'py>(text: &Object<'py>, id: Option<u64>) -> PyResult<Bound<'py, PyCard>> {
    let face = card_of(text)?.get().0.face;
    let card = id.map_or(Card::bare(face), |id| Card::with_id(face, id));
    Ok(untracked(Bound::new(text.py(), PyCard(card))?))
}
