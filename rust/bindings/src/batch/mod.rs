//! The batch environment. Python makes every array, and they are filled here.

mod tables;

use pyo3::prelude::*;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<tables::Batch>()
}
