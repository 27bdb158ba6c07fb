//! Builds views and moves without their dataclasses' `__init__`.

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyTuple};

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
        // The keywords' dict was made for this call alone, so it can be the instance's own.
        let set_attribute = py.get_type::<PyAny>().getattr(intern!(py, "__setattr__"))?;
        set_attribute.call1((&instance, intern!(py, "__dict__"), fields))?;
    }
    Ok(instance)
}

/// For each card, `dataclasses.replace(model, cards=(card,))`, where `model` has slots for `fields`.
#[pyfunction]
#[pyo3(signature = (model, fields, cards, /))]
pub fn for_each_card<'py>(
    model: &Object<'py>,
    fields: Vec<Bound<'py, PyString>>,
    cards: &Bound<'py, PyTuple>,
) -> PyResult<Bound<'py, PyTuple>> {
    let (py, class) = (model.py(), model.get_type());
    let setter_of = |field| class.getattr(field)?.getattr(intern!(py, "__set__"));
    let (new, set_cards) =
        (class.getattr(intern!(py, "__new__"))?, setter_of(intern!(py, "cards"))?);
    let mut kept = Vec::new();
    for field in fields.iter().filter(|&field| field != "cards") {
        kept.push((setter_of(field)?, model.getattr(field)?));
    }
    let mut moves = Vec::with_capacity(cards.len());
    for card in cards {
        let twin = new.call1((&class,))?;
        set_cards.call1((&twin, (card,)))?;
        for (set, value) in &kept {
            set.call1((&twin, value))?;
        }
        moves.push(twin);
    }
    PyTuple::new(py, moves)
}
