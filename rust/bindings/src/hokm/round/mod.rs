//! A round of Hokm: its position, and the agents that play it.

pub mod agents;

use pyo3::prelude::*;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(agents::estimate_trump, module)?)?;
    module.add_function(wrap_pyfunction!(agents::estimate_hokm, module)?)?;
    Ok(())
}
