//! A round of DouDizhu: its position, and the agents that play it.

mod arguments;
mod position;
mod seen;
mod solver;

use pyo3::prelude::*;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<position::DoudizhuPosition>()?;
    module.add_class::<position::DoudizhuOutcome>()?;
    module.add_class::<position::DoudizhuScore>()?;
    module.add_class::<seen::DoudizhuSeen>()?;
    module.add_class::<seen::DoudizhuSeenInBidding>()?;
    module.add_function(wrap_pyfunction!(solver::solve_doudizhu, module)?)?;
    Ok(())
}
