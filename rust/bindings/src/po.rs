//! Reads gettext's .po files through rspolib, which spares the package a Python dependency.

use std::collections::HashMap;
use std::panic::catch_unwind;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use rspolib::prelude::*;

/// A context, a key, and its text or plural forms.
type Entry = (String, String, Vec<String>);

/// A .po file's header fields, and the context, key and forms of each translated entry.
#[pyfunction]
pub fn read_po(source: &str) -> PyResult<(HashMap<String, String>, Vec<Entry>)> {
    // rspolib has no error for keywords in the wrong order: it panics.
    let file = catch_unwind(|| rspolib::pofile(source))
        .map_err(|_| PyValueError::new_err("a line is out of place: msgfmt will say which"))?
        .map_err(|error| PyValueError::new_err(error.to_string()))?;
    let entries = file.entries.into_iter().filter(|entry| entry.translated()).map(|entry| {
        let forms = entry.msgstr.into_iter().chain(entry.msgstr_plural).collect();
        (entry.msgctxt.unwrap_or_default(), entry.msgid, forms)
    });
    Ok((file.metadata, entries.collect()))
}
