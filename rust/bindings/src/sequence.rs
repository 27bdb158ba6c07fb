//! Reorders a caller's mutable sequence, wholly or not at all.

use pyo3::exceptions::{PyMemoryError, PyRuntimeError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyMapping};

use crate::python::{Object, wrong_type};

/// The most working memory that any shuffle needs for each item.
const MOST_WORDS_PER_ITEM: usize = 6;

/// Lets `permute` swap a list's own item pointers. It must not run Python code.
///
/// The safe way, through `set_item`, measured 2.7 times slower for 54 cards.
#[cfg(not(Py_GIL_DISABLED))]
#[inline]
pub fn permute_list(
    list: &Bound<'_, PyList>,
    permute: impl FnOnce(&mut [Item]) -> PyResult<()>,
) -> PyResult<()> {
    let length = list.len();
    if length == 0 {
        return permute(&mut []);
    }
    // SAFETY: a list that is not empty owns `length` pointers at `ob_item`, and `Item` is
    // transparent over one. The GIL keeps other threads out, and `permute` runs no Python. It
    // cannot make, copy or drop an `Item`, only swap them, so every reference count stays right.
    permute(unsafe {
        let items = (*list.as_ptr().cast::<pyo3::ffi::PyListObject>()).ob_item;
        std::slice::from_raw_parts_mut(items.cast(), length)
    })
}

/// A list's pointer to one of its items, which can only be swapped.
#[cfg(not(Py_GIL_DISABLED))]
#[repr(transparent)]
pub struct Item(*mut pyo3::ffi::PyObject);

/// With no GIL a list's readers take no lock, so only Python's own stores are safe beside them.
/// The critical section keeps other writers out until every item is in its place.
#[cfg(Py_GIL_DISABLED)]
pub fn permute_list<'py>(
    list: &Bound<'py, PyList>,
    permute: impl FnOnce(&mut [Object<'py>]) -> PyResult<()>,
) -> PyResult<()> {
    pyo3::sync::critical_section::with_critical_section(list, || {
        let mut items: Vec<_> = list.iter().collect();
        permute(&mut items)?;
        items.iter().enumerate().try_for_each(|(place, item)| list.set_item(place, item))
    })
}

fn same_length(sequence: &Object<'_>, length: usize) -> PyResult<()> {
    if sequence.len()? == length {
        return Ok(());
    }
    Err(PyRuntimeError::new_err("the sequence changed length during the shuffle"))
}

/// Whether this is an array whose items share its memory: rows, or records with named fields.
fn items_are_views(sequence: &Object<'_>) -> PyResult<bool> {
    let Some(dtype) = sequence.getattr_opt("dtype")? else { return Ok(false) };
    if let Some(dimensions) = sequence.getattr_opt("ndim")?
        && dimensions.ne(1)?
    {
        return Ok(true);
    }
    Ok(dtype.getattr_opt("names")?.is_some_and(|names| !names.is_none()))
}

/// The items of a mutable sequence.
pub fn snapshot<'py>(sequence: &Object<'py>) -> PyResult<Vec<Object<'py>>> {
    let class = sequence.get_type();
    let mutable = class.hasattr("__setitem__")? && class.hasattr("__len__")?;
    if !mutable || sequence.cast::<PyMapping>().is_ok() {
        return Err(wrong_type("shuffle needs a mutable sequence", sequence));
    }
    if items_are_views(sequence)? {
        let fault = "this array's items are views that would overwrite each other";
        return Err(PyTypeError::new_err(format!("{fault}: shuffle a list of its indices")));
    }
    let length = sequence.len()?;
    // Rust aborts when memory runs out, so ask first for the most that any shuffle will need.
    if Vec::<[usize; MOST_WORDS_PER_ITEM]>::new().try_reserve(length).is_err() {
        return Err(PyMemoryError::new_err(format!("no memory to shuffle {length} items")));
    }
    let mut items = Vec::with_capacity(length);
    for index in 0..length {
        let item = sequence.get_item(index);
        items.push(item.or_else(|error| same_length(sequence, length).and(Err(error)))?);
    }
    let items = apart_from(sequence, items);
    same_length(sequence, length).and(items)
}

/// Items that are made anew on each reading, as a tensor's are, may be views of the sequence that
/// would overwrite each other. So they are copied.
fn apart_from<'py>(sequence: &Object<'py>, items: Vec<Object<'py>>) -> PyResult<Vec<Object<'py>>> {
    let py = sequence.py();
    let number = py.import("numbers")?.getattr("Number")?;
    for (index, item) in items.iter().enumerate() {
        if !sequence.get_item(index)?.is(item) && !item.is_instance(&number)? {
            return py.import("copy")?.call_method1("deepcopy", (items,))?.extract();
        }
    }
    Ok(items)
}

/// Puts `items[order[place]]` in each place. If the sequence objects, its items are put back.
pub fn write_back(sequence: &Object<'_>, items: &[Object<'_>], order: &[usize]) -> PyResult<()> {
    let mut touched = 0;
    let written = order.iter().try_for_each(|&index| {
        touched += 1;
        sequence.set_item(touched - 1, &items[index])
    });
    let outcome = same_length(sequence, items.len()).and(written);
    if outcome.is_err() {
        for (place, item) in items.iter().enumerate().take(touched) {
            // The first error is the one to report.
            let _ = sequence.set_item(place, item);
        }
    }
    outcome
}
