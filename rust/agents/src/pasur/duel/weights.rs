//! The fitted weights of the network in `prospect.rs`. `examples/fit_pasur.rs` writes them.

use super::prospect::Weights;
use crate::linear::read_rows;

pub static FITTED: Weights = read_rows(include_bytes!("weights.bin"));
