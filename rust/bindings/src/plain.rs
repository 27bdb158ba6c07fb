//! Turns the package's values into data ready for JSON.

use pyo3::exceptions::PyRecursionError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyFloat, PyInt, PyList, PyMapping, PyString, PyTuple, PyType};

use crate::card::{PyCard, deck};
use crate::python::{Lazy, Object};

/// The most containers that may lie one inside another. It keeps a cycle off the stack.
const MAX_DEPTH: usize = 32;

/// `value` as data ready for JSON.
///
/// Cards and enums become text, and anything with a `to_dict` gives that. Other mappings become
/// dicts, and other iterables become lists.
#[pyfunction]
#[pyo3(signature = (value, /))]
pub fn plain<'py>(value: &Object<'py>) -> PyResult<Object<'py>> {
    convert(value, 0)
}

/// Sets `into[name]` to `plain(getattr(instance, name))` for each name, and returns `into`.
#[pyfunction]
pub fn plain_fields<'py>(
    instance: &Object<'py>,
    names: &Bound<'py, PyTuple>,
    into: Bound<'py, PyDict>,
) -> PyResult<Bound<'py, PyDict>> {
    for name in names.iter_borrowed() {
        let field = instance.getattr(name.cast::<PyString>()?)?;
        into.set_item(name, plain(&field)?)?;
    }
    Ok(into)
}

/// Nearly every value is a scalar or a card, so those are settled with no call.
#[inline(always)]
fn convert<'py>(value: &Object<'py>, depth: usize) -> PyResult<Object<'py>> {
    let py = value.py();
    if let Ok(card) = value.cast_exact::<PyCard>() {
        return Ok(deck(py)?.card_text(card.get().0.face).bind(py).clone().into_any());
    }
    let is_scalar = value.is_exact_instance_of::<PyInt>()
        || value.is_none()
        || value.is_exact_instance_of::<PyString>()
        || value.is_exact_instance_of::<PyBool>()
        || value.is_exact_instance_of::<PyFloat>();
    if is_scalar { Ok(value.clone()) } else { convert_compound(value, depth) }
}

fn convert_compound<'py>(value: &Object<'py>, depth: usize) -> PyResult<Object<'py>> {
    let py = value.py();
    if depth >= MAX_DEPTH {
        let fault = format!("a value nested more than {MAX_DEPTH} deep cannot be made plain");
        return Err(PyRecursionError::new_err(fault));
    }
    if let Ok(items) = value.cast_exact::<PyTuple>() {
        return list_of(items, depth + 1);
    }
    if let Ok(items) = value.cast_exact::<PyList>() {
        // A copy, since an item's `to_dict` could change the list.
        return list_of(&items.to_tuple(), depth + 1);
    }
    if is_enum_member(value)? {
        return Ok(match deck(py)?.member_text(value) {
            Some(text) => text.bind(py).clone().into_any(),
            None => value.str()?.into_any(),
        });
    }
    if let Some(to_dict) = value.getattr_opt(intern!(py, "to_dict"))? {
        return to_dict.call0();
    }
    if let Ok(mapping) = value.cast::<PyMapping>() {
        return dict_of(mapping, depth + 1);
    }
    let items = py.get_type::<PyTuple>().call1((value,))?;
    list_of(items.cast()?, depth + 1)
}

#[inline]
fn is_enum_member(value: &Object<'_>) -> PyResult<bool> {
    static ENUM: Lazy<Py<PyAny>> = Lazy::new();
    // Enums have a metaclass, and ruling that out is far cheaper than `isinstance`.
    if value.get_type().is_exact_instance_of::<PyType>() {
        return Ok(false);
    }
    let py = value.py();
    value.is_instance(ENUM.get(|| Ok(py.import("enum")?.getattr("Enum")?.unbind()))?.bind(py))
}

fn list_of<'py>(items: &Bound<'py, PyTuple>, depth: usize) -> PyResult<Object<'py>> {
    let converted = items.iter_borrowed().map(|value| Item { value, depth });
    Ok(PyList::new(items.py(), converted)?.into_any())
}

fn dict_of<'py>(mapping: &Bound<'py, PyMapping>, depth: usize) -> PyResult<Object<'py>> {
    let converted = PyDict::new(mapping.py());
    for entry in mapping.items()? {
        let (key, value): (Object<'py>, Object<'py>) = entry.extract()?;
        converted.set_item(convert(&key, depth)?, convert(&value, depth)?)?;
    }
    Ok(converted.into_any())
}

/// An item that is converted as its list is filled, which spares a buffer.
struct Item<'a, 'py> {
    value: Borrowed<'a, 'py, PyAny>,
    depth: usize,
}

impl<'py> IntoPyObject<'py> for Item<'_, 'py> {
    type Target = PyAny;
    type Output = Object<'py>;
    type Error = PyErr;

    #[inline(always)]
    fn into_pyobject(self, _: Python<'py>) -> PyResult<Object<'py>> {
        convert(&self.value, self.depth)
    }
}
