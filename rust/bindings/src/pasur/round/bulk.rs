//! Whole rounds that are played in Rust, for `simulate` and the batch.

use cardrules_agents::pasur::{PasurEpisode, UniformRound};
use pyo3::prelude::*;

use super::arguments::TableRules;
use crate::batch::{Batch, Setting};
use crate::python::Object;
use crate::search::{Playouts, read_deal};
use crate::view::unfit;

/// Rounds of Pasur that the seats begin on `scores`.
#[pyfunction]
#[pyo3(signature = (*, rules, scores, first, deal))]
pub fn pasur_playouts(
    rules: TableRules,
    scores: Vec<i64>,
    first: usize,
    deal: Option<Vec<Object<'_>>>,
) -> PyResult<Playouts> {
    let round = UniformRound::new(rules.for_round(&scores)?, first, read_deal(deal)?);
    round.map(Playouts::of).ok_or_else(unfit)
}

/// Tables that are dealt as these `playouts` are.
#[pyfunction]
pub fn pasur_batch(playouts: &Playouts, setting: Setting) -> PyResult<Batch> {
    Batch::of::<PasurEpisode>(playouts.dealer()?, &setting)
}
