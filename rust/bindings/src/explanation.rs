//! What a verdict keeps so that its reason, sentence and options can wait until asked for.

use cardrules_rules::refusal::{Reason, Refusal};
use cardrules_rules::sentence::Sentence;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::python::{ENUMS_MODULE, Lazy, Object, members};
use crate::sentence::sentence_object;

/// The parts of a verdict that are made on demand.
pub trait Explanation: Send + Sync {
    /// The member of Python's `Reason`, if the move was refused.
    fn reason(&self, py: Python<'_>) -> PyResult<Option<&Py<PyAny>>>;

    /// `accepted` is the verdict's move, which is Python's `None` for a refusal.
    fn sentence<'py>(&self, accepted: &Object<'py>) -> PyResult<Object<'py>>;

    fn options<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>>;

    /// Whether the options are known, without being listed, to be more than `most`.
    fn has_more_options_than(&self, _: Python<'_>, _most: Option<usize>) -> PyResult<bool> {
        Ok(false)
    }
}

/// The state that a rule check was given. Each check has its own.
pub trait CheckedState: Send + Sync + 'static {
    type Refusal: Refusal + Send + Sync;

    /// What was legal in this state.
    fn options<'py>(
        &self,
        py: Python<'py>,
        refusal: Option<&Self::Refusal>,
    ) -> PyResult<Bound<'py, PyTuple>>;

    /// What to tell the player about a move that was accepted.
    fn acceptance(&self, accepted: &Object<'_>) -> PyResult<Sentence> {
        is_legal(accepted)
    }
}

pub fn is_legal(accepted: &Object<'_>) -> PyResult<Sentence> {
    Ok(Sentence::new("legal").with("move", accepted.str()?.to_str()?))
}

/// The explanation of a rule check.
pub struct OfCheck<State: CheckedState> {
    pub state: State,
    pub refusal: Option<State::Refusal>,
}

impl<State: CheckedState> Explanation for OfCheck<State> {
    fn reason(&self, py: Python<'_>) -> PyResult<Option<&Py<PyAny>>> {
        self.refusal.as_ref().map(|refusal| reason_member(py, refusal.reason())).transpose()
    }

    fn sentence<'py>(&self, accepted: &Object<'py>) -> PyResult<Object<'py>> {
        let sentence = match &self.refusal {
            Some(refusal) => refusal.sentence(),
            None => self.state.acceptance(accepted)?,
        };
        sentence_object(accepted.py(), sentence)
    }

    fn options<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        self.state.options(py, self.refusal.as_ref())
    }
}

#[inline]
fn reason_member(py: Python<'_>, reason: Reason) -> PyResult<&'static Py<PyAny>> {
    static REASONS: Lazy<Vec<Py<PyAny>>> = Lazy::new();
    let reasons =
        REASONS.get(|| members(py, ENUMS_MODULE, "Reason", Reason::ALL.map(Reason::name)))?;
    Ok(&reasons[reason as usize])
}

/// An explanation whose parts Python has already made: a game's, or a pickle's.
pub struct ReadyMade {
    pub reason: Option<Py<PyAny>>,
    pub sentence: Py<PyAny>,
    /// A tuple, the engine's `LaterMoves`, or `None` if they were left out of its JSON.
    pub options: Py<PyAny>,
}

impl ReadyMade {
    fn options_up_to<'py>(
        &self,
        py: Python<'py>,
        most: Option<usize>,
    ) -> PyResult<Option<Bound<'py, PyTuple>>> {
        let mut options = self.options.bind(py).clone();
        if !options.is_none() && !options.is_instance_of::<PyTuple>() {
            options = options.call_method1(intern!(py, "up_to"), (most,))?;
        }
        Ok(options.cast_into().ok())
    }
}

impl Explanation for ReadyMade {
    fn reason(&self, _: Python<'_>) -> PyResult<Option<&Py<PyAny>>> {
        Ok(self.reason.as_ref())
    }

    fn sentence<'py>(&self, accepted: &Object<'py>) -> PyResult<Object<'py>> {
        Ok(self.sentence.bind(accepted.py()).clone())
    }

    fn options<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        Ok(self.options_up_to(py, None)?.unwrap_or_else(|| PyTuple::empty(py)))
    }

    fn has_more_options_than(&self, py: Python<'_>, most: Option<usize>) -> PyResult<bool> {
        Ok(self.options_up_to(py, most)?.is_none())
    }
}
