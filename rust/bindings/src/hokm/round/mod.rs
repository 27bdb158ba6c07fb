//! A round of Hokm: its position, and the agents that play it.

mod bulk;
mod position;
mod prelude;
mod scoring;
mod seen;

use pyo3::prelude::*;

pub use scoring::HokmScoring;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<position::HokmPosition>()?;
    module.add_class::<position::HokmScore>()?;
    module.add_class::<HokmScoring>()?;
    module.add_class::<seen::HokmSeen>()?;
    module.add_function(wrap_pyfunction!(prelude::hokm_rate_calls, module)?)?;
    module.add_function(wrap_pyfunction!(prelude::hokm_choose_discard, module)?)?;
    module.add_function(wrap_pyfunction!(prelude::hokm_rate_redeal, module)?)?;
    module.add_function(wrap_pyfunction!(prelude::hokm_longest_suit, module)?)?;
    module.add_function(wrap_pyfunction!(prelude::hokm_keeps, module)?)?;
    module.add_function(wrap_pyfunction!(prelude::hokm_encode_calls, module)?)?;
    module.add_function(wrap_pyfunction!(bulk::hokm_playouts, module)?)?;
    module.add_function(wrap_pyfunction!(bulk::hokm_batch, module)?)?;
    Ok(())
}
