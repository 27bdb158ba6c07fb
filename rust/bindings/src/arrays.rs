//! The two arrays that a PettingZoo environment makes at every step.

use std::borrow::Cow;

use numpy::{PyArray1, PyArrayMethods};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

/// An observation: the `counts`, and then the `totals`, which need not fit a byte.
#[pyfunction]
#[pyo3(signature = (counts, totals, /))]
pub fn observation_of<'py>(
    counts: Cow<'_, [u8]>,
    totals: &Bound<'py, PyAny>,
) -> PyResult<Bound<'py, PyArray1<f32>>> {
    let mut numbers = Vec::with_capacity(counts.len() + totals.len()?);
    numbers.extend(counts.iter().copied().map(f32::from));
    for total in totals.try_iter()? {
        numbers.push(total?.extract()?);
    }
    Ok(PyArray1::from_slice(totals.py(), &numbers))
}

/// `size` flags, of which those that are keys of `legal` are set.
#[pyfunction]
#[pyo3(signature = (size, legal, /))]
pub fn action_mask<'py>(
    size: usize,
    legal: &Bound<'py, PyDict>,
) -> PyResult<Bound<'py, PyArray1<i8>>> {
    let mask = PyArray1::zeros(legal.py(), size, false);
    let mut writer = mask.readwrite();
    let flags = writer.as_slice_mut()?;
    // Over a copy of the keys, since reading one could run code that changes the dict.
    for key in legal.keys() {
        let Some(flag) = key.extract().ok().and_then(|action: usize| flags.get_mut(action)) else {
            let fault = format!("the encoder's actions must be below {size}, not {key}");
            return Err(PyValueError::new_err(fault));
        };
        *flag = 1;
    }
    Ok(mask)
}
