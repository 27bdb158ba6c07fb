//! The answer to a rule check.

use cardrules_cards::{Card, CardSet, Face};
use cardrules_rules::doudizhu::{Allowances, Counts, Target};
use cardrules_rules::refusal::Refusal;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use crate::card::tuple_of;
use crate::python::{Lazy, Object, members, native, plain};
use crate::{doudizhu, pasur};

/// The state that was checked, kept so that the message and the options can wait until asked for.
pub enum Checked {
    Doudizhu {
        hand: Counts,
        to_beat: Target,
        rules: Allowances,
    },
    Hokm {
        hand: Box<[Card]>,
        playable: CardSet,
    },
    Pasur {
        card: Option<Face>,
        table: Box<[Card]>,
    },
    /// By a game. `message` and `options` are values, or functions that give them.
    Game {
        reason: Option<Py<PyAny>>,
        message: Py<PyAny>,
        options: Py<PyAny>,
    },
}

/// Whether a move is legal, and if not, why. True when it is.
#[pyclass(frozen, immutable_type, generic, module = "cardrules")]
pub struct Verdict {
    /// A game's refusal has no move and no `Refusal`.
    outcome: Result<Py<PyAny>, Option<Refusal>>,
    checked: Checked,
    options: Lazy<Py<PyTuple>>,
}

impl Verdict {
    #[inline]
    pub fn new(outcome: Result<Object<'_>, Refusal>, checked: Checked) -> Self {
        Self { outcome: outcome.map(Bound::unbind).map_err(Some), checked, options: Lazy::new() }
    }

    fn list_options<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        match (&self.checked, &self.outcome) {
            (
                Checked::Doudizhu { rules, .. },
                Err(Some(Refusal::Ambiguous { cards, readings })),
            ) => doudizhu::plays_of(py, *cards, *readings, *rules),
            (Checked::Doudizhu { hand, to_beat, rules }, _) => {
                Ok(doudizhu::list_plays(py, *hand, to_beat, *rules)?.to_tuple())
            }
            (Checked::Hokm { hand, playable }, _) => {
                tuple_of(py, hand.iter().copied().filter(|card| playable.contains(card.face)))
            }
            (Checked::Pasur { card: Some(card), table }, _) => pasur::options_on(py, *card, table),
            (Checked::Pasur { card: None, .. }, _) => Ok(PyTuple::empty(py)),
            (Checked::Game { options, .. }, _) => Ok(called(options.bind(py))?.cast_into()?),
        }
    }

    fn parts<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        (self.reason(py)?, self.get_move(), self.message(py)?, self.options(py)?).into_pyobject(py)
    }
}

fn called<'py>(value: &Object<'py>) -> PyResult<Object<'py>> {
    if value.is_callable() { value.call0() } else { Ok(value.clone()) }
}

#[pymethods]
impl Verdict {
    #[getter]
    fn ok(&self) -> bool {
        self.outcome.is_ok()
    }

    /// `None` when the move is legal.
    #[getter]
    fn reason(&self, py: Python<'_>) -> PyResult<Option<&Py<PyAny>>> {
        static REASONS: Lazy<Vec<Py<PyAny>>> = Lazy::new();
        let reasons = || members(py, ("cardrules._basics.enums", "Reason"), Refusal::REASONS);
        Ok(match (&self.outcome, &self.checked) {
            (Err(Some(refusal)), _) => Some(&REASONS.get(reasons)?[refusal.reason()]),
            (_, Checked::Game { reason, .. }) => reason.as_ref(),
            _ => None,
        })
    }

    /// What was accepted, as resolved; `None` when the move is refused.
    #[getter]
    fn get_move(&self) -> Option<&Py<PyAny>> {
        self.outcome.as_ref().ok()
    }

    /// A sentence for the player.
    #[getter]
    fn message(&self, py: Python<'_>) -> PyResult<String> {
        Ok(match (&self.outcome, &self.checked) {
            (_, Checked::Game { message, .. }) => called(message.bind(py))?.extract()?,
            (Err(refusal), _) => refusal.iter().map(Refusal::to_string).collect(),
            (Ok(captured), Checked::Pasur { card: Some(card), .. }) => {
                let cards = captured.bind(py).cast::<PyTuple>()?.iter();
                match cards.map(|card| format!(" {card}")).collect::<String>().as_str() {
                    "" => format!("{card} captures nothing and stays on the table."),
                    cards => format!("{card} captures{cards}."),
                }
            }
            (Ok(accepted), _) => format!("{} is legal.", accepted.bind(py).str()?),
        })
    }

    /// What was legal in the state that was checked.
    #[getter]
    fn options(&self, py: Python<'_>) -> PyResult<&Py<PyTuple>> {
        self.options.get(|| Ok(self.list_options(py)?.unbind()))
    }

    /// `ok`, `reason`, `move`, `message` and `options`, ready for JSON.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let fields = PyDict::new(py);
        fields.set_item("ok", self.ok())?;
        for (key, part) in ["reason", "move", "message", "options"].iter().zip(self.parts(py)?) {
            fields.set_item(key, plain(&part)?)?;
        }
        Ok(fields)
    }

    fn __bool__(&self) -> bool {
        self.ok()
    }

    fn __eq__(&self, py: Python<'_>, other: &Self) -> PyResult<bool> {
        self.parts(py)?.eq(other.parts(py)?)
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
        self.parts(py)?.hash()
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let reason = self.reason(py)?.map_or("ok".into(), |reason| reason.bind(py).to_string());
        Ok(format!("<Verdict {reason}: {}>", self.message(py)?))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Object<'py>, Bound<'py, PyTuple>)> {
        Ok((native(py, "make_verdict")?, self.parts(py)?))
    }
}

/// A game's verdict. `message` and `options` may be functions, called on first use.
#[pyfunction]
#[pyo3(signature = (reason, accepted, message, options, /))]
pub fn make_verdict(
    reason: Option<Py<PyAny>>,
    accepted: Py<PyAny>,
    message: Py<PyAny>,
    options: Py<PyAny>,
) -> Verdict {
    let outcome = if reason.is_none() { Ok(accepted) } else { Err(None) };
    Verdict { outcome, checked: Checked::Game { reason, message, options }, options: Lazy::new() }
}
