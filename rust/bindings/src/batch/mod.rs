//! The batch environment. Python makes every array, and they are filled here.

mod tables;

use pyo3::prelude::*;
pub use tables::{Batch, Setting};

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<Batch>()
}
