//! The functions that read, compare, list and check Guandan's plays.

use cardrules_cards::Card;
use cardrules_rules::guandan::{self, Cards, GuandanRefusal, Hand, Level, Play, Selection, ToBeat};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyTuple};

use super::input::{read_cards, read_hand, read_level, read_move, read_selection, read_to_beat};
use super::pattern::pattern_object;
use super::play::play_object;
use crate::card::tuple_of;
use crate::explanation::CheckedState;
use crate::python::{InvalidCards, Object};
use crate::reading::or_refusal;
use crate::verdict::Verdict;

/// Most dealt hands have fewer leads.
const USUAL_PLAYS: usize = 1024;

fn objects_of(
    py: Python<'_>,
    plays: impl IntoIterator<Item = Play>,
    level: Level,
) -> PyResult<Bound<'_, PyList>> {
    let plays = plays.into_iter();
    let mut objects = Vec::with_capacity(plays.size_hint().0);
    for play in plays {
        objects.push(play_object(py, play, level)?);
    }
    PyList::new(py, objects)
}

fn list_plays<'py>(
    py: Python<'py>,
    hand: Cards,
    to_beat: &ToBeat,
    level: Level,
) -> PyResult<Bound<'py, PyList>> {
    let mut plays = Vec::with_capacity(USUAL_PLAYS);
    guandan::for_each_play(hand, to_beat, level, |play| plays.push(play));
    objects_of(py, plays, level)
}

/// The turn that a play was checked in.
struct CheckedTurn {
    hand: Cards,
    to_beat: ToBeat,
    level: Level,
}

impl CheckedState for CheckedTurn {
    type Refusal = GuandanRefusal;

    /// The readings to choose from if the play was ambiguous, and else every legal play.
    fn options<'py>(
        &self,
        py: Python<'py>,
        refusal: Option<&GuandanRefusal>,
    ) -> PyResult<Bound<'py, PyTuple>> {
        let plays = match refusal.and_then(GuandanRefusal::meanings) {
            Some(plays) => objects_of(py, plays, self.level),
            None => list_plays(py, self.hand, &self.to_beat, self.level),
        };
        Ok(plays?.to_tuple())
    }
}

/// Every reading of `cards`; empty if they are no play.
///
/// >>> guandan.patterns("3c 3d 4c 4d 7h 7h", level="7")
/// (Pattern('tube', 1), Pattern('tube', 2), Pattern('plate', 2))
#[pyfunction]
#[pyo3(signature = (cards, *, level))]
pub fn guandan_patterns<'py>(
    cards: &Object<'py>,
    level: &Object<'py>,
) -> PyResult<Bound<'py, PyTuple>> {
    let (py, level) = (cards.py(), read_level(level)?);
    let readings =
        guandan::patterns(&read_selection(cards, level)?, level).map_err(InvalidCards::new_err)?;
    PyTuple::new(
        py,
        readings
            .iter()
            .map(|&pattern| pattern_object(py, pattern))
            .collect::<PyResult<Vec<_>>>()?,
    )
}

/// Whether any kind of `cards` wins against `other`. False if either is no pattern.
///
/// >>> guandan.beats("7s", "As", level="7")
/// True
#[pyfunction]
#[pyo3(signature = (cards, other, *, level))]
pub fn guandan_beats(cards: &Object<'_>, other: &Object<'_>, level: &Object<'_>) -> PyResult<bool> {
    let level = read_level(level)?;
    guandan::beats(&read_selection(cards, level)?, &read_selection(other, level)?, level)
        .map_err(InvalidCards::new_err)
}

/// Every play of `hand` that leads, or that beats `to_beat`: weakest first in a kind, bombs last.
///
/// >>> guandan.legal_plays("3c 9d 9s 7h", "8c 8d", level="7")[0]
/// Play('9d 9s', level='7')
#[pyfunction]
#[pyo3(signature = (hand, to_beat=None, *, level))]
pub fn guandan_legal_plays<'py>(
    hand: &Object<'py>,
    to_beat: Option<&Object<'py>>,
    level: &Object<'py>,
) -> PyResult<Bound<'py, PyList>> {
    let (level, cards) = (read_level(level)?, read_cards(hand)?);
    list_plays(hand.py(), cards, &read_to_beat(to_beat, cards, level)?, level)
}

/// Whether `hand` may lead `cards`, or answer `to_beat` with them.
///
/// >>> guandan.check_play("3c 9d 9s 7h", "99", "Kc Kd", level="7").message
/// '9d 9s does not beat Kc Kd.'
#[pyfunction]
#[pyo3(signature = (hand, cards, to_beat=None, *, level))]
pub fn guandan_check_play<'py>(
    hand: &Object<'py>,
    cards: &Object<'py>,
    to_beat: Option<&Object<'py>>,
    level: &Object<'py>,
) -> PyResult<Bound<'py, Verdict>> {
    let (py, level) = (hand.py(), read_level(level)?);
    let (mut held, mut chosen) = (Hand::default(), Selection::default());
    read_hand(hand, &mut held)?;
    let to_beat = read_to_beat(to_beat, held.cards, level)?;
    let outcome = match or_refusal(read_move(cards, level, &mut chosen))? {
        Ok(()) => guandan::check_play(&held, &chosen, &to_beat, level),
        Err(refusal) => Err(refusal.into()),
    };
    let outcome = match outcome {
        Ok(play) => Ok(play_object(py, play, level)?),
        Err(refusal) => Err(refusal),
    };
    Verdict::of_check(py, outcome, CheckedTurn { hand: held.cards, to_beat, level })
}

/// The legal plays of just the `chosen` cards, and the faces that can join them.
#[pyfunction]
#[pyo3(signature = (hand, chosen, to_beat, *, level))]
pub fn guandan_pick<'py>(
    hand: &Object<'py>,
    chosen: &Object<'py>,
    to_beat: Option<&Object<'py>>,
    level: &Object<'py>,
) -> PyResult<(Bound<'py, PyList>, Bound<'py, PyTuple>)> {
    let (py, level, cards) = (hand.py(), read_level(level)?, read_cards(hand)?);
    let picked =
        guandan::pick(cards, read_cards(chosen)?, &read_to_beat(to_beat, cards, level)?, level);
    Ok((objects_of(py, picked.plays, level)?, tuple_of(py, picked.addable.iter().map(Card::bare))?))
}
