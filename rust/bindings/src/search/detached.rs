//! Runs long work with the interpreter free, and stops it on Ctrl-C.

use std::time::{Duration, Instant};

use cardrules_agents::search::{Halt, Poll};
use pyo3::prelude::*;

pyo3::import_exception!(cardrules._basics.errors, SearchLimit);

/// Taking the interpreter back may mean waiting for another thread, so it is done seldom.
const BETWEEN_POLLS: Duration = Duration::from_millis(60);

/// Runs `work` detached. Now and then it handles signals.
pub fn detached<T: Send>(
    py: Python<'_>,
    work: impl FnOnce(Poll) -> Result<T, Halt> + Send,
) -> PyResult<T> {
    detached_calling(py, |_| Ok(()), work)
}

/// As `detached`, and calls `on_poll` whenever it has handled signals.
pub fn detached_calling<T: Send>(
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
