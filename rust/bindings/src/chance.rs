//! A round's chance apart from the deal. Each outcome is kept, so that a record needs no seed.

use cardrules_cards::shuffle::{Stream, Words, derive_key};
use pyo3::exceptions::PyValueError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes, PyList};

use crate::python::Object;
use crate::sequence::{snapshot, write_back};

/// A seeded shuffler that adds each order to `drawn`, with a byte for each item.
///
/// Where `script` has an order of the right size at that point, it is given in place of the seed's.
#[pyclass(immutable_type, module = "cardrules._native")]
pub struct Chance {
    stream: Stream,
    script: Py<PyBytes>,
    drawn: Py<PyByteArray>,
}

#[pymethods]
impl Chance {
    #[new]
    fn new(seed: &[u8], script: Py<PyBytes>, drawn: Py<PyByteArray>) -> Self {
        Self { stream: Stream::new(derive_key("bytes", seed)), script, drawn }
    }

    /// Shuffles a mutable sequence in place.
    #[pyo3(signature = (items, /))]
    fn shuffle(&mut self, items: &Object<'_>) -> PyResult<()> {
        let (py, list) = (items.py(), items.cast_exact::<PyList>());
        let before = list.map_or_else(|_| snapshot(items), |list| Ok(list.iter().collect()))?;
        let mut order: Vec<u8> = (0..=u8::MAX).take(before.len()).collect();
        if order.len() < before.len() {
            return Err(PyValueError::new_err("chance shuffles at most 256 items"));
        }
        let (drawn, script) = (self.drawn.bind(py), self.script.as_bytes(py));
        match script.get(drawn.len()..drawn.len() + order.len()) {
            Some(fixed) if order.iter().all(|place| fixed.contains(place)) => order = fixed.into(),
            _ => self.stream.shuffle(&mut order),
        }
        drawn.call_method1(intern!(py, "extend"), (&order,))?;
        write_back(items, &before, &order.into_iter().map(usize::from).collect::<Vec<_>>())
    }
}
