//! Shelem for Python: its position, and the agents that play it.

mod position;
mod prelude;
mod scoring;
mod seen;

use pyo3::prelude::*;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<scoring::ShelemScoring>()?;
    module.add_class::<position::ShelemPosition>()?;
    module.add_class::<position::ShelemScore>()?;
    module.add_class::<prelude::ShelemAuction>()?;
    module.add_class::<prelude::ShelemHolding>()?;
    module.add_class::<seen::ShelemSeen>()
}
