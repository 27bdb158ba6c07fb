//! The functions that read, compare, list and check DouDizhu plays.

use cardrules_rules::doudizhu::{
    self, Allowances, Choice, Counts, Declared, DoudizhuRefusal, Pattern, Target, Wild,
};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyTuple};

use super::input::{Counted, Identified, held, read_counts};
use super::pattern::{alone, pattern_object};
use super::play::{list_plays, play_object};
use super::rules::read_rules;
use super::to_beat::{read_target, read_to_beat};
use super::wild::read_wild;
use crate::explanation::CheckedState;
use crate::python::Object;
use crate::reading::or_refusal;
use crate::verdict::Verdict;

/// The turn that a play was checked in.
struct CheckedTurn {
    hand: Counts,
    to_beat: Target,
    rules: Allowances,
    wild: Wild,
}

impl CheckedState for CheckedTurn {
    type Refusal = DoudizhuRefusal;

    /// The readings to choose from if the play was ambiguous, and else every legal play.
    fn options<'py>(
        &self,
        py: Python<'py>,
        refusal: Option<&DoudizhuRefusal>,
    ) -> PyResult<Bound<'py, PyTuple>> {
        let Self { hand, to_beat, rules, wild } = *self;
        let Some(&DoudizhuRefusal::Ambiguous { cards, readings }) = refusal else {
            return Ok(list_plays(py, hand, &to_beat, rules, wild)?.to_tuple());
        };
        let choice = Choice { hand, to_beat: to_beat.to_beat(wild), rules, wild };
        let plays = choice.ways_to_mean(cards, readings.iter());
        let objects = plays.into_iter().map(|play| play_object(py, play, rules, wild));
        PyTuple::new(py, objects.collect::<PyResult<Vec<_>>>()?)
    }
}

/// Every reading of `cards`; empty if they are no play. `wild` is one or two wild ranks.
///
/// >>> doudizhu.patterns("33344")
/// (Pattern('trio_pair', 0),)
#[pyfunction]
#[pyo3(signature = (cards, *, rules=None, wild=None), text_signature = "(cards, *, rules='open', wild=None)")]
pub fn patterns<'py>(
    cards: &Object<'py>,
    rules: Option<&Object<'py>>,
    wild: Option<&Object<'py>>,
) -> PyResult<Bound<'py, PyTuple>> {
    let (py, rules, wild) = (cards.py(), read_rules(rules)?, read_wild(wild)?);
    let Counted { counts, declared, .. } = read_counts(cards, wild)?;
    if !wild.wilds_in(counts).is_empty() {
        return wild_patterns(py, counts, declared, rules, wild);
    }
    let readings = doudizhu::readings(counts, rules).declared(declared);
    match readings.only() {
        Some(pattern) => Ok(alone(py, pattern)?.clone()),
        None if readings.is_empty() => Ok(PyTuple::empty(py)),
        None => pattern_tuple(py, readings.iter()),
    }
}

#[inline(never)]
fn wild_patterns(
    py: Python<'_>,
    cards: Counts,
    declared: Option<Declared>,
    rules: Allowances,
    wild: Wild,
) -> PyResult<Bound<'_, PyTuple>> {
    let mut readings = doudizhu::all_readings(cards, rules, wild);
    readings.retain(|&pattern| declared.is_none_or(|declared| declared.allows(pattern)));
    pattern_tuple(py, readings.into_iter())
}

#[inline(never)]
fn pattern_tuple(
    py: Python<'_>,
    patterns: impl Iterator<Item = Pattern>,
) -> PyResult<Bound<'_, PyTuple>> {
    let objects = patterns.map(|pattern| pattern_object(py, pattern));
    PyTuple::new(py, objects.collect::<PyResult<Vec<_>>>()?)
}

/// Whether any kind of `cards` wins against `other`. False if either is no pattern.
///
/// >>> doudizhu.beats("4444", "22")
/// True
#[pyfunction]
#[pyo3(signature = (cards, other, *, rules=None, wild=None), text_signature = "(cards, other, *, rules='open', wild=None)")]
pub fn beats(
    cards: &Object<'_>,
    other: &Object<'_>,
    rules: Option<&Object<'_>>,
    wild: Option<&Object<'_>>,
) -> PyResult<bool> {
    let (rules, wild) = (read_rules(rules)?, read_wild(wild)?);
    Ok(doudizhu::beats(&read_target(cards, rules, wild)?, &read_target(other, rules, wild)?, wild))
}

/// Every play of `hand` that leads, or that beats `to_beat`: weakest first in a kind, bombs last.
///
/// >>> doudizhu.legal_plays("3399KK", "88")
/// [Play('9-9'), Play('K-K')]
#[pyfunction]
#[pyo3(
    signature = (hand, to_beat=None, *, rules=None, wild=None),
    text_signature = "(hand, to_beat=None, *, rules='open', wild=None)"
)]
pub fn legal_plays<'py>(
    hand: &Object<'py>,
    to_beat: Option<&Object<'py>>,
    rules: Option<&Object<'py>>,
    wild: Option<&Object<'py>>,
) -> PyResult<Bound<'py, PyList>> {
    let (rules, wild) = (read_rules(rules)?, read_wild(wild)?);
    let Counted { counts, suited, .. } = read_counts(hand, wild)?;
    list_plays(hand.py(), counts, &read_to_beat(suited, to_beat, rules, wild)?, rules, wild)
}

/// Whether `hand` may lead `cards`, or answer `to_beat` with them.
///
/// >>> doudizhu.check_play("3399KK", "33", "88").message
/// '3-3 does not beat 8-8.'
#[pyfunction]
#[pyo3(
    signature = (hand, cards, to_beat=None, *, rules=None, wild=None),
    text_signature = "(hand, cards, to_beat=None, *, rules='open', wild=None)"
)]
pub fn doudizhu_check_play<'py>(
    hand: &Object<'py>,
    cards: &Object<'py>,
    to_beat: Option<&Object<'py>>,
    rules: Option<&Object<'py>>,
    wild: Option<&Object<'py>>,
) -> PyResult<Bound<'py, Verdict>> {
    let (rules, wild) = (read_rules(rules)?, read_wild(wild)?);
    let mut holding = Identified::default();
    holding.read(hand, wild)?;
    let counts = held(&holding.selection)?;
    let to_beat = read_to_beat(holding.selection.suited(), to_beat, rules, wild)?;
    let mut chosen = Identified::default();
    let readable = if cards.is_none() { Ok(()) } else { or_refusal(chosen.read(cards, wild))? };
    let play = match readable {
        Ok(()) => {
            doudizhu::check_play(holding.as_given(), chosen.as_given(), &to_beat, rules, wild)
        }
        Err(refusal) => Err(refusal.into()),
    };
    let outcome = match play {
        Ok(play) => Ok(play_object(hand.py(), play, rules, wild)?),
        Err(refusal) => Err(refusal),
    };
    Verdict::of_check(hand.py(), outcome, CheckedTurn { hand: counts, to_beat, rules, wild })
}

/// The normal form: no suits, high to low.
///
/// >>> doudizhu.normalize("3c 10h 3d")
/// 'T-3-3'
#[pyfunction]
pub fn normalize(cards: &Object<'_>) -> PyResult<String> {
    Ok(read_counts(cards, Wild::NONE)?.counts.to_string())
}
