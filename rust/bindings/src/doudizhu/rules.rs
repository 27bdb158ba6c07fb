//! The `Rules` class, and the `rules=` argument.

use cardrules_rules::doudizhu::{Allowances, MOST_OF_A_RANK, Rules};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyTuple};

use crate::python::{Object, int_between, provided, unknown_name};

#[inline]
pub fn read_rules(rules: Option<&Object<'_>>) -> PyResult<Allowances> {
    rules.map_or(Ok(Allowances::OPEN), given_rules)
}

fn given_rules(rules: &Object<'_>) -> PyResult<Allowances> {
    if let Ok(rules) = rules.cast_exact::<PyRules>() {
        return Ok(rules.get().0);
    }
    let Ok(name) = rules.cast::<PyString>() else {
        return rules_from_fields(rules);
    };
    let preset = name.to_str().ok().and_then(Allowances::preset);
    preset.ok_or_else(|| unknown_name("rules", name, &Allowances::PRESETS.map(|(known, _)| known)))
}

/// Reads a mapping of fields just as a game's options do, and refuses anything else.
#[cold]
fn rules_from_fields(fields: &Object<'_>) -> PyResult<Allowances> {
    Ok(provided(fields.py(), "rules_from_fields")?.call1((fields,))?.cast::<PyRules>()?.get().0)
}

/// Which kickers and wild plays a table allows. The defaults are the "open" preset.
#[pyclass(frozen, immutable_type, eq, hash, name = "Rules", module = "cardrules.doudizhu")]
#[derive(PartialEq, Eq, Hash)]
pub struct PyRules(pub Allowances);

#[pymethods]
impl PyRules {
    #[new]
    #[pyo3(
        signature = (
            *, own_rank=true, both_jokers=true, max_repeat=None, adjacent_trio=true,
            twin_pairs=true, four_with_two=true, mixed_wilds=false
        ),
        text_signature = "(*, own_rank=True, both_jokers=True, max_repeat=4, adjacent_trio=True, \
            twin_pairs=True, four_with_two=True, mixed_wilds=False)"
    )]
    fn new(
        own_rank: bool,
        both_jokers: bool,
        max_repeat: Option<&Object<'_>>,
        adjacent_trio: bool,
        twin_pairs: bool,
        four_with_two: bool,
        mixed_wilds: bool,
    ) -> PyResult<Self> {
        let max_repeat = match max_repeat {
            Some(given) => int_between(given, "max_repeat", 1, MOST_OF_A_RANK.into())? as u8,
            None => MOST_OF_A_RANK,
        };
        let rules = Rules {
            own_rank,
            both_jokers,
            max_repeat,
            adjacent_trio,
            twin_pairs,
            four_with_two,
            mixed_wilds,
        };
        Ok(Self(Allowances::of(rules)))
    }

    /// The rules of a preset: open, classic, douzero, rlcard, openspiel or pagat.
    #[staticmethod]
    fn preset(name: &Object<'_>) -> PyResult<Self> {
        given_rules(name).map(Self)
    }

    /// A plane's single kicker may be the fourth card of one of its trios.
    #[getter]
    fn own_rank(&self) -> bool {
        self.0.rules().own_rank
    }

    /// Both jokers may be single kickers.
    #[getter]
    fn both_jokers(&self) -> bool {
        self.0.rules().both_jokers
    }

    /// The most single kickers of one rank.
    #[getter]
    fn max_repeat(&self) -> u8 {
        self.0.rules().max_repeat
    }

    /// Exactly three single kickers may be of a rank, 3 to A, next to the plane.
    #[getter]
    fn adjacent_trio(&self) -> bool {
        self.0.rules().adjacent_trio
    }

    /// Two kicker pairs may be of one rank.
    #[getter]
    fn twin_pairs(&self) -> bool {
        self.0.rules().twin_pairs
    }

    /// The two `four_two` kinds may be played.
    #[getter]
    fn four_with_two(&self) -> bool {
        self.0.rules().four_with_two
    }

    /// Two or three cards of both wild ranks alone are a pair or a trio of the higher rank.
    #[getter]
    fn mixed_wilds(&self) -> bool {
        self.0.rules().mixed_wilds
    }

    /// The fields, ready for JSON or for `Rules(**fields)`.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let (rules, fields) = (self.0.rules(), PyDict::new(py));
        fields.set_item(intern!(py, "own_rank"), rules.own_rank)?;
        fields.set_item(intern!(py, "both_jokers"), rules.both_jokers)?;
        fields.set_item(intern!(py, "max_repeat"), rules.max_repeat)?;
        fields.set_item(intern!(py, "adjacent_trio"), rules.adjacent_trio)?;
        fields.set_item(intern!(py, "twin_pairs"), rules.twin_pairs)?;
        fields.set_item(intern!(py, "four_with_two"), rules.four_with_two)?;
        fields.set_item(intern!(py, "mixed_wilds"), rules.mixed_wilds)?;
        Ok(fields)
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        if let Some(name) = self.0.preset_name() {
            return Ok(format!("Rules.preset('{name}')"));
        }
        let fields = self.to_dict(py)?.into_iter().map(|(name, value)| format!("{name}={value}"));
        Ok(format!("Rules({})", fields.collect::<Vec<_>>().join(", ")))
    }

    fn __getnewargs_ex__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        (PyTuple::empty(py), self.to_dict(py)?).into_pyobject(py)
    }
}
