//! Guandan for Python.

mod checks;
mod input;
mod notation;
mod pattern;
mod play;
mod position;
mod seen;
mod standing;

use pyo3::prelude::*;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    let py = module.py();
    // DouDizhu's classes have these two names in this module.
    module.add("GuandanPattern", py.get_type::<pattern::PyPattern>())?;
    module.add("GuandanPlay", py.get_type::<play::PyPlay>())?;
    module.add_class::<position::GuandanPosition>()?;
    module.add_class::<seen::GuandanSeen>()?;
    module.add_class::<standing::GuandanStanding>()?;
    module.add_function(wrap_pyfunction!(checks::guandan_beats, module)?)?;
    module.add_function(wrap_pyfunction!(checks::guandan_check_play, module)?)?;
    module.add_function(wrap_pyfunction!(checks::guandan_legal_plays, module)?)?;
    module.add_function(wrap_pyfunction!(checks::guandan_patterns, module)?)?;
    module.add_function(wrap_pyfunction!(checks::guandan_pick, module)?)?;
    module.add_function(wrap_pyfunction!(input::guandan_level, module)?)?;
    module.add_function(wrap_pyfunction!(input::guandan_read, module)?)?;
    module.add_function(wrap_pyfunction!(notation::guandan_parse, module)?)?;
    module.add_function(wrap_pyfunction!(notation::guandan_to_notation, module)?)?;
    module.add_function(wrap_pyfunction!(play::guandan_restore_play, module)?)?;
    module.add_function(wrap_pyfunction!(seen::guandan_burden, module)?)
}
