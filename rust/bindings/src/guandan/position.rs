//! The position that a Python round of Guandan makes its plays on, and that a search is given.

use cardrules_rules::Position as _;
use cardrules_rules::guandan::{
    self, Cards, HAND_SIZE, Hand, Play, Position, SEATS, Selection, ToBeat, side_of,
};
use cardrules_rules::sentence::Sentence;
use pyo3::exceptions::PyValueError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::input::{read_cards, read_level};
use super::play::{PyPlay, play_object};
use super::standing::GuandanStanding;
use crate::python::Object;
use crate::search::{AnyPosition, PyPosition, Refused, Searchable};
use crate::view::{seat_in_view, unfit};

/// A round's card play, from the first lead.
#[pyclass(immutable_type, module = "cardrules._native")]
pub struct GuandanPosition(Position);

#[pymethods]
impl GuandanPosition {
    #[new]
    #[pyo3(signature = (standing, *, level, leader, hands))]
    fn new(
        standing: &GuandanStanding,
        level: &Object<'_>,
        leader: i64,
        hands: [Object<'_>; SEATS],
    ) -> PyResult<Self> {
        let mut held = [Cards::EMPTY; SEATS];
        for (cards, hand) in held.iter_mut().zip(&hands) {
            *cards = Some(read_cards(hand)?)
                .filter(|cards| cards.len() == HAND_SIZE)
                .ok_or_else(unfit)?;
        }
        Ok(Self(Position::opening(
            read_level(level)?,
            standing.standing,
            seat_in_view(leader, SEATS)?,
            held,
        )))
    }

    /// A copy for a search. `move_of` makes the `Move` of a `Play`.
    #[pyo3(signature = (move_of, passing, /))]
    fn for_search(&self, move_of: Py<PyAny>, passing: &Object<'_>) -> PyPosition {
        PyPosition::new(
            ForSearch { position: self.0, move_of, passing: passing.clone().unbind() },
            passing,
        )
    }

    /// Makes a play that was judged legal, or with `None` a pass. It gives the next seat, and
    /// whether that leads.
    #[pyo3(signature = (play, /))]
    fn play(&mut self, play: Option<&PyPlay>) -> PyResult<(Option<usize>, bool)> {
        let made = play.map(|object| object.play);
        let seat =
            self.0.table.to_move().ok_or_else(|| PyValueError::new_err("the round is over"))?;
        if made.is_some_and(|play| play.cards.len() > self.0.table.hand_sizes[seat]) {
            return Err(unfit());
        }
        self.0.play_unchecked(made);
        Ok((self.0.table.to_move(), self.0.to_beat.is_none()))
    }

    /// By seat, once the round is over: its points, and how often its side has now failed at the ace.
    fn score<'py>(&self, py: Python<'py>) -> PyResult<[Bound<'py, PyTuple>; 2]> {
        let score = self.0.score().ok_or_else(|| PyValueError::new_err("the round is not over"))?;
        let failures = (0..SEATS).map(|seat| score.ace_failures[side_of(seat)]);
        Ok([PyTuple::new(py, score.points)?, PyTuple::new(py, failures)?])
    }

    /// An independent position.
    fn __copy__(&self) -> Self {
        Self(self.0)
    }
}

struct ForSearch {
    position: Position,
    move_of: Py<PyAny>,
    passing: Py<PyAny>,
}

impl ForSearch {
    fn judge(&self, given: &Object<'_>) -> PyResult<Result<Option<Play>, Refused>> {
        let (py, Position { level, table, hands, to_beat, .. }) = (given.py(), &self.position);
        if given.getattr(intern!(py, "kind"))?.eq(intern!(py, "pass"))? {
            let must_lead =
                || Refused { reason: "must_lead", sentence: Sentence::new("must_lead") };
            return Ok(to_beat.map(|_| None).ok_or_else(must_lead));
        }
        let Ok(object) = given.getattr(intern!(py, "play"))?.cast_into_exact::<PyPlay>() else {
            return Ok(Err(Refused::not_card_play()));
        };
        let (hand, chosen) =
            (Hand::of(hands[table.turn]), Selection::of(object.get().play, object.get().level));
        Ok(guandan::check_play(&hand, &chosen, &ToBeat::of(*to_beat), *level)
            .map(Some)
            .map_err(Refused::by))
    }
}

impl Searchable for ForSearch {
    fn position(&self) -> &dyn AnyPosition {
        &self.position
    }

    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let mut listed = Vec::new();
        self.position.for_each_move(|made| listed.push(made));
        let moves = listed.into_iter().map(|made| match made {
            Some(play) => self.move_of.call1(py, (play_object(py, play, self.position.level)?,)),
            None => Ok(self.passing.clone_ref(py)),
        });
        PyTuple::new(py, moves.collect::<PyResult<Vec<_>>>()?)
    }

    fn play(&mut self, given: &Object<'_>) -> PyResult<Result<(), Refused>> {
        Ok(self.judge(given)?.map(|made| self.position.play_unchecked(made)))
    }

    fn copy(&self, py: Python<'_>) -> Box<dyn Searchable> {
        Box::new(Self {
            move_of: self.move_of.clone_ref(py),
            passing: self.passing.clone_ref(py),
            ..*self
        })
    }
}
