//! A round of DouDizhu: its position, and the agents that play it.

mod arguments;
mod bidding;
mod bulk;
mod choice;
mod position;
mod searchable;
mod seen;
mod solver;
mod stake;

use pyo3::prelude::*;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<position::DoudizhuPosition>()?;
    module.add_class::<choice::DoudizhuChoice>()?;
    module.add_class::<position::DoudizhuScore>()?;
    module.add_class::<seen::DoudizhuSeen>()?;
    module.add_class::<bidding::DoudizhuSeenInBidding>()?;
    module.add_class::<stake::DoudizhuStake>()?;
    module.add_function(wrap_pyfunction!(solver::solve_doudizhu, module)?)?;
    module.add_function(wrap_pyfunction!(stake::doudizhu_kitty_bonus, module)?)?;
    module.add_function(wrap_pyfunction!(bulk::doudizhu_playouts, module)?)?;
    module.add_function(wrap_pyfunction!(bulk::doudizhu_batch, module)?)?;
    Ok(())
}
