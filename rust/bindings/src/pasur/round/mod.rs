//! A round of Pasur: its position, and the agents that play it.

mod arguments;
mod bulk;
mod opening;
mod outcome;
mod position;
mod searchable;
mod seen;

use pyo3::prelude::*;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<position::PasurPosition>()?;
    module.add_class::<outcome::PasurOutcome>()?;
    module.add_class::<outcome::PasurClaim>()?;
    module.add_class::<outcome::PasurSolution>()?;
    module.add_class::<seen::PasurSeen>()?;
    module.add_function(wrap_pyfunction!(opening::pasur_opening, module)?)?;
    module.add_function(wrap_pyfunction!(bulk::pasur_playouts, module)?)?;
    module.add_function(wrap_pyfunction!(bulk::pasur_batch, module)?)?;
    Ok(())
}
