//! What the seat to move has to choose from: all its moves, or those of some chosen cards.

use cardrules_rules::doudizhu::{
    Allowances, Choice, PLAY_NUMBERS, Play, Wild, level_of, number_of,
};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyTuple};
use smallvec::SmallVec;

use crate::doudizhu::input::{Counted, read_counts};
use crate::doudizhu::play::{ByPlay, Plays, gather_plays, play_object};
use crate::doudizhu::{PyRules, read_to_beat, read_wild};
use crate::piles::face_of;
use crate::python::Object;

/// `moves[play]`. On a plain table the dict keeps a move only for cards with one reading. Those are
/// remembered here by their numbers, since a lookup in Python costs more than finding the play did.
#[inline]
fn move_of<'py>(
    play: Play,
    rules: Allowances,
    wild: Wild,
    moves: &Bound<'py, PyDict>,
) -> PyResult<Object<'py>> {
    static KEPT: ByPlay = [const { PyOnceLock::new() }; PLAY_NUMBERS];
    if !wild.is_none() {
        return moves.as_any().get_item(play_object(moves.py(), play, rules, wild)?);
    }
    let kept = &KEPT[number_of(play)];
    if let Some(known) = kept.get(moves.py()) {
        return Ok(known.bind(moves.py()).clone());
    }
    let play = play_object(moves.py(), play, rules, wild)?;
    let Some(known) = moves.get_item(&play)? else {
        // Through the subclass's `__missing__`.
        return moves.as_any().get_item(&play);
    };
    let _ = kept.set(moves.py(), known.clone().unbind());
    Ok(known)
}

/// A hand that is to lead, or to answer `to_beat`.
#[pyclass(frozen, immutable_type, module = "cardrules._native")]
pub struct DoudizhuChoice(pub Choice);

impl DoudizhuChoice {
    #[inline]
    pub fn all_moves<'py>(
        &self,
        moves: &Bound<'py, PyDict>,
        passing: &Object<'py>,
    ) -> PyResult<Bound<'py, PyTuple>> {
        let Choice { hand, to_beat, rules, wild } = self.0;
        let mut plays = Plays::new();
        gather_plays(hand, to_beat, rules, wild, &mut plays)?;
        let mut listed = SmallVec::<[Object<'py>; 64]>::new();
        for &play in &plays {
            listed.push(move_of(play, rules, wild, moves)?);
        }
        if !to_beat.is_nothing() {
            listed.push(passing.clone());
        }
        PyTuple::new(moves.py(), listed.drain(..))
    }
}

#[pymethods]
impl DoudizhuChoice {
    #[new]
    fn new(
        hand: &Object<'_>,
        to_beat: Option<&Object<'_>>,
        rules: &PyRules,
        wild: &Object<'_>,
    ) -> PyResult<Self> {
        let (rules, wild) = (rules.0, read_wild(Some(wild))?);
        let Counted { counts: hand, suited, .. } = read_counts(hand, wild)?;
        let to_beat = read_to_beat(suited, to_beat, rules, wild)?.to_beat(wild);
        Ok(Self(Choice { hand, to_beat, rules, wild }))
    }

    /// As the position's `legal_moves`, or `None` if there are more than `most`.
    #[pyo3(signature = (moves, passing, most, /))]
    fn legal_moves<'py>(
        &self,
        moves: &Bound<'py, PyDict>,
        passing: &Object<'py>,
        most: Option<usize>,
    ) -> PyResult<Option<Bound<'py, PyTuple>>> {
        let passes = usize::from(!self.0.to_beat.is_nothing());
        if most.is_some_and(|most| most < passes || self.0.has_more_plays_than(most - passes)) {
            return Ok(None);
        }
        self.all_moves(moves, passing).map(Some)
    }

    /// The legal plays of exactly these cards of the hand.
    #[pyo3(signature = (cards, /))]
    fn plays_of<'py>(&self, cards: &Object<'py>) -> PyResult<Vec<Object<'py>>> {
        let Choice { rules, wild, .. } = self.0;
        let plays = self.0.plays_of(read_counts(cards, wild)?.counts);
        plays.into_iter().map(|play| play_object(cards.py(), play, rules, wild)).collect()
    }

    /// Those of the hand's `others` that can join its `chosen` cards in a legal play.
    #[pyo3(signature = (chosen, others, /))]
    fn addable<'py>(
        &self,
        chosen: &Object<'py>,
        others: &Bound<'py, PyTuple>,
    ) -> PyResult<Bound<'py, PyTuple>> {
        let levels = self.0.addable(read_counts(chosen, self.0.wild)?.counts);
        let mut addable = SmallVec::<[_; 32]>::new();
        for card in others.as_slice() {
            if levels.contains(level_of(face_of(card)?.rank())) {
                addable.push(card);
            }
        }
        PyTuple::new(others.py(), addable.drain(..))
    }
}
