//! How hard a search may try.

use std::time::Duration;

use cardrules_agents::search::{self, Budget, Decision, Halt, Poll};
use cardrules_cards::shuffle::Key;
use pyo3::prelude::*;

use super::detached;

/// Read from the attributes of Python's `Effort`.
#[derive(FromPyObject)]
pub struct Effort {
    key: Key,
    seconds: f64,
    /// Spent in place of the seconds, if given.
    playouts: Option<u64>,
    threads: usize,
}

impl Effort {
    /// Runs a search with the interpreter free.
    pub fn spend<T: Send>(
        &self,
        py: Python<'_>,
        search: impl FnOnce(&Key, Budget, usize, Poll) -> Result<T, Halt> + Send,
    ) -> PyResult<T> {
        let time = Budget::Time(Duration::try_from_secs_f64(self.seconds).unwrap_or_default());
        let budget = self.playouts.map_or(time, Budget::Playouts);
        detached(py, |_| Ok(()), |poll| search(&self.key, budget, self.threads.max(1), poll))
    }

    /// The value of each of a decision's choices.
    pub fn estimate(&self, py: Python<'_>, decision: &impl Decision) -> PyResult<Vec<f64>> {
        self.spend(py, |key, budget, threads, poll| {
            search::estimate(decision, key, budget, threads, poll)
        })
    }
}
