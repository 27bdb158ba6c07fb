//! DouDizhu behind the `Position` class.

use cardrules_rules::doudizhu::{
    Board, Counts, Declared, GivenCards, Play, Position, Selection, Target, check_play,
};
use cardrules_rules::sentence::Sentence;
use cardrules_rules::{MOST_SEATS, Position as _};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use super::position::legal_moves_in;
use crate::doudizhu::PyPlay;
use crate::python::Object;
use crate::search::{Refused, Searchable};

pub struct DoudizhuForSearch {
    pub position: Position,
    /// The cards of the last play, which a refusal may name.
    pub last_cards: Counts,
    /// The `Move` of each `Play`.
    pub moves: Py<PyDict>,
    pub passing: Py<PyAny>,
}

impl DoudizhuForSearch {
    /// The play may come from another table, so it is read again under this one's rules.
    fn judge(&self, object: &PyPlay) -> Result<Play, Refused> {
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
    fn to_move(&self) -> Option<usize> {
        self.position.to_move()
    }

    fn seats(&self) -> usize {
        self.position.seats()
    }

    fn points(&self) -> [i32; MOST_SEATS] {
        self.position.points()
    }

    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        legal_moves_in(&self.position, self.moves.bind(py), self.passing.bind(py))
    }

    fn play(&mut self, given: &Object<'_>) -> PyResult<Result<(), Refused>> {
        let py = given.py();
        let turn = if given.is(&self.passing) {
            Ok(None)
        } else if let Ok(object) = given.getattr(intern!(py, "play"))?.cast_exact::<PyPlay>() {
            self.judge(object.get()).map(Some)
        } else if given.eq(&self.passing)? {
            Ok(None)
        } else {
            Err(Refused::not_card_play())
        };
        Ok(turn.and_then(|turn| {
            match turn {
                Some(play) => self.last_cards = play.cards,
                None if self.position.board.is_lead() => {
                    return Err(Refused {
                        reason: "must_lead",
                        sentence: Sentence::new("must_lead"),
                    });
                }
                None => {}
            }
            self.position.play_unchecked(turn);
            Ok(())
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
