//! The argument `max_moves`.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyInt;

use crate::python::integer;

/// The longest list of moves that is written out. `None` is no limit.
#[derive(Clone, Copy)]
pub struct MaxMoves(pub Option<usize>);

impl MaxMoves {
    pub const USUAL: Self = Self(Some(1000));
}

impl<'py> FromPyObject<'_, 'py> for MaxMoves {
    type Error = PyErr;

    fn extract(given: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        if given.is_none() {
            return Ok(Self(None));
        }
        let number = match given.cast_exact::<PyInt>() {
            Ok(number) => number.to_owned(),
            Err(_) => integer(&given, "max_moves must be an int or None")?,
        };
        match number.extract() {
            Ok(most) => Ok(Self(Some(most))),
            Err(_) if number.gt(0)? => Ok(Self(None)),
            Err(_) => Err(PyValueError::new_err("max_moves cannot be negative")),
        }
    }
}

/// Checks the argument `max_moves`.
#[pyfunction]
#[pyo3(signature = (given, /))]
pub fn read_max_moves(given: MaxMoves) -> Option<usize> {
    given.0
}
