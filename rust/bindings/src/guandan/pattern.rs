//! Guandan's `Pattern` class, and the prebuilt patterns.

use cardrules_rules::guandan::{Kind, Pattern, WEIGHTS};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::python::{Lazy, Object, int_between, unknown_name, wrong_type};

#[inline]
pub fn pattern_object(py: Python<'_>, pattern: Pattern) -> PyResult<&'static Py<PyPattern>> {
    static OBJECTS: Lazy<Vec<Py<PyPattern>>> = Lazy::new();
    let objects = OBJECTS.get(|| {
        let all =
            Kind::all().flat_map(|kind| (0..WEIGHTS).map(move |weight| Pattern { kind, weight }));
        all.map(|pattern| Py::new(py, PyPattern(pattern))).collect()
    })?;
    Ok(&objects[pattern.kind.index() * usize::from(WEIGHTS) + usize::from(pattern.weight)])
}

/// One reading of some cards: a kind and a weight.
#[pyclass(frozen, immutable_type, eq, hash, name = "Pattern", module = "cardrules.guandan")]
#[derive(PartialEq, Eq, Hash)]
pub struct PyPattern(pub Pattern);

#[pymethods]
impl PyPattern {
    #[new]
    fn new(kind: &Object<'_>, weight: &Object<'_>) -> PyResult<Self> {
        let name = kind.cast::<PyString>().map_err(|_| wrong_type("kind must be text", kind))?;
        let kind = Kind::named(&name.to_string_lossy()).ok_or_else(|| {
            unknown_name("kind", name, &Kind::all().map(Kind::name).collect::<Vec<_>>())
        })?;
        let weight = int_between(weight, "weight", 0, i64::from(kind.weights()) - 1)? as u8;
        Ok(Self(Pattern { kind, weight }))
    }

    #[classattr]
    fn __match_args__() -> (&'static str, &'static str) {
        ("kind", "weight")
    }

    /// The shape of the play, such as "full_house".
    #[getter]
    fn kind(&self) -> &'static str {
        self.0.kind.name()
    }

    /// Its strength within its kind, from 0.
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
