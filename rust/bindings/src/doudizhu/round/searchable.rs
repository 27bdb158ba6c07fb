//! DouDizhu behind the `Position` class.

use cardrules_rules::Position as _;
use cardrules_rules::doudizhu::{
    Board, Counts, Declared, GivenCards, Play, Position, Selection, Target, Turn, check_play,
};
use cardrules_rules::sentence::Sentence;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use super::position::legal_moves_in;
use crate::doudizhu::PyPlay;
use crate::python::Object;
use crate::search::{AnyPosition, Refused, Searchable};

pub struct DoudizhuForSearch {
    pub position: Position,
    /// The cards of the last play, which a refusal may name.
    pub last_cards: Counts,
    /// The `Move` of each `Play`.
    pub moves: Py<PyDict>,
    pub passing: Py<PyAny>,
}

impl DoudizhuForSearch {
    fn judge(&self, given: &Object<'_>) -> PyResult<Result<Turn, Refused>> {
        if given.is(&self.passing) {
            return Ok(self.judge_pass());
        }
        if let Ok(object) = given.getattr(intern!(given.py(), "play"))?.cast_exact::<PyPlay>() {
            return Ok(self.judge_play(object.get()).map(Some));
        }
        Ok(if given.eq(&self.passing)? { self.judge_pass() } else { Err(Refused::not_card_play()) })
    }

    fn judge_pass(&self) -> Result<Turn, Refused> {
        if self.position.board.is_lead() {
            return Err(Refused { reason: "must_lead", sentence: Sentence::new("must_lead") });
        }
        Ok(None)
    }

    /// The play may come from another table, so it is read again under this one's rules.
    fn judge_play(&self, object: &PyPlay) -> Result<Play, Refused> {
        let Board { to_beat, rules, wild, .. } = self.position.board;
        let hand = Selection::of(self.position.hand(), None);
        let chosen = Selection::of(object.play.cards, Some(Declared::by(object.play, object.wild)));
        let cards = if to_beat.is_nothing() { Counts::NONE } else { self.last_cards };
        let [hand, chosen] = [&hand, &chosen].map(GivenCards::without_ids);
        check_play(hand, chosen, &Target { cards, readings: to_beat.readings }, rules, wild)
            .map_err(Refused::by)
    }
}

impl Searchable for DoudizhuForSearch {
    fn position(&self) -> &dyn AnyPosition {
        &self.position
    }

    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        legal_moves_in(&self.position, self.moves.bind(py), self.passing.bind(py))
    }

    fn play(&mut self, given: &Object<'_>) -> PyResult<Result<(), Refused>> {
        Ok(self.judge(given)?.map(|turn| {
            self.last_cards = turn.map_or(self.last_cards, |play| play.cards);
            self.position.play_unchecked(turn);
        }))
    }

    fn copy(&self, py: Python<'_>) -> Box<dyn Searchable> {
        Box::new(Self {
            moves: self.moves.clone_ref(py),
            passing: self.passing.clone_ref(py),
            ..*self
        })
    }
}
