//! Whole rounds that are played in Rust, for `simulate` and the batch.

use cardrules_agents::hokm::{Dealer, HokmEpisode, UniformRound};
use cardrules_rules::hokm::Seating;
use pyo3::prelude::*;

use super::HokmScoring;
use crate::batch::{Batch, Setting};
use crate::piles::faces_in_order;
use crate::python::Object;
use crate::search::{Playouts, read_deal};
use crate::view::unfit;

/// Rounds of four players, with a random suit as trump.
#[pyfunction]
pub fn hokm_playouts(
    hakem: usize,
    scoring: &HokmScoring,
    deal: Option<Vec<Object<'_>>>,
) -> PyResult<Playouts> {
    UniformRound::new(hakem, scoring.0, read_deal(deal)?).map(Playouts::of).ok_or_else(unfit)
}

/// Hokm for three or four, with the trump call. A fixed `deal` is each seat's cards in turn.
#[pyfunction]
#[pyo3(signature = (setting, *, players, hakem, scoring, no_trump, deal))]
pub fn hokm_batch(
    setting: Setting,
    players: usize,
    hakem: usize,
    scoring: &HokmScoring,
    no_trump: bool,
    deal: Option<Vec<Object<'_>>>,
) -> PyResult<Batch> {
    let deal = deal.as_deref().map(faces_in_order).transpose()?;
    let seating = Seating::new(players, hakem).ok_or_else(unfit)?;
    let dealer = Dealer::new(seating, scoring.0, no_trump, deal.as_deref());
    Batch::of::<HokmEpisode>(dealer.ok_or_else(unfit)?, &setting)
}
