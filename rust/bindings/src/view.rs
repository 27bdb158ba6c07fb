//! Reads the numbers of a view, which may have been made by hand and hold anything.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::python::Object;

/// The error for a view that no game could have made.
pub fn unfit() -> PyErr {
    PyValueError::new_err("the view's cards and history do not fit together")
}

pub fn number_in_view<T: TryFrom<i64>>(number: i64) -> PyResult<T> {
    T::try_from(number).map_err(|_| unfit())
}

pub fn seat_in_view(seat: i64, seats: usize) -> PyResult<usize> {
    usize::try_from(seat).ok().filter(|&seat| seat < seats).ok_or_else(unfit)
}

/// A seat or a count. A negative or huge one is a view that does not fit, not an overflow.
pub fn count_in_view(number: &Object<'_>) -> PyResult<usize> {
    number.extract().map_err(|_| unfit())
}
