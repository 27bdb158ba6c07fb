//! The `Position` class: a round's card play, for a search that is written in Python.

use cardrules_rules::refusal::Refusal;
use cardrules_rules::sentence::Sentence;
use cardrules_rules::{MOST_SEATS, Position};
use pyo3::prelude::*;
use pyo3::types::{PyTuple, PyType};
use smallvec::SmallVec;

use crate::python::{ENUMS_MODULE, Object, members, wrong_type};
use crate::sentence::sentence_object;
use crate::verdict::make_verdict;

pyo3::import_exception!(cardrules._basics.errors, IllegalMove);

/// Why a position does not make a move.
pub struct Refused {
    /// The value of a member of Python's `Reason`.
    pub reason: &'static str,
    pub sentence: Sentence,
}

impl Refused {
    pub fn by(refusal: impl Refusal) -> Self {
        Self { reason: refusal.reason().name(), sentence: refusal.sentence() }
    }

    /// For a bid, a call or a claim.
    pub fn not_card_play() -> Self {
        Self { reason: "invalid_move", sentence: Sentence::new("invalid_move.not_card_play") }
    }
}

/// What a `Position` of any game tells, whatever its moves are.
pub trait AnyPosition {
    fn to_move(&self) -> Option<usize>;

    /// What each seat scores. `None` until the round is over.
    fn final_points(&self) -> Option<SmallVec<[i32; MOST_SEATS]>>;
}

impl<P: Position> AnyPosition for P {
    fn to_move(&self) -> Option<usize> {
        Position::to_move(self)
    }

    fn final_points(&self) -> Option<SmallVec<[i32; MOST_SEATS]>> {
        Position::to_move(self).is_none().then(|| self.points()[..self.seats()].into())
    }
}

/// One game's position, with what turns its moves into Python's and back.
pub trait Searchable: Send + Sync {
    fn position(&self) -> &dyn AnyPosition;

    /// The round is not over.
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>>;

    /// The round is not over, and `given` is of the game's own class. A refusal changes nothing.
    fn play(&mut self, given: &Object<'_>) -> PyResult<Result<(), Refused>>;

    fn copy(&self, py: Python<'_>) -> Box<dyn Searchable>;
}

/// A round's card play with every card in it, for a search. `Game.position` gives one.
///
/// It keeps no history and tells no events. Unlike a game, it is for one thread at a time.
#[pyclass(immutable_type, generic, name = "Position", module = "cardrules")]
pub struct PyPosition {
    game: Box<dyn Searchable>,
    move_type: Py<PyType>,
}

impl PyPosition {
    /// `any_move` tells the class of the game's moves.
    pub fn new(game: impl Searchable + 'static, any_move: &Object<'_>) -> Self {
        Self { game: Box::new(game), move_type: any_move.get_type().unbind() }
    }
}

#[pymethods]
impl PyPosition {
    /// The seat to move, or `None` once the round is over.
    #[getter]
    fn to_move(&self) -> Option<usize> {
        self.game.position().to_move()
    }

    /// What each seat scores, or `None` until the round is over.
    #[getter]
    fn points<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyTuple>>> {
        self.game.position().final_points().map(|points| PyTuple::new(py, points)).transpose()
    }

    /// The moves of the seat to move, in the game's order.
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        if self.to_move().is_some() { self.game.legal_moves(py) } else { Ok(PyTuple::empty(py)) }
    }

    /// Makes one of the game's `Move`s, or raises `IllegalMove` and changes nothing.
    #[pyo3(signature = (r#move, /))]
    fn play(&mut self, r#move: &Object<'_>) -> PyResult<()> {
        let py = r#move.py();
        if !r#move.is_exact_instance(self.move_type.bind(py)) {
            return Err(wrong_type("a position takes a Move of its own game", r#move));
        }
        let outcome = match self.to_move() {
            Some(_) => self.game.play(r#move)?,
            None => {
                Err(Refused { reason: "game_over", sentence: Sentence::new("game_over.round") })
            }
        };
        let Err(Refused { reason, sentence }) = outcome else { return Ok(()) };
        let reason = members(py, ENUMS_MODULE, "Reason", [reason])?.pop();
        let (sentence, options) = (sentence_object(py, sentence)?, self.legal_moves(py)?);
        let verdict =
            make_verdict(reason, py.None(), sentence.unbind(), options.into_any().unbind());
        Err(IllegalMove::new_err((Py::new(py, verdict)?,)))
    }

    /// A position that goes on independently of this one.
    fn copy(&self, py: Python<'_>) -> Self {
        Self { game: self.game.copy(py), move_type: self.move_type.clone_ref(py) }
    }

    fn __copy__(&self, py: Python<'_>) -> Self {
        self.copy(py)
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, py: Python<'_>, _memo: &Object<'_>) -> Self {
        self.copy(py)
    }

    fn __repr__(&self) -> String {
        match self.to_move() {
            Some(seat) => format!("<Position: seat {seat} to move>"),
            None => "<Position: over>".into(),
        }
    }
}
