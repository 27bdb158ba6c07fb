//! The fitted weights of the network in `prospect.rs`, read at build time from `weights.bin`.

use super::prospect::{ROWS, UNITS, Weights};

/// Little-endian `f32`s, row by row. `examples/fit_pasur.rs` writes them.
const BYTES: &[u8; size_of::<Weights>()] = include_bytes!("weights.bin");

pub static FITTED: Weights = {
    let (numbers, _) = BYTES.as_chunks();
    let (mut weights, mut place) = ([[0.0; UNITS]; ROWS], 0);
    while place < numbers.len() {
        weights[place / UNITS][place % UNITS] = f32::from_le_bytes(numbers[place]);
        place += 1;
    }
    weights
};
