//! A round of Pasur: its position, and the agents that play it.

mod arguments;
mod opening;
mod outcome;
mod position;
mod searchable;
mod seen;

use pyo3::prelude::*;

pub use arguments::TableRules;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<position::PasurPosition>()?;
    module.add_class::<outcome::PasurOutcome>()?;
    module.add_class::<outcome::PasurClaim>()?;
    module.add_class::<outcome::PasurSolution>()?;
    module.add_class::<seen::PasurSeen>()?;
    module.add_function(wrap_pyfunction!(opening::pasur_opening, module)?)?;
    Ok(())
}
