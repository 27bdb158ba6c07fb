//! A Shelem table's scoring, and the rounds that are played under it in Rust.

use cardrules_agents::shelem::{Dealer, ShelemEpisode};
use cardrules_rules::shelem::{Contract, LOWEST_BID, SEATS, Scoring};
use pyo3::prelude::*;

use crate::batch::{Batch, Setting};
use crate::python::Object;
use crate::search::{Playouts, read_deal};
use crate::view::{count_in_view, unfit};

/// Read from the attributes of Python's `shelem.TableRules`.
#[derive(FromPyObject)]
pub struct TableRules {
    ace_points: u8,
    score: String,
    double_loss: bool,
}

/// What cards and contracts are worth at a table.
#[pyclass(frozen, immutable_type, module = "cardrules._native")]
pub struct ShelemScoring(pub Scoring);

#[pymethods]
impl ShelemScoring {
    #[new]
    #[pyo3(signature = (rules, /))]
    fn new(rules: TableRules) -> Self {
        Self(Scoring::new(rules.ace_points, rules.score == "bid", rules.double_loss))
    }

    /// All that a round has to take.
    #[getter]
    fn total(&self) -> i32 {
        self.0.total()
    }

    /// The least that a seat may bid.
    #[getter]
    fn lowest_bid(&self) -> i32 {
        LOWEST_BID
    }

    /// Rounds in which `hakem` has bid the least, and made the rule bot's discard.
    fn playouts(&self, hakem: usize, deal: Option<Vec<Object<'_>>>) -> PyResult<Playouts> {
        self.dealer(hakem, deal).map(Playouts::of)
    }

    /// Tables that are dealt as `playouts` are.
    fn batch(
        &self,
        setting: Setting,
        hakem: usize,
        deal: Option<Vec<Object<'_>>>,
    ) -> PyResult<Batch> {
        Batch::of::<ShelemEpisode>(self.dealer(hakem, deal)?, &setting)
    }
}

impl ShelemScoring {
    fn dealer(&self, hakem: usize, deal: Option<Vec<Object<'_>>>) -> PyResult<Dealer> {
        Dealer::new(self.0, hakem, read_deal(deal)?).ok_or_else(unfit)
    }

    pub fn read_bid(&self, bid: &Object<'_>) -> PyResult<i32> {
        bid.extract().ok().filter(|bid| (0..=2 * self.0.total()).contains(bid)).ok_or_else(unfit)
    }

    pub fn read_contract(&self, hakem: &Object<'_>, bid: &Object<'_>) -> PyResult<Contract> {
        Ok(Contract { hakem: read_seat(hakem)?, bid: self.read_bid(bid)? })
    }
}

pub fn read_seat(seat: &Object<'_>) -> PyResult<usize> {
    Some(count_in_view(seat)?).filter(|&seat| seat < SEATS).ok_or_else(unfit)
}
