//! The parts of the Python package that native code needs, fetched on first use.

use std::sync::OnceLock;

use cardrules_cards::text::Quoted;
use pyo3::exceptions::{PyImportError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyInt, PyString};

pyo3::import_exception!(cardrules._basics.errors, InvalidCards);

pub const ENUMS_MODULE: &str = "cardrules._basics.enums";

pub type Object<'py> = Bound<'py, PyAny>;

/// A value built on first use. Racing threads each build one and the first is kept: a lock
/// held while Python runs could deadlock with an import, or be inherited shut by a fork.
pub struct Lazy<T>(OnceLock<T>);

impl<T> Lazy<T> {
    pub const fn new() -> Self {
        Self(OnceLock::new())
    }

    #[inline(always)]
    pub fn get(&self, build: impl FnOnce() -> PyResult<T>) -> PyResult<&T> {
        match self.0.get() {
            Some(value) => Ok(value),
            None => self.fill(build),
        }
    }

    #[cold]
    fn fill(&self, build: impl FnOnce() -> PyResult<T>) -> PyResult<&T> {
        let value = build()?;
        Ok(self.0.get_or_init(|| value))
    }
}

/// Every `Lazy` lasts as long as the process, so it would hand out the first import's classes.
///
/// The first may be in any interpreter: by default, mod_wsgi runs an app in a subinterpreter.
pub fn refuse_second_import(py: Python<'_>) -> PyResult<()> {
    // Each interpreter has its own `sys`. Holding the first keeps its address from being reused.
    static FIRST_SYS: OnceLock<Py<PyModule>> = OnceLock::new();
    let Err(sys) = FIRST_SYS.set(py.import("sys")?.unbind()) else { return Ok(()) };
    let cause = if FIRST_SYS.get().is_some_and(|first| first.is(&sys)) {
        "its modules have been removed from sys.modules: leave them there, or restart Python"
    } else {
        "another interpreter has imported it: give each subinterpreter that needs it a process"
    };
    Err(PyImportError::new_err(format!(
        "cardrules can be imported only once in a process, and {cause}"
    )))
}

/// Hides from the garbage collector an object that can be in no cycle.
///
/// Visits to such objects took a fifth of the time to list wild plays, and most of a huge deck's.
#[inline]
pub fn untracked<T>(object: Bound<'_, T>) -> Bound<'_, T> {
    // SAFETY: `object` keeps the pointer alive. Only an object that has the collector's header can
    // be tracked, and CPython allows one to be untracked again when it is freed.
    unsafe {
        if pyo3::ffi::PyObject_GC_IsTracked(object.as_ptr()) != 0 {
            pyo3::ffi::PyObject_GC_UnTrack(object.as_ptr().cast());
        }
    }
    object
}

/// The members that have these values, of the enum `name` in `module`.
pub fn members<'a>(
    py: Python<'_>,
    module: &str,
    name: &str,
    values: impl IntoIterator<Item = &'a str>,
) -> PyResult<Vec<Py<PyAny>>> {
    let class = py.import(module)?.getattr(name)?;
    values.into_iter().map(|value| Ok(class.call1((value,))?.unbind())).collect()
}

/// A function of this module, for `__reduce__` to name.
pub fn native<'py>(py: Python<'py>, name: &str) -> PyResult<Object<'py>> {
    py.import("cardrules._native")?.getattr(name)
}

/// What the package's root provides under this name, since native code may not import it.
pub fn provided<'py>(py: Python<'py>, name: &str) -> PyResult<Object<'py>> {
    py.import("cardrules._basics.lazy")?.call_method1("provided", (name,))
}

/// What a class answers when Pydantic asks how to use it as a field's type.
pub fn pydantic_schema<'py>(hint: &Object<'py>, handler: &Object<'py>) -> PyResult<Object<'py>> {
    provided(hint.py(), "core_schema")?.call1((hint, handler))
}

#[cold]
pub fn wrong_type(wanted: &str, got: &Object<'_>) -> PyErr {
    match got.get_type().name() {
        Ok(name) => PyTypeError::new_err(format!("{wanted}, not {name}")),
        Err(error) => error,
    }
}

#[cold]
pub fn unknown_name(what: &str, got: &Bound<'_, PyString>, good: &[&str]) -> PyErr {
    let (got, good) = (got.to_string_lossy(), good.join(", "));
    PyValueError::new_err(format!("unknown {what} {}: choose from {good}", Quoted(&got)))
}

/// An int, or anything with `__index__`, as a plain int. A bool is a mistake.
pub fn integer<'py>(value: &Object<'py>, wanted: &str) -> PyResult<Bound<'py, PyInt>> {
    if value.is_instance_of::<PyBool>() || !value.get_type().hasattr("__index__")? {
        return Err(wrong_type(wanted, value));
    }
    let py = value.py();
    match py.import("operator")?.call_method1("index", (value,)) {
        Ok(number) => Ok(number.cast_into()?),
        // Every NumPy array has `__index__`, but most refuse it.
        Err(error) if error.is_instance_of::<PyTypeError>(py) => Err(wrong_type(wanted, value)),
        Err(error) => Err(error),
    }
}

#[inline(always)]
pub fn int_between(value: &Object<'_>, name: &str, least: i64, most: i64) -> PyResult<i64> {
    match value.cast_exact::<PyInt>().ok().and_then(|number| number.extract().ok()) {
        Some(number) if (least..=most).contains(&number) => Ok(number),
        _ => any_int_between(value, name, least, most),
    }
}

#[cold]
fn any_int_between(value: &Object<'_>, name: &str, least: i64, most: i64) -> PyResult<i64> {
    let number = integer(value, &format!("{name} must be an int"))?.extract().ok();
    number.filter(|number| (least..=most).contains(number)).ok_or_else(|| {
        let got = number.map_or(String::new(), |number| format!(", not {number}"));
        PyValueError::new_err(format!("{name} must be from {least} to {most}{got}"))
    })
}
