//! A round of DouDizhu: its position, and the agents that play it.

pub mod agents;
mod arguments;
mod position;

use pyo3::prelude::*;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<position::DoudizhuPosition>()?;
    module.add_class::<position::DoudizhuOutcome>()?;
    module.add_class::<position::DoudizhuScore>()?;
    module.add_function(wrap_pyfunction!(agents::estimate_bid, module)?)?;
    module.add_function(wrap_pyfunction!(agents::estimate_doudizhu, module)?)?;
    module.add_function(wrap_pyfunction!(agents::solve_doudizhu, module)?)?;
    Ok(())
}
