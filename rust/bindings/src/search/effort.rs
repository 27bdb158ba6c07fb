//! How hard a search may try.

use std::time::Duration;

use cardrules_agents::guided::Wanted;
use cardrules_agents::search::{self, Budget, Decision, Halt, Poll};
use cardrules_cards::shuffle::Key;
use pyo3::prelude::*;

use super::detached::detached;
use crate::view::unfit;

/// Read from the attributes of Python's `Effort`.
#[derive(FromPyObject)]
pub struct Effort {
    key: Key,
    seconds: f64,
    /// Spent in place of the seconds, if given.
    playouts: Option<u64>,
    threads: usize,
    pub in_points: bool,
    only_best: bool,
    pub focus: Vec<usize>,
}

impl Effort {
    /// Runs a search with the interpreter free.
    pub fn spend<T: Send>(
        &self,
        py: Python<'_>,
        search: impl FnOnce(search::Effort, Poll) -> Result<T, Halt> + Send,
    ) -> PyResult<T> {
        let time = Budget::Time(Duration::try_from_secs_f64(self.seconds).unwrap_or_default());
        let budget = self.playouts.map_or(time, Budget::Playouts);
        let effort = search::Effort { key: self.key, budget, threads: self.threads.max(1) };
        detached(py, |poll| search(effort, poll))
    }

    /// The same for a search that gives `None` if its view does not fit together.
    pub fn spend_if_fit<T: Send>(
        &self,
        py: Python<'_>,
        search: impl FnOnce(search::Effort, Poll) -> Option<Result<T, Halt>> + Send,
    ) -> PyResult<T> {
        self.spend(py, |effort, poll| search(effort, poll).transpose())?.ok_or_else(unfit)
    }

    /// What a guided search should give: `values`, unless the best move is enough.
    pub fn wanted(&self, values: Wanted) -> Wanted {
        if self.only_best { Wanted::BestMove } else { values }
    }

    /// The value of each of a decision's choices.
    pub fn estimate(&self, py: Python<'_>, decision: &impl Decision) -> PyResult<Vec<f64>> {
        self.spend(py, |effort, poll| search::estimate(decision, effort, poll))
    }
}
