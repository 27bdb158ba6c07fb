//! The batch environment and its encoders. Python makes every array, and they are filled here.

mod encoding;
mod tables;

use pyo3::prelude::*;

pub use encoding::{Encoded, Features};

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<tables::Batch>()
}
