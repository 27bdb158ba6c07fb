//! The two calls that a Python match makes at each move.

use cardrules_rules::doudizhu::{self, Counts, Readings, Target, level_of};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};
use smallvec::SmallVec;

use super::play::{PyPlay, play_object};
use super::rules::PyRules;
use crate::piles::face_of;
use crate::python::Object;

#[inline(always)]
fn unit(card: &Object<'_>) -> PyResult<Counts> {
    Ok(Counts::one(level_of(face_of(card)?.rank())))
}

/// `moves[play]` for each legal play of a game's own hand, then `passing` unless it leads.
#[pyfunction]
pub fn listed_moves<'py>(
    hand: &Bound<'py, PyTuple>,
    to_beat: Option<&PyPlay>,
    rules: &PyRules,
    moves: &Bound<'py, PyDict>,
    passing: &Object<'py>,
) -> PyResult<Bound<'py, PyTuple>> {
    let counts =
        hand.iter_borrowed().try_fold(Counts::NONE, |sum, card| unit(&card).map(|it| sum + it))?;
    let target = to_beat.map_or(Target::default(), |it| Target {
        cards: it.play.cards,
        readings: Readings::one(it.play.pattern),
    });
    let mut plays = SmallVec::<[_; 128]>::new();
    doudizhu::for_each_legal_play(counts, &target, rules.0, &mut |play| plays.push(play));
    let mut listed = SmallVec::<[_; 64]>::new();
    for &play in &plays {
        let play = play_object(hand.py(), play, rules.0)?;
        // Only a miss goes the slow way, through the subclass's `__missing__`.
        listed.push(moves.get_item(&play)?.map_or_else(|| moves.as_any().get_item(&play), Ok)?);
    }
    listed.extend(to_beat.map(|_| passing.clone()));
    PyTuple::new(hand.py(), &listed)
}

/// The cards that `play.take(hand)` gives, and the rest of the hand.
#[pyfunction]
pub fn split_hand<'py>(
    hand: &Bound<'py, PyTuple>,
    play: &PyPlay,
) -> PyResult<(Bound<'py, PyTuple>, Bound<'py, PyTuple>)> {
    let (mut taken, mut rest) = (SmallVec::<[_; 20]>::new(), SmallVec::<[_; 20]>::new());
    let mut wanted = play.play.cards;
    for card in hand.iter_borrowed() {
        let unit = unit(&card)?;
        if wanted.contains(unit) {
            wanted -= unit;
            taken.push(card);
        } else {
            rest.push(card);
        }
    }
    Ok((PyTuple::new(hand.py(), &taken)?, PyTuple::new(hand.py(), &rest)?))
}
