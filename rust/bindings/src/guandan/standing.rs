//! Where a match of Guandan stands before a round, and the rounds that are played from it in Rust.

use cardrules_agents::guandan::{Dealer, GuandanEpisode};
use cardrules_rules::guandan::{ACE_SCORE, SEATS, Standing, side_of};
use pyo3::prelude::*;

use super::input::read_level;
use crate::batch::{Batch, Setting};
use crate::python::Object;
use crate::search::{Playouts, read_deal};
use crate::view::{seat_in_view, unfit};

/// `first` is the seat whose side's level the round is played at. The others are by seat.
#[pyclass(frozen, immutable_type, module = "cardrules._native")]
pub struct GuandanStanding {
    pub standing: Standing,
    first: usize,
}

#[pymethods]
impl GuandanStanding {
    #[new]
    #[pyo3(signature = (*, first, scores, ace_failures, ace_tries))]
    fn new(
        first: i64,
        scores: [i32; SEATS],
        ace_failures: [u32; SEATS],
        ace_tries: Option<u32>,
    ) -> PyResult<Self> {
        if !scores.iter().all(|score| (0..=ACE_SCORE).contains(score)) {
            return Err(unfit());
        }
        let first = seat_in_view(first, SEATS)?;
        let (scores, ace_failures) = ([scores[0], scores[1]], [ace_failures[0], ace_failures[1]]);
        Ok(Self {
            standing: Standing { scores, owner: side_of(first), ace_failures, ace_tries },
            first,
        })
    }

    /// Rounds that `first` leads, with no tribute. With no `level`, each draws its own.
    fn playouts(
        &self,
        level: Option<&Object<'_>>,
        deal: Option<Vec<Object<'_>>>,
    ) -> PyResult<Playouts> {
        let dealer = Dealer::new(
            self.standing,
            self.first,
            level.map(read_level).transpose()?,
            read_deal(deal)?,
        );
        dealer.map(Playouts::of).ok_or_else(unfit)
    }

    /// Tables that are dealt as these `playouts` are.
    #[staticmethod]
    fn batch(playouts: &Playouts, setting: Setting) -> PyResult<Batch> {
        Batch::of::<GuandanEpisode>(playouts.dealer()?, &setting)
    }
}
