//! Keys: from a seed, or from the system and then afresh after each fork.

use std::sync::atomic::{AtomicU64, Ordering};

use cardrules_cards::shuffle::{Key, derive_key};
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyBytes, PyInt, PyString};

use crate::python::{Object, integer};

/// How many forks lie between this process and the one that imported the module.
static FORKS: AtomicU64 = AtomicU64::new(0);

#[inline]
pub fn forks() -> u64 {
    FORKS.load(Ordering::Relaxed)
}

#[pyfunction]
fn count_fork() {
    FORKS.fetch_add(1, Ordering::Relaxed);
}

pub fn watch_forks(module: &Bound<'_, PyModule>) -> PyResult<()> {
    let py = module.py();
    // Windows has no fork.
    if let Some(register) = py.import("os")?.getattr_opt("register_at_fork")? {
        let hook = [("after_in_child", wrap_pyfunction!(count_fork, module)?)];
        register.call((), Some(&hook.into_py_dict(py)?))?;
    }
    Ok(())
}

pub fn system_key() -> PyResult<Key> {
    let mut key = Key::default();
    getrandom::fill(&mut key).map_err(|error| PyOSError::new_err(error.to_string()))?;
    Ok(key)
}

/// The bytes that hold a number of so many bits, and its sign.
fn signed_length(bit_length: usize) -> usize {
    bit_length / u8::BITS as usize + 1
}

/// The 32-byte key for a seed, or a fresh one for `None`.
#[pyfunction]
pub fn seed_key(seed: Option<&Object<'_>>) -> PyResult<Key> {
    let Some(seed) = seed else { return system_key() };
    let py = seed.py();
    let hashed = |tag, bytes: Object<'_>| Ok(derive_key(tag, bytes.cast::<PyBytes>()?.as_bytes()));
    if seed.is_instance_of::<PyBytes>() {
        return hashed("bytes", seed.clone());
    }
    if seed.is_instance_of::<PyString>() {
        let arguments = (seed, "utf-8", "surrogatepass");
        return hashed("str", py.get_type::<PyString>().call_method1("encode", arguments)?);
    }
    // An int is hashed as its signed little-endian bytes. The commonest need no call to Python.
    if let Ok(number) = seed.cast_exact::<PyInt>()
        && let Ok(small) = number.extract::<i64>()
    {
        let bit_length = u64::BITS - small.unsigned_abs().leading_zeros();
        let length = signed_length(bit_length as usize);
        return Ok(derive_key("int", &i128::from(small).to_le_bytes()[..length]));
    }
    let number = integer(seed, "a seed must be an int, str, bytes or None")?;
    let length = signed_length(number.call_method0("bit_length")?.extract()?);
    let signed = [("signed", true)].into_py_dict(py)?;
    hashed("int", number.call_method("to_bytes", (length, "little"), Some(&signed))?)
}
