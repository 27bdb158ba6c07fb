//! The objects of the `Play` class, which are shared, and lists of them.

use std::sync::OnceLock;

use cardrules_rules::doudizhu::{self, Allowances, Counts, Play, Readings, SLOTS, Target, rank_at};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString, PyTuple};
use smallvec::SmallVec;

use crate::card::deck;
use crate::python::{Lazy, Object};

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
    let object = Bound::new(py, PyPlay::of(play, names_kind))?.into_any();
    if !doudizhu::readings(play.cards, Allowances::OPEN).are_several() {
        shared.get_or_init(|| object.clone().unbind());
    }
    Ok(object)
}

/// A play that becomes its object as the list is filled.
struct Listed {
    play: Play,
    rules: Allowances,
}

impl<'py> IntoPyObject<'py> for Listed {
    type Target = PyAny;
    type Output = Object<'py>;
    type Error = PyErr;

    #[inline(always)]
    fn into_pyobject(self, py: Python<'py>) -> PyResult<Object<'py>> {
        play_object(py, self.play, self.rules)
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
    PyList::new(py, plays.iter().map(|&play| Listed { play, rules }))
}

pub fn plays_of<'py>(
    py: Python<'py>,
    cards: Counts,
    readings: Readings,
    rules: Allowances,
) -> PyResult<Bound<'py, PyTuple>> {
    PyTuple::new(
        py,
        readings
            .iter()
            .map(|pattern| Listed { play: Play { cards, pattern }, rules })
            .collect::<Vec<_>>(),
    )
}

/// Some ranks, read as one pattern: `Play("33344")`, `Play("KKKKQQQQ as four_two_pair")`.
#[pyclass(frozen, immutable_type, name = "Play", module = "cardrules.doudizhu")]
pub struct PyPlay {
    pub play: Play,
    /// Its rules read these cards as more than one kind, so its text says which.
    pub names_kind: bool,
    text: Lazy<Py<PyString>>,
    ranks: Lazy<Py<PyTuple>>,
}

impl PyPlay {
    pub fn of(play: Play, names_kind: bool) -> Self {
        Self { play, names_kind, text: Lazy::new(), ranks: Lazy::new() }
    }

    /// The normal form, with the kind if that is needed. It is made once.
    pub fn text(&self, py: Python<'_>) -> PyResult<&Py<PyString>> {
        self.text.get(|| {
            let declared = if self.names_kind { Some(self.play.pattern.kind) } else { None };
            Ok(PyString::new(py, &doudizhu::write_play(self.play.cards, declared)).unbind())
        })
    }

    /// The members of `Rank`, high to low. The tuple is made once.
    pub fn rank_members(&self, py: Python<'_>) -> PyResult<&Py<PyTuple>> {
        self.ranks.get(|| {
            let deck = deck(py)?;
            let ranks = self.play.cards.levels().rev().map(|level| deck.rank(py, rank_at(level)));
            Ok(PyTuple::new(py, ranks.collect::<Vec<_>>())?.unbind())
        })
    }
}
