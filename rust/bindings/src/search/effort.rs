//! How hard a search may try.

use std::time::Duration;

use cardrules_agents::guided::{self, Viewpoint, Wanted};
use cardrules_agents::net::MoveOf;
use cardrules_agents::search::{self, Budget, Decision, Halt, Poll};
use cardrules_cards::shuffle::Key;
use pyo3::prelude::*;

use super::detached;

/// How far below the chosen move's value every other is kept.
const BEST_MARGIN: f64 = 1e-9;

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

    /// The value of each of some legal `moves`, as points or from -1 for a loss to 1 for a win. None
    /// passes the chosen move's. If only that move is wanted, it gets 1 and the others 0.
    pub fn judge<V: Viewpoint>(
        &self,
        py: Python<'_>,
        viewpoint: &V,
        moves: &[MoveOf<V::Game>],
        in_points: bool,
    ) -> PyResult<Vec<f64>> {
        let wanted = if self.only_best { Wanted::BestMove } else { Wanted::Values };
        let judgement = self.spend(py, |key, budget, threads, poll| {
            guided::judge(viewpoint, moves, wanted, key, budget, threads, poll)
        })?;
        let best = moves.iter().position(|&made| made == judgement.best).expect("it was offered");
        let mut values: Vec<f64> = match wanted {
            Wanted::BestMove => (0..moves.len()).map(|place| f64::from(place == best)).collect(),
            Wanted::Values if in_points => {
                judgement.worths.iter().map(|worth| worth.points.into()).collect()
            }
            Wanted::Values => {
                judgement.worths.iter().map(|worth| worth.win.clamp(-1.0, 1.0).into()).collect()
            }
        };
        put_first(&mut values, best);
        Ok(values)
    }

    /// The value of each of a decision's choices.
    pub fn estimate(&self, py: Python<'_>, decision: &impl Decision) -> PyResult<Vec<f64>> {
        self.spend(py, |key, budget, threads, poll| {
            search::estimate(decision, key, budget, threads, poll)
        })
    }
}

/// Lowers every value that would pass the one at `best`, or tie with it.
pub fn put_first(values: &mut [f64], best: usize) {
    let (highest, ceiling) =
        (values[best], values[best] - BEST_MARGIN * values[best].abs().max(1.0));
    values.iter_mut().for_each(|value| *value = value.min(ceiling));
    values[best] = highest;
}
