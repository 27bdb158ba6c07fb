//! Walks a value, and writes it.

use std::borrow::Cow;
use std::fmt::Write as _;

use cardrules_rules::doudizhu::rank_at;
use pyo3::exceptions::PyValueError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::critical_section::with_critical_section;
use pyo3::types::{PyBool, PyBytes, PyDict, PyFloat, PyInt, PyList, PyString, PyTuple};
use smallvec::SmallVec;

use super::form::{JsonForm, Role};
use super::max_moves::MaxMoves;
use super::text::{Style, write_plain, write_text, write_units};
use crate::card::{PyCard, deck};
use crate::doudizhu::PyPlay;
use crate::python::{Object, wrong_type};

const DEEPEST: usize = 100;
/// Ten times the largest view. A few lists that each hold the next twice would fill any memory.
const MOST_MEBIBYTES: usize = 256;
const USUAL_BYTES: usize = 2048;

/// `forms[type]` is a `JsonForm`, or else a function of the value, whether it lies in a field, and
/// the two options, which gives something to write in its place.
#[pyfunction]
#[pyo3(signature = (value, forms, history, max_moves, /))]
pub fn write_json<'py>(
    value: &Object<'py>,
    forms: &Bound<'py, PyDict>,
    history: bool,
    max_moves: MaxMoves,
) -> PyResult<String> {
    Writer::new(forms, Style::Sent, history, max_moves.0).finish(value)
}

/// What `json.dumps` gives with sorted keys and no spaces. `forms` is as for `write_json`.
#[pyfunction]
#[pyo3(signature = (value, forms, /))]
pub fn write_canonical_json<'py>(
    value: &Object<'py>,
    forms: &Bound<'py, PyDict>,
) -> PyResult<String> {
    Writer::new(forms, Style::Canonical, true, None).finish(value)
}

struct Writer<'a, 'py> {
    out: String,
    forms: &'a Bound<'py, PyDict>,
    style: Style,
    history: bool,
    max_moves: Option<usize>,
    /// The address of each container that is being written.
    within: SmallVec<[usize; 16]>,
    is_in_field: bool,
}

impl<'a, 'py> Writer<'a, 'py> {
    fn new(
        forms: &'a Bound<'py, PyDict>,
        style: Style,
        history: bool,
        max_moves: Option<usize>,
    ) -> Self {
        let (out, within) = (String::with_capacity(USUAL_BYTES), SmallVec::new());
        Self { out, forms, style, history, max_moves, within, is_in_field: false }
    }

    fn finish(mut self, value: &Object<'py>) -> PyResult<String> {
        self.value(value)?;
        Ok(self.out)
    }

    fn value(&mut self, value: &Object<'py>) -> PyResult<()> {
        if let Ok(card) = value.cast_exact::<PyCard>() {
            let text = deck(value.py())?.card_text(card.get().0.face);
            write_plain(&mut self.out, text.to_str(value.py())?);
        } else if let Ok(text) = value.cast_exact::<PyString>() {
            self.text(text)?;
        } else if !self.scalar(value)? {
            self.enter(value)?;
            self.compound(value)?;
            self.within.pop();
        }
        Ok(())
    }

    /// Writes a number, a bool or `None`, and gives false for anything else.
    fn scalar(&mut self, value: &Object<'py>) -> PyResult<bool> {
        if value.is_exact_instance_of::<PyInt>() {
            match value.extract::<i64>() {
                Ok(digit @ 0..10) => self.out.push(char::from(b'0' + digit as u8)),
                Ok(number) => _ = write!(self.out, "{number}"),
                Err(_) => self.out += value.str()?.to_str()?,
            }
        } else if value.is_none() {
            self.out += "null";
        } else if let Ok(flag) = value.cast_exact::<PyBool>() {
            self.out += if flag.is_true() { "true" } else { "false" };
        } else if let Ok(number) = value.cast_exact::<PyFloat>() {
            match (number.value().is_finite(), self.style) {
                (true, _) => self.out += number.repr()?.to_str()?,
                (false, Style::Canonical) => {
                    self.out +=
                        &number.to_string().replace("nan", "NaN").replace("inf", "Infinity");
                }
                _ => return Err(PyValueError::new_err(format!("JSON has no number {number}"))),
            }
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    fn enter(&mut self, value: &Object<'py>) -> PyResult<()> {
        let address = value.as_ptr().addr();
        let fault = if self.within.contains(&address) {
            format!("this {} holds itself", value.get_type().name()?)
        } else if self.within.len() == DEEPEST {
            format!("it is nested more than {DEEPEST} deep")
        } else if self.out.len() > MOST_MEBIBYTES << 20 {
            format!("it would take more than {MOST_MEBIBYTES} MiB")
        } else {
            self.within.push(address);
            return Ok(());
        };
        Err(PyValueError::new_err(format!("that cannot be written as JSON: {fault}")))
    }

    fn compound(&mut self, value: &Object<'py>) -> PyResult<()> {
        let py = value.py();
        if let Ok(tuple) = value.cast_exact::<PyTuple>() {
            return self.items(tuple);
        }
        if let Ok(list) = value.cast_exact::<PyList>() {
            return self.items(&list.to_tuple());
        }
        if let Ok(dict) = value.cast_exact::<PyDict>() {
            return self.entries(dict);
        }
        if let Ok(play) = value.cast_exact::<PyPlay>() {
            return self.play(py, play.get());
        }
        if let Some(text) = deck(py)?.member_text(value) {
            return self.text(text.bind(py));
        }
        let form = self.forms.as_any().get_item(value.get_type())?;
        match form.cast_exact::<JsonForm>() {
            Ok(form) => self.fields(value, form.get()),
            Err(_) => {
                self.value(&form.call1((value, self.is_in_field, self.history, self.max_moves))?)
            }
        }
    }

    /// Ends a list or an object, each of whose items was followed by a comma.
    fn close(&mut self, bracket: char) {
        if self.out.ends_with(',') {
            self.out.pop();
        }
        self.out.push(bracket);
    }

    fn items(&mut self, items: &Bound<'py, PyTuple>) -> PyResult<()> {
        self.out.push('[');
        for item in items.as_slice() {
            self.value(item)?;
            self.out.push(',');
        }
        self.close(']');
        Ok(())
    }

    fn entries(&mut self, dict: &Bound<'py, PyDict>) -> PyResult<()> {
        // Taken first, since a value's own `to_dict` could change the dict.
        let mut entries: SmallVec<[_; 8]> = with_critical_section(dict, || dict.iter().collect());
        if self.style == Style::Canonical {
            entries.sort_by(|(one, _), (other, _)| key_text(one).cmp(&key_text(other)));
        }
        self.out.push('{');
        for (key, value) in &entries {
            self.key(key)?;
            self.out.push(':');
            self.value(value)?;
            self.out.push(',');
        }
        self.close('}');
        Ok(())
    }

    /// As in `json.dumps`, a number, a bool or `None` is put in quotes.
    fn key(&mut self, key: &Object<'py>) -> PyResult<()> {
        let start = self.out.len();
        self.value(key)?;
        match self.out.as_bytes()[start] {
            b'"' => {}
            b'[' | b'{' => return Err(wrong_type("a key in JSON must be text or a number", key)),
            _ => {
                self.out.insert(start, '"');
                self.out.push('"');
            }
        }
        Ok(())
    }

    fn fields(&mut self, value: &Object<'py>, form: &JsonForm) -> PyResult<()> {
        let (py, was_in_field) = (value.py(), std::mem::replace(&mut self.is_in_field, true));
        self.out.push('{');
        for field in &form.0 {
            let part = match field.role {
                Role::Growing if !self.history => continue,
                Role::Attribute | Role::Growing => value.getattr(&field.name)?,
                Role::Text => value.str()?.into_any(),
                Role::Moves => {
                    value.call_method1(intern!(py, "_moves_up_to"), (self.max_moves,))?
                }
            };
            self.out += &field.key;
            self.value(&part)?;
            self.out.push(',');
        }
        self.close('}');
        self.is_in_field = was_in_field;
        Ok(())
    }

    fn play(&mut self, py: Python<'py>, object: &PyPlay) -> PyResult<()> {
        let pattern = object.play.pattern;
        self.out += "{\"text\":";
        self.text(object.text(py)?.bind(py))?;
        self.out += ",\"ranks\":";
        self.ranks(object.play.cards.levels().rev());
        _ = write!(self.out, ",\"kind\":\"{}\",\"weight\":{}", pattern.kind.name(), pattern.weight);
        if !object.wild.is_none() {
            self.out += ",\"stands_for\":";
            self.ranks(object.meant_levels().into_iter());
            self.out += ",\"bomb\":";
            match object.bomb() {
                Some(sort) => write_plain(&mut self.out, sort),
                None => self.out += "null",
            }
        }
        self.out.push('}');
        Ok(())
    }

    fn ranks(&mut self, levels: impl Iterator<Item = u8>) {
        self.out.push('[');
        for level in levels {
            write_plain(&mut self.out, rank_at(level).name());
            self.out.push(',');
        }
        self.close(']');
    }

    fn text(&mut self, text: &Bound<'py, PyString>) -> PyResult<()> {
        if let Ok(text) = text.to_str() {
            write_text(&mut self.out, text, self.style);
            return Ok(());
        }
        // It has half of a character, which Rust's text cannot hold.
        let bytes = text.call_method1("encode", ("utf-16-le", "surrogatepass"))?;
        let pairs = bytes.cast::<PyBytes>()?.as_bytes().as_chunks().0;
        write_units(&mut self.out, pairs.iter().map(|&pair| u16::from_le_bytes(pair)), self.style);
        Ok(())
    }
}

fn key_text<'a>(key: &'a Object<'_>) -> Cow<'a, str> {
    key.cast::<PyString>().map_or_else(|_| key.to_string().into(), |text| text.to_string_lossy())
}
