//! Guandan's `Play` class.

use cardrules_rules::guandan::{self, Cards, Hand, Level, Play, ToBeat};
use cardrules_rules::refusal::Refusal;
use cardrules_rules::sentence::Sentence;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple, PyType};
use smallvec::SmallVec;

use super::input::{read_cards, read_level, read_selection};
use super::pattern::{PyPattern, pattern_object};
use crate::card::deck;
use crate::input::{self, Gaps};
use crate::python::{InvalidCards, Object, native, pydantic_schema, untracked};
use crate::reading::{Bad, require_ordered};
use crate::sentence::sentence_object;

/// Some cards, read as one pattern: `Play("3s 4s 5s 6s 7h as straight from 2", level="7")`.
#[pyclass(frozen, immutable_type, eq, hash, name = "Play", module = "cardrules.guandan")]
#[derive(PartialEq, Eq, Hash)]
pub struct PyPlay {
    pub play: Play,
    pub level: Level,
}

#[inline(always)]
pub fn play_object(py: Python<'_>, play: Play, level: Level) -> PyResult<Object<'_>> {
    Ok(untracked(Bound::new(py, PyPlay { play, level })?).into_any())
}

#[pymethods]
impl PyPlay {
    #[new]
    #[pyo3(signature = (cards, *, level))]
    fn new(cards: &Object<'_>, level: &Object<'_>) -> PyResult<Self> {
        let level = read_level(level)?;
        // Cards are a play if the two decks may lead them.
        let chosen = read_selection(cards, level)?;
        match guandan::check_play(&Hand::of(Cards::BOTH_DECKS), &chosen, &ToBeat::default(), level)
        {
            Ok(play) if chosen.ranks.is_empty() => Ok(Self { play, level }),
            Ok(_) => Err(InvalidCards::new_err("a Play's cards need their suits")),
            Err(refusal) => Err(InvalidCards::new_err(
                sentence_object(cards.py(), refusal.sentence())?.str()?.unbind(),
            )),
        }
    }

    /// Its cards, in the order of `sort_key`.
    #[getter]
    pub fn cards<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let deck = deck(py)?;
        PyTuple::new(
            py,
            self.play.cards.iter().map(|face| deck.card(py, face)).collect::<SmallVec<[_; 10]>>(),
        )
    }

    /// The kind and weight that the cards are read as.
    #[getter]
    fn pattern(&self, py: Python<'_>) -> PyResult<&'static Py<PyPattern>> {
        pattern_object(py, self.play.pattern)
    }

    /// The level that the cards were read at.
    #[getter]
    fn level<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        Ok(deck(py)?.rank(py, self.level.rank()).clone())
    }

    /// What its text says after "as", such as "straight from 2". `None` if it needs no such words.
    #[getter]
    fn reading(&self) -> Option<String> {
        self.play.reading(self.level).map(|reading| reading.to_string())
    }

    /// The first cards of `hand` that make this play, in the hand's order.
    fn take<'py>(&self, hand: &Object<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let held = input::Cards::read(hand, Gaps::Refused)?;
        let places = self.places_in(&held)?;
        PyTuple::new(hand.py(), places.iter().map(|&place| &held.objects()[place]))
    }

    /// The positions in `hand` of the cards that `take` gives.
    fn indices<'py>(&self, hand: &Object<'py>) -> PyResult<Bound<'py, PyTuple>> {
        require_ordered(hand, "the hand")?;
        PyTuple::new(hand.py(), self.places_in(&input::Cards::read(hand, Gaps::Refused)?)?)
    }

    /// `text`, `cards`, `kind`, `weight` and `level`, ready for JSON.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let (deck, fields, Play { cards, pattern }) = (deck(py)?, PyDict::new(py), self.play);
        fields.set_item(intern!(py, "text"), self.__str__())?;
        fields.set_item(
            intern!(py, "cards"),
            cards.iter().map(|face| deck.card_text(face)).collect::<Vec<_>>(),
        )?;
        fields.set_item(intern!(py, "kind"), pattern.kind.name())?;
        fields.set_item(intern!(py, "weight"), pattern.weight)?;
        fields.set_item(intern!(py, "level"), deck.rank_text(self.level.rank()))?;
        Ok(fields)
    }

    /// What `describe` says for it.
    fn to_sentence<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let sentence = match self.reading() {
            Some(reading) => Sentence::new("guandan.play.as_kind").with("kind", reading),
            None => Sentence::new("cards"),
        };
        sentence_object(py, sentence.with("cards", self.play.cards))
    }

    fn __str__(&self) -> String {
        self.play.text(self.level)
    }

    fn __repr__(&self) -> String {
        format!("Play('{}', level='{}')", self.__str__(), self.level.rank().name())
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
        let arguments = (self.play.cards.to_string(), self.pattern(py)?, self.level.rank().name());
        (native(py, "guandan_restore_play")?, arguments).into_pyobject(py)
    }
}

impl PyPlay {
    fn places_in(&self, held: &input::Cards<'_>) -> PyResult<SmallVec<[usize; 10]>> {
        let (mut hand, cards) = (Hand::default(), self.play.cards);
        held.values().try_for_each(|card| hand.add(card)).map_err(Bad::from)?;
        if !hand.cards.contains(cards) {
            return Err(InvalidCards::new_err(format!(
                "the hand lacks {} to play {cards}",
                cards - hand.cards
            )));
        }
        Ok(hand.places_of(cards).collect())
    }
}

/// A play from its parts, with no rule consulted: for pickles and the reference.
#[pyfunction]
pub fn guandan_restore_play(
    cards: &Object<'_>,
    pattern: &PyPattern,
    level: &Object<'_>,
) -> PyResult<PyPlay> {
    let play = Play { cards: read_cards(cards)?, pattern: pattern.0 };
    if play.cards.len() != play.pattern.kind.size() {
        return Err(InvalidCards::new_err("those are not as many cards as the pattern has"));
    }
    Ok(PyPlay { play, level: read_level(level)? })
}
