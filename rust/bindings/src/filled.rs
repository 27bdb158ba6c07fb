//! Builds a view without its dataclass's `__init__`.

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use crate::python::Object;

/// `filled(cls, **fields)` is `cls(**fields)`, for a frozen dataclass with no slots.
///
/// Such a class's own `__init__` sets each field by a call, which takes three times as long.
// `args` holds only the class. Taking it so lets PyO3 hand the keywords on without a copy.
#[pyfunction]
#[pyo3(signature = (*args, **fields), text_signature = "(cls, /, *args, **fields)")]
pub fn filled<'py>(
    args: &Bound<'py, PyTuple>,
    fields: Option<&Bound<'py, PyDict>>,
) -> PyResult<Object<'py>> {
    let py = args.py();
    let instance = args.get_item(0)?.getattr(intern!(py, "__new__"))?.call1(args)?;
    if let Some(fields) = fields {
        instance.getattr(intern!(py, "__dict__"))?.cast::<PyDict>()?.update(fields.as_mapping())?;
    }
    Ok(instance)
}
