//! Fits a generalised linear model by Newton's method, and writes weights to a file.

use std::error::Error;

const STEPS: usize = 10;
/// Keeps a weight near 0 where the samples say little about it.
const RIDGE: f64 = 1.0;

pub struct Sample<const N: usize> {
    pub features: [f32; N],
    pub target: f32,
}

/// The first and second derivatives of one sample's log likelihood, the second with its sign turned.
pub struct Slope {
    pub gradient: f64,
    pub curvature: f64,
}

/// `slope` is given the weighted sum of a sample's features, and its target.
pub fn fit<const N: usize>(samples: &[Sample<N>], slope: fn(f64, f64) -> Slope) -> [f32; N] {
    let mut weights = [0.0; N];
    for _ in 0..STEPS {
        let mut gradients = weights.map(|weight| -RIDGE * weight);
        let mut curvatures = [[0.0; N]; N];
        (0..N).for_each(|place| curvatures[place][place] = RIDGE);
        for sample in samples {
            let features = sample.features.map(f64::from);
            let sum = weights.iter().zip(&features).map(|(weight, input)| weight * input).sum();
            let Slope { gradient, curvature } = slope(sum, sample.target.into());
            for (row, &feature) in features.iter().enumerate().filter(|(_, input)| **input != 0.0) {
                gradients[row] += gradient * feature;
                add_scaled(&mut curvatures[row], curvature * feature, &features);
            }
        }
        add_scaled(&mut weights, 1.0, &solve(curvatures, gradients));
    }
    weights.map(|weight| weight as f32)
}

fn add_scaled<const N: usize>(sums: &mut [f64; N], scale: f64, values: &[f64; N]) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += scale * value);
}

/// Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting.
fn solve<const N: usize>(mut matrix: [[f64; N]; N], mut values: [f64; N]) -> [f64; N] {
    for pivot in 0..N {
        let pivot_row = matrix[pivot];
        for row in (0..N).filter(|&row| row != pivot) {
            let scale = -matrix[row][pivot] / pivot_row[pivot];
            add_scaled(&mut matrix[row], scale, &pivot_row);
            values[row] += scale * values[pivot];
        }
    }
    std::array::from_fn(|row| values[row] / matrix[row][row])
}

/// Writes little-endian `f32`s, row by row, to the file that the command line names.
pub fn write_rows<const N: usize>(rows: &[[f32; N]]) -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("give the file to write the weights to")?;
    let bytes: Vec<u8> = rows.iter().flatten().flat_map(|weight| weight.to_le_bytes()).collect();
    Ok(std::fs::write(path, bytes)?)
}
