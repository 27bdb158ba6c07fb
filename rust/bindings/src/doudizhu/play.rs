//! The `Play` class, and lists of plays.

use std::sync::OnceLock;

use cardrules_rules::doudizhu::{
    self, Allowances, Counts, Play, Readings, SLOTS, Selection, Target, level_of, rank_at,
};
use cardrules_rules::refusal::Refusal;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyTuple};
use smallvec::SmallVec;

use super::input::{Given, held, read_counts, read_each, token_object};
use super::pattern::{PyPattern, pattern_object};
use super::rules::read_rules;
use crate::card::deck;
use crate::python::{InvalidCards, Object, native};

/// The one `Play` object of each table entry that has a single reading, made on first use.
static SHARED: [OnceLock<Py<PyAny>>; SLOTS] = [const { OnceLock::new() }; SLOTS];

/// The object for a play that is in the table.
#[inline(always)]
pub fn play_object(py: Python<'_>, play: Play, rules: Allowances) -> PyResult<Object<'_>> {
    let shared = &SHARED[doudizhu::slot(play.cards)];
    match shared.get() {
        Some(object) => Ok(object.bind(py).clone()),
        None => new_play(py, play, rules, shared),
    }
}

#[cold]
fn new_play<'py>(
    py: Python<'py>,
    play: Play,
    rules: Allowances,
    shared: &OnceLock<Py<PyAny>>,
) -> PyResult<Object<'py>> {
    let names_kind = doudizhu::kinds(play.cards, rules).are_several();
    let object = Bound::new(py, PyPlay { play, names_kind })?.into_any();
    if !doudizhu::readings(play.cards, Allowances::OPEN).are_several() {
        shared.get_or_init(|| object.clone().unbind());
    }
    Ok(object)
}

/// A play that becomes its object as the list is filled.
struct Listed(Play, Allowances);

impl<'py> IntoPyObject<'py> for Listed {
    type Target = PyAny;
    type Output = Object<'py>;
    type Error = PyErr;

    #[inline(always)]
    fn into_pyobject(self, py: Python<'py>) -> PyResult<Object<'py>> {
        play_object(py, self.0, self.1)
    }
}

pub fn list_plays<'py>(
    py: Python<'py>,
    hand: Counts,
    to_beat: &Target,
    rules: Allowances,
) -> PyResult<Bound<'py, PyList>> {
    // Nearly every real hand fits; a whole deck leads about 95,000 plays.
    let mut plays = SmallVec::<[Play; 256]>::new();
    doudizhu::for_each_legal_play(hand, to_beat, rules, &mut |play| plays.push(play));
    PyList::new(py, plays.iter().map(|&play| Listed(play, rules)))
}

pub fn plays_of<'py>(
    py: Python<'py>,
    cards: Counts,
    readings: Readings,
    rules: Allowances,
) -> PyResult<Bound<'py, PyTuple>> {
    PyTuple::new(
        py,
        readings.iter().map(|pattern| Listed(Play { cards, pattern }, rules)).collect::<Vec<_>>(),
    )
}

/// Some ranks, read as one pattern: `Play("33344")`, `Play("KKKKQQQQ as four_two_pair")`.
#[pyclass(frozen, immutable_type, name = "Play", module = "cardrules.doudizhu")]
pub struct PyPlay {
    pub play: Play,
    /// Its rules read these cards as more than one kind, so its text says which.
    names_kind: bool,
}

impl PyPlay {
    /// The first cards of `hand` that make this play: their places and their objects.
    fn pick<'py>(&self, hand: &Object<'py>) -> PyResult<Vec<(usize, Object<'py>)>> {
        let (mut wanted, mut place) = (self.play.cards, 0);
        let mut picked = Vec::with_capacity(wanted.len());
        let selection = read_each(hand, |given| {
            let token = given.token();
            let unit = Counts::one(level_of(token.rank));
            if wanted.contains(unit) {
                wanted -= unit;
                let object = if let Given::Card(card) = given { Some(card.clone()) } else { None };
                picked.push((place, token, object));
            }
            place += 1;
        })?;
        let counts = held(&selection)?;
        if !wanted.is_empty() {
            let cards = self.play.cards;
            let lacks = cards.beyond(counts);
            return Err(InvalidCards::new_err(format!("the hand lacks {lacks} to play {cards}")));
        }
        let resolve = |(place, token, object): (_, _, Option<Bound<'py, _>>)| match object {
            Some(card) => Ok((place, card.into_any())),
            None => Ok((place, token_object(hand.py(), token, selection.has_suits())?)),
        };
        picked.into_iter().map(resolve).collect()
    }
}

#[pymethods]
impl PyPlay {
    #[new]
    #[pyo3(signature = (cards, *, rules=None), text_signature = "(cards, *, rules='open')")]
    fn new<'py>(cards: &Object<'py>, rules: Option<&Object<'py>>) -> PyResult<Bound<'py, Self>> {
        let (rules, (counts, kind)) = (read_rules(rules)?, read_counts(cards)?);
        let (all, lead) = (Selection::of(counts, kind), Target::default());
        let play = doudizhu::check_play((&all, &[]), (&all, &[]), &lead, rules);
        let play = play.map_err(|refusal: Refusal| InvalidCards::new_err(refusal.to_string()))?;
        Ok(play_object(cards.py(), play, rules)?.cast_into()?)
    }

    /// High to low.
    #[getter]
    fn ranks<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let deck = deck(py)?;
        let ranks = self.play.cards.levels().rev().map(|level| deck.rank(py, rank_at(level)));
        PyTuple::new(py, ranks.collect::<SmallVec<[_; 20]>>())
    }

    #[getter]
    fn pattern<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        pattern_object(py, self.play.pattern)
    }

    /// The first cards of `hand` that make this play, in the hand's order.
    fn take<'py>(&self, hand: &Object<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(hand.py(), self.pick(hand)?.into_iter().map(|picked| picked.1))
    }

    /// The positions in `hand` of the cards that `take` gives.
    fn indices<'py>(&self, hand: &Object<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(hand.py(), self.pick(hand)?.into_iter().map(|picked| picked.0))
    }

    /// `text`, `ranks`, `kind` and `weight`, ready for JSON.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let ranks = self.play.cards.levels().rev().map(|level| rank_at(level).name());
        let fields = PyDict::new(py);
        fields.set_item("text", self.__str__())?;
        fields.set_item("ranks", ranks.collect::<Vec<_>>())?;
        fields.set_item("kind", self.play.pattern.kind.name())?;
        fields.set_item("weight", self.play.pattern.weight)?;
        Ok(fields)
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.play == other.play
    }

    fn __hash__(&self) -> usize {
        doudizhu::slot(self.play.cards) ^ self.play.pattern.kind.index() << 17
    }

    fn __str__(&self) -> String {
        let Play { cards, pattern } = self.play;
        if self.names_kind {
            format!("{cards} as {}", pattern.kind.name())
        } else {
            cards.to_string()
        }
    }

    fn __repr__(&self) -> String {
        format!("Play('{}')", self.__str__())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let parts = (self.play.cards.to_string(), self.pattern(py)?, self.names_kind);
        (native(py, "restore_play")?, parts).into_pyobject(py)
    }
}

/// A play from its parts, with no rule consulted: for pickles and the reference.
#[pyfunction]
pub fn restore_play(cards: &Object<'_>, pattern: &PyPattern, names_kind: bool) -> PyResult<PyPlay> {
    Ok(PyPlay { play: Play { cards: read_counts(cards)?.0, pattern: pattern.0 }, names_kind })
}
