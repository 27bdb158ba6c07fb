//! Lets a class written in Python be a buffer, which it cannot be by itself before Python 3.12.

use std::ffi::c_int;

use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::types::PyMemoryView;

/// A base class whose objects lend the buffer of a `memoryview`.
#[pyclass(frozen, subclass, module = "cardrules._native")]
pub struct Lender {
    /// The view whose buffer is lent.
    #[pyo3(get, name = "_view")]
    view: Py<PyMemoryView>,
}

#[pymethods]
impl Lender {
    #[new]
    fn new(view: Py<PyMemoryView>) -> Self {
        Self { view }
    }

    /// # Safety
    /// `buffer` must be Python's room for the answer.
    unsafe fn __getbuffer__(
        &self,
        py: Python<'_>,
        buffer: *mut ffi::Py_buffer,
        flags: c_int,
    ) -> PyResult<()> {
        // A view cannot be released while it lends, so a second one does the lending.
        let twin = PyMemoryView::from(self.view.bind(py))?;
        // SAFETY: the request is handed on as it came. `twin` fills `buffer` in as its own, so it
        // is `twin` that is kept alive and later released.
        match unsafe { ffi::PyObject_GetBuffer(twin.as_ptr(), buffer, flags) } {
            0 => Ok(()),
            _ => Err(PyErr::fetch(py)),
        }
    }
}
