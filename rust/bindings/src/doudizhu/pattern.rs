//! The `Pattern` class, and the prebuilt patterns.

use cardrules_rules::doudizhu::{Kind, LEVELS, Pattern};
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};

use crate::python::{Lazy, Object, int_between, members, unknown_name, wrong_type};

/// Each pattern alone in a tuple: the whole result of nearly every lookup.
#[inline]
pub fn alone(py: Python<'_>, pattern: Pattern) -> PyResult<&Bound<'_, PyTuple>> {
    static TUPLES: Lazy<Vec<Py<PyTuple>>> = Lazy::new();
    let tuples = TUPLES.get(|| {
        let all =
            Kind::all().flat_map(|kind| (0..LEVELS).map(move |weight| Pattern { kind, weight }));
        all.map(|pattern| Ok(PyTuple::new(py, [PyPattern(pattern)])?.unbind())).collect()
    })?;
    Ok(tuples[pattern.kind.index() * usize::from(LEVELS) + usize::from(pattern.weight)].bind(py))
}

pub fn pattern_object(py: Python<'_>, pattern: Pattern) -> PyResult<Object<'_>> {
    alone(py, pattern)?.get_item(0)
}

/// One reading of some cards: a kind, and the place of its body's lowest rank (3 is 0).
#[pyclass(frozen, immutable_type, eq, hash, name = "Pattern", module = "cardrules.doudizhu")]
#[derive(PartialEq, Eq, Hash)]
pub struct PyPattern(pub Pattern);

#[pymethods]
impl PyPattern {
    #[new]
    fn new(kind: &Object<'_>, weight: &Object<'_>) -> PyResult<Self> {
        let name = kind.cast::<PyString>().map_err(|_| wrong_type("kind must be a Kind", kind))?;
        let kind = Kind::named(&name.to_string_lossy()).ok_or_else(|| {
            unknown_name("kind", name, &Kind::all().map(Kind::name).collect::<Vec<_>>())
        })?;
        let weights = kind.weights();
        let (least, count) = (i64::from(weights.lowest()), weights.len() as i64);
        let weight = int_between(weight, "weight", least, least + count - 1)? as u8;
        Ok(Self(Pattern { kind, weight }))
    }

    #[classattr]
    fn __match_args__() -> (&'static str, &'static str) {
        ("kind", "weight")
    }

    /// The shape of the play, such as a trio with a pair.
    #[getter]
    fn kind(&self, py: Python<'_>) -> PyResult<&'static Py<PyAny>> {
        static KINDS: Lazy<Vec<Py<PyAny>>> = Lazy::new();
        let names = Kind::all().map(Kind::name);
        let kinds = KINDS.get(|| members(py, "cardrules._basics.kinds", "Kind", names))?;
        Ok(&kinds[self.0.kind.index()])
    }

    /// The place of the body's lowest rank, from 0 for the 3. Within a kind, the higher wins.
    #[getter]
    fn weight(&self) -> u8 {
        self.0.weight
    }

    fn __repr__(&self) -> String {
        format!("Pattern('{}', {})", self.0.kind.name(), self.0.weight)
    }

    fn __getnewargs__(&self) -> (&'static str, u8) {
        (self.0.kind.name(), self.0.weight)
    }
}
