//! Hands a sentence's key and parameters to Python, whose catalogue has the words.

use cardrules_rules::sentence::{Sentence, Value};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::python::{Lazy, Object, provided};

/// The `cardrules._text.Sentence` for `sentence`. Only now is that package imported.
pub fn sentence_object(py: Python<'_>, sentence: Sentence) -> PyResult<Object<'_>> {
    static CLASS: Lazy<Py<PyAny>> = Lazy::new();
    let class = CLASS.get(|| Ok(provided(py, "Sentence")?.unbind()))?;
    let details = PyDict::new(py);
    for detail in sentence.details {
        match detail.value {
            Value::Number(number) => details.set_item(detail.name, number)?,
            Value::Text(text) => details.set_item(detail.name, text)?,
            Value::List(texts) => details.set_item(detail.name, texts)?,
        }
    }
    class.bind(py).call1((sentence.key, details))
}
