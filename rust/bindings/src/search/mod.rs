//! Playouts, solvers and the search bot. They leave the interpreter free, and answer Ctrl-C.

mod effort;
mod playouts;

use std::time::{Duration, Instant};

use cardrules_agents::search::{Halt, Poll};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

pub use effort::{Effort, put_first};
pub use playouts::{Game, Playouts, Traced, simulate, trace, traced};

pyo3::import_exception!(cardrules._basics.errors, SearchLimit);

/// Taking the interpreter back may mean waiting for another thread, so it is done seldom.
const BETWEEN_POLLS: Duration = Duration::from_millis(60);

/// Runs `work` detached. Now and then it handles signals and calls `on_poll`.
pub fn detached<T: Send>(
    py: Python<'_>,
    on_poll: impl Fn(Python<'_>) -> PyResult<()> + Sync,
    work: impl FnOnce(Poll) -> Result<T, Halt> + Send,
) -> PyResult<T> {
    let mut raised = None;
    let mut last_poll = Instant::now();
    let outcome = py.detach(|| {
        work(&mut || {
            if last_poll.elapsed() >= BETWEEN_POLLS {
                let poll = |py: Python<'_>| py.check_signals().and_then(|()| on_poll(py));
                raised = Python::try_attach(poll).and_then(Result::err);
                last_poll = Instant::now();
            }
            raised.is_some()
        })
    });
    outcome
        .map_err(|_| raised.unwrap_or_else(|| SearchLimit::new_err("the search passed max_nodes")))
}

/// The error for a view that no game could have made.
pub fn unfit() -> PyErr {
    PyValueError::new_err("the view's cards and history do not fit together")
}
