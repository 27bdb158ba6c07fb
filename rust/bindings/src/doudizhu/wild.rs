//! Reads the `wild=` argument.

use cardrules_rules::doudizhu::{Counts, Wild, level_of};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

use super::input::{quick_ranks, read_each};
use crate::card::deck;
use crate::python::{InvalidCards, Object, wrong_type};

/// A table's wild ranks. `None`, or no ranks, is a plain table.
#[inline(always)]
pub fn read_wild(wild: Option<&Object<'_>>) -> PyResult<Wild> {
    #[inline(never)]
    fn given(wild: &Object<'_>) -> PyResult<Wild> {
        let ranks = match quick_ranks(wild) {
            Some(counted) => counted.counts,
            None => ranks_in(wild)?,
        };
        Wild::new(ranks).map_err(|error| InvalidCards::new_err(error.to_string()))
    }
    wild.map_or(Ok(Wild::NONE), given)
}

/// The ranks that `wild=` names, with any repeats.
fn ranks_in(wild: &Object<'_>) -> PyResult<Counts> {
    let py = wild.py();
    if let Some(rank) = deck(py)?.rank_of(wild) {
        return Ok(Counts::one(level_of(rank)));
    }
    let counts = read_each(wild, |_| {}).and_then(|selection| {
        selection.well_formed()?;
        Ok(selection.counts)
    });
    counts.map_err(|fault| {
        let error = PyErr::from(fault);
        if error.is_instance_of::<InvalidCards>(py) {
            InvalidCards::new_err(format!("wild must be one or two ranks: {}", error.value(py)))
        } else if error.is_instance_of::<PyTypeError>(py) {
            wrong_type("wild must be text, a Rank or an iterable of Ranks", wild)
        } else {
            error
        }
    })
}
