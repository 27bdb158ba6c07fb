//! How the weights change: by Muon (Jordan et al., kellerjordan.github.io/posts/muon), which steps
//! as far in each direction of a layer's slopes. Here it needs far fewer rounds than Adam.

use ndarray::{Array2, ArrayView2};

use super::matrix::{Matrix, PARTS_OF_ONE};
use super::stack::Shape;
use crate::search::QuickRandom;

/// First weights lie this far either side of zero.
const FIRST_SPREAD: f32 = 0.12;
const WEIGHT_DECAY: f32 = 0.08;
const MOMENTUM: f32 = 0.9;
/// The root mean square of a step, for a rate of 1.
const STEP_SIZE: f32 = 0.2;
/// The odd polynomial that, applied this many times, brings any singular value near 1.
const NEWTON_SCHULZ: [f32; 3] = [3.4445, -4.775, 2.0315];
const ITERATIONS: usize = 5;

/// The weights of one stack at full precision, and what the lessons so far ask of them.
pub struct Optimiser {
    weights: Vec<Matrix<f32>>,
    pub slopes: Vec<Matrix<f32>>,
    means: Vec<Matrix<f32>>,
}

impl Optimiser {
    /// With weights that know nothing yet.
    pub fn new(shape: Shape, random: &mut QuickRandom) -> Self {
        let mut weights = shape.matrices();
        for weight in weights.iter_mut().flat_map(Matrix::all_mut) {
            *weight = (2.0 * random.fraction() - 1.0) * FIRST_SPREAD;
        }
        Self { weights, slopes: shape.matrices(), means: shape.matrices() }
    }

    /// As `Stack::new` takes them.
    pub fn rounded_weights(&self) -> impl Iterator<Item = i16> {
        let weights = self.weights.iter().flat_map(Matrix::all);
        weights.map(|weight| (weight * PARTS_OF_ONE).round() as i16)
    }

    /// Moves the weights along their slopes, and clears those.
    pub fn step(&mut self, rate: f32) {
        for ((weights, slopes), means) in
            self.weights.iter_mut().zip(&mut self.slopes).zip(&mut self.means)
        {
            for (slope, mean) in slopes.all_mut().iter_mut().zip(means.all_mut()) {
                *mean = flushed(MOMENTUM * *mean + (1.0 - MOMENTUM) * *slope);
                // Nesterov's look ahead.
                *slope = MOMENTUM * *mean + (1.0 - MOMENTUM) * *slope;
            }
            let size = STEP_SIZE * (weights.height.max(weights.width) as f32).sqrt();
            for (weight, direction) in weights.all_mut().iter_mut().zip(&orthogonalised(slopes)) {
                *weight += rate * (size * direction - WEIGHT_DECAY * *weight);
            }
            slopes.all_mut().fill(0.0);
        }
    }
}

/// With every singular value near 1. It iterates on the Gram matrix, which is the smaller.
fn orthogonalised(matrix: &Matrix<f32>) -> Array2<f32> {
    let matrix = ArrayView2::from_shape((matrix.height, matrix.width), matrix.all())
        .expect("a matrix is of its own shape");
    let (mut gram, identity) = (matrix.t().dot(&matrix), Array2::<f32>::eye(matrix.ncols()));
    let squared_norm = gram.diag().sum().max(f32::EPSILON);
    gram /= squared_norm;
    let (mut product, [linear, cubic, quintic]) = (&identity / squared_norm.sqrt(), NEWTON_SCHULZ);
    for _ in 0..ITERATIONS {
        let factor = &identity * linear + &gram * cubic + gram.dot(&gram) * quintic;
        product = product.dot(&factor);
        gram = factor.dot(&gram).dot(&factor);
    }
    matrix.dot(&product)
}

/// An average that fades would end among the subnormal numbers, which processors are slow with.
#[inline]
fn flushed(average: f32) -> f32 {
    if average.abs() < f32::EPSILON * f32::EPSILON { 0.0 } else { average }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steep_and_gentle_slopes_get_steps_of_about_one_size() {
        let mut slopes = Matrix::zeroed(3, 2);
        slopes.all_mut().copy_from_slice(&[50.0, 0.0, 0.0, -1.0, 0.0, 0.0]);
        let steps = orthogonalised(&slopes);
        assert!([steps[[0, 0]], -steps[[1, 1]]].iter().all(|step| (0.6..1.3).contains(step)));
        assert_eq!(steps[[2, 0]], 0.0);
    }
}
