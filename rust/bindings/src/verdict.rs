//! The `Verdict` class: the answer to a rule check or to a game's `check`.

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyTuple, PyType};
use smallbox::space::S8;
use smallbox::{SmallBox, smallbox};

use crate::explanation::{CheckedState, Explanation, OfCheck, ReadyMade};
use crate::json::MaxMoves;
use crate::python::{Lazy, Object, native, provided, pydantic_schema};

/// Whether a move is legal, and if not, why. It is true when the move is legal.
// Most are dropped at once, and using their memory again takes a twentieth off a check.
#[pyclass(frozen, immutable_type, generic, freelist = 8, module = "cardrules")]
pub struct Verdict {
    accepted: Option<Py<PyAny>>,
    /// Held in place, so that a check pays for no allocation.
    explanation: SmallBox<dyn Explanation, S8>,
    options: Lazy<Py<PyTuple>>,
}

impl Verdict {
    /// The verdict of a rule check on `state`.
    #[inline(always)]
    pub fn of_check<'py, State: CheckedState>(
        py: Python<'py>,
        outcome: Result<Object<'py>, State::Refusal>,
        state: State,
    ) -> PyResult<Bound<'py, Self>> {
        let verdict = match outcome {
            Ok(accepted) => {
                Self::explained(Some(accepted.unbind()), OfCheck { state, refusal: None })
            }
            Err(refusal) => Self::explained(None, OfCheck { state, refusal: Some(refusal) }),
        };
        Bound::new(py, verdict)
    }

    #[inline(always)]
    fn explained(accepted: Option<Py<PyAny>>, explanation: impl Explanation + 'static) -> Self {
        Self { accepted, explanation: smallbox!(explanation), options: Lazy::new() }
    }

    /// What equality and the hash go by.
    fn identity<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        (self.reason(py)?, self.get_move(), self.message(py)?, self.options(py)?).into_pyobject(py)
    }
}

fn plain<'py>(value: &Object<'py>) -> PyResult<Object<'py>> {
    static PLAIN: Lazy<Py<PyAny>> = Lazy::new();
    PLAIN.get(|| Ok(provided(value.py(), "plain")?.unbind()))?.bind(value.py()).call1((value,))
}

fn or_none<'py>(py: Python<'py>, value: Option<&Py<PyAny>>) -> Object<'py> {
    value.map_or_else(|| py.None(), |value| value.clone_ref(py)).into_bound(py)
}

#[pymethods]
impl Verdict {
    /// Whether the move is legal.
    #[getter]
    fn ok(&self) -> bool {
        self.accepted.is_some()
    }

    /// Why the move is refused, or `None` when it is legal.
    #[getter]
    fn reason(&self, py: Python<'_>) -> PyResult<Option<&Py<PyAny>>> {
        self.explanation.reason(py)
    }

    /// What was accepted, as resolved, or `None` when the move is refused.
    #[getter]
    fn get_move(&self) -> Option<&Py<PyAny>> {
        self.accepted.as_ref()
    }

    /// The message as data: its key in the catalogue, and its parameters.
    #[getter(_sentence)]
    fn sentence<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.explanation.sentence(&or_none(py, self.get_move()))
    }

    /// A sentence for the player.
    #[getter]
    fn message<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyString>> {
        self.sentence(py)?.str()
    }

    /// What the message is made from, ready for JSON, as in `{"card": "Ks", "suit": "h"}`.
    #[getter]
    fn details<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        plain(&self.sentence(py)?.getattr(intern!(py, "details"))?)
    }

    /// What was legal in the state that was checked.
    #[getter]
    fn options(&self, py: Python<'_>) -> PyResult<&Py<PyTuple>> {
        self.options.get(|| Ok(self.explanation.options(py)?.unbind()))
    }

    /// The options, or `None` if they are more than `most`.
    #[pyo3(name = "_moves_up_to", signature = (most, /))]
    fn moves_up_to(&self, py: Python<'_>, most: Option<usize>) -> PyResult<Option<&Py<PyTuple>>> {
        if self.explanation.has_more_options_than(py, most)? {
            return Ok(None);
        }
        let options = self.options(py)?;
        Ok(most.is_none_or(|most| options.bind(py).len() <= most).then_some(options))
    }

    /// `ok`, `reason`, `move`, `message` and `options`, ready for JSON.
    ///
    /// More options than `max_moves` are written as `None`. With `None` they are always listed.
    #[pyo3(signature = (*, max_moves=MaxMoves::USUAL), text_signature = "($self, *, max_moves=1000)")]
    fn to_dict<'py>(&self, py: Python<'py>, max_moves: MaxMoves) -> PyResult<Bound<'py, PyDict>> {
        let options = self.moves_up_to(py, max_moves.0)?.map(Py::as_any);
        let fields = PyDict::new(py);
        fields.set_item(intern!(py, "ok"), self.ok())?;
        fields.set_item(intern!(py, "reason"), plain(&or_none(py, self.reason(py)?))?)?;
        fields.set_item(intern!(py, "move"), plain(&or_none(py, self.get_move()))?)?;
        fields.set_item(intern!(py, "message"), self.message(py)?)?;
        fields.set_item(intern!(py, "options"), plain(&or_none(py, options))?)?;
        Ok(fields)
    }

    fn __bool__(&self) -> bool {
        self.ok()
    }

    fn __eq__(&self, py: Python<'_>, other: &Self) -> PyResult<bool> {
        self.identity(py)?.eq(other.identity(py)?)
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
        self.identity(py)?.hash()
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let reason = self.reason(py)?.map_or("ok".into(), |reason| reason.bind(py).to_string());
        Ok(format!("<Verdict {reason}: {}>", self.message(py)?))
    }

    #[classmethod]
    #[pyo3(signature = (hint, handler, /))]
    fn __get_pydantic_core_schema__<'py>(
        _class: &Bound<'py, PyType>,
        hint: &Object<'py>,
        handler: &Object<'py>,
    ) -> PyResult<Object<'py>> {
        pydantic_schema(hint, handler)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let options = self.moves_up_to(py, None)?;
        let arguments = (self.reason(py)?, self.get_move(), self.sentence(py)?, options);
        (native(py, "make_verdict")?, arguments).into_pyobject(py)
    }
}

/// A game's verdict. It accepts the move when `reason` is `None`.
#[pyfunction]
#[pyo3(signature = (reason, accepted, sentence, options, /))]
pub fn make_verdict(
    reason: Option<Py<PyAny>>,
    accepted: Py<PyAny>,
    sentence: Py<PyAny>,
    options: Py<PyAny>,
) -> Verdict {
    let accepted = if reason.is_none() { Some(accepted) } else { None };
    Verdict::explained(accepted, ReadyMade { reason, sentence, options })
}
