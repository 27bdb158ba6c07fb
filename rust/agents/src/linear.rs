//! The arithmetic of the rule bots' small linear models.

pub fn dot<const N: usize>(weights: &[f32; N], features: &[f32; N]) -> f32 {
    weights.iter().zip(features).map(|(weight, feature)| weight * feature).sum()
}

/// The chance that has these log odds.
pub fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// Reads little-endian `f32`s, row by row, at build time.
pub const fn read_rows<const ROWS: usize, const N: usize>(bytes: &[u8]) -> [[f32; N]; ROWS] {
    assert!(bytes.len() == size_of::<[[f32; N]; ROWS]>(), "the weights need a new fit");
    let (numbers, _) = bytes.as_chunks();
    let (mut rows, mut place) = ([[0.0; N]; ROWS], 0);
    while place < numbers.len() {
        rows[place / N][place % N] = f32::from_le_bytes(numbers[place]);
        place += 1;
    }
    rows
}
