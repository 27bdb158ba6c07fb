//! Makes scalars, cards and plays ready for JSON. Every other object is left to Python.

use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyFloat, PyInt, PyList, PyString, PyTuple};
use smallvec::SmallVec;

use crate::card::{PyCard, deck};
use crate::doudizhu::PyPlay;
use crate::python::Object;

/// Deeper tuples are left to Python, which guards its stack.
const MAX_DEPTH: usize = 8;

/// A scalar, card, rank, suit or `Play`, or tuples of them, as JSON. Else `NotImplemented`.
#[pyfunction]
#[pyo3(signature = (value, /))]
pub fn plain_cards<'py>(value: &Object<'py>) -> PyResult<Object<'py>> {
    Ok(convert(value, 0)?.unwrap_or_else(|| value.py().NotImplemented().into_bound(value.py())))
}

/// Copies each named field to `into`, as `plain_cards` gives it. It returns the names of those
/// that it had to copy as they were.
#[pyfunction]
pub fn copy_fields<'py>(
    instance: &Object<'py>,
    names: &Bound<'py, PyTuple>,
    into: &Bound<'py, PyDict>,
) -> PyResult<Bound<'py, PyTuple>> {
    let mut left = SmallVec::<[_; 8]>::new();
    for name in names.iter_borrowed() {
        let field = instance.getattr(name.cast::<PyString>()?)?;
        let converted = convert(&field, 0)?;
        left.extend(converted.is_none().then_some(name));
        into.set_item(name, converted.unwrap_or(field))?;
    }
    PyTuple::new(instance.py(), &left)
}

#[inline]
fn convert<'py>(value: &Object<'py>, depth: usize) -> PyResult<Option<Object<'py>>> {
    let py = value.py();
    if let Ok(card) = value.cast_exact::<PyCard>() {
        return Ok(Some(deck(py)?.card_text(card.get().0.face).bind(py).clone().into_any()));
    }
    let is_scalar = value.is_exact_instance_of::<PyInt>()
        || value.is_none()
        || value.is_exact_instance_of::<PyString>()
        || value.is_exact_instance_of::<PyBool>()
        || value.is_exact_instance_of::<PyFloat>();
    if is_scalar {
        return Ok(Some(value.clone()));
    }
    if let Ok(play) = value.cast_exact::<PyPlay>() {
        return Ok(Some(play.get().to_dict(py)?.into_any()));
    }
    match value.cast_exact::<PyTuple>() {
        Ok(items) if depth < MAX_DEPTH => list_of(items, depth + 1),
        _ => Ok(deck(py)?.member_text(value).map(|text| text.bind(py).clone().into_any())),
    }
}

fn list_of<'py>(items: &Bound<'py, PyTuple>, depth: usize) -> PyResult<Option<Object<'py>>> {
    let mut converted = SmallVec::<[_; 32]>::new();
    for item in items.iter_borrowed() {
        let Some(data) = convert(&item, depth)? else { return Ok(None) };
        converted.push(data);
    }
    Ok(Some(PyList::new(items.py(), converted.drain(..))?.into_any()))
}
