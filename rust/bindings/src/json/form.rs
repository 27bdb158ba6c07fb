//! Which fields a class is written with.

use pyo3::prelude::*;
use pyo3::types::PyString;

use super::text::{Style, write_text};

pub enum Role {
    Attribute,
    /// It is `str` of the value.
    Text,
    /// It is left out with the history.
    Growing,
    /// The value's `_moves_up_to` gives it.
    Moves,
}

pub struct Field {
    pub name: Py<PyString>,
    /// The name in quotes, and a colon.
    pub key: String,
    pub role: Role,
}

/// The keys of a class's `to_dict`, in order. Each is an attribute, unless a keyword names it.
#[pyclass(frozen, immutable_type, module = "cardrules._native")]
pub struct JsonForm(pub Vec<Field>);

#[pymethods]
impl JsonForm {
    #[new]
    #[pyo3(signature = (names, *, text=None, growing=None, moves=None))]
    fn new(
        py: Python<'_>,
        names: Vec<String>,
        text: Option<String>,
        growing: Option<Vec<String>>,
        moves: Option<String>,
    ) -> Self {
        let field = |name: &String| {
            let role = match Some(name) {
                named if named == text.as_ref() => Role::Text,
                _ if growing.iter().flatten().any(|each| each == name) => Role::Growing,
                named if named == moves.as_ref() => Role::Moves,
                _ => Role::Attribute,
            };
            let mut key = String::new();
            write_text(&mut key, name, Style::Sent);
            Field { name: PyString::intern(py, name).unbind(), key: key + ":", role }
        };
        Self(names.iter().map(field).collect())
    }
}
