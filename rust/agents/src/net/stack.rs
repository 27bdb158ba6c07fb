//! Layers that follow each other. The first reads flags, and each later one the values above zero.

use super::matrix::{Active, Matrix, PARTS_OF_ONE, add_scaled, dot, rectified};

#[derive(Clone, Copy)]
pub struct Shape {
    /// No description takes more places than this.
    pub flags: usize,
    /// Of each layer. The first is a multiple of 64, and the others of 32.
    pub widths: &'static [usize],
    /// How many single numbers are read from the last layer.
    pub scores: usize,
}

impl Shape {
    /// Zeros in the shape of each layer, and then of the scores' weights.
    pub fn matrices(self) -> Vec<Matrix<f32>> {
        let inputs = std::iter::once(&self.flags).chain(self.widths);
        let layers = inputs.zip(self.widths).map(|(inputs, &width)| (inputs + 1, width));
        let sizes = layers.chain([(self.scores, self.last_width())]);
        sizes.map(|(height, width)| Matrix::zeroed(height, width)).collect()
    }

    #[inline(always)]
    pub fn last_width(self) -> usize {
        self.widths[self.widths.len() - 1]
    }

    /// How many numbers a run works out: those of each layer, and then the scores.
    #[inline(always)]
    pub fn values(self) -> usize {
        self.widths.iter().sum::<usize>() + self.scores
    }
}

pub struct Stack {
    pub shape: Shape,
    /// It has most of the weights, and 16 bits let twice as many stay in the processor's cache.
    first: Matrix<i16>,
    later: Vec<Matrix<f32>>,
    scores: Matrix<f32>,
}

impl Stack {
    /// Takes its `weights` in the order of `Shape::matrices`. `None` if they run out.
    pub fn new(shape: Shape, weights: &mut impl Iterator<Item = i16>) -> Option<Self> {
        let mut first = Matrix::zeroed(shape.flags + 1, shape.widths[0]);
        for weight in first.all_mut() {
            *weight = weights.next()?;
        }
        let mut later = shape.matrices().split_off(1);
        for weight in later.iter_mut().flat_map(Matrix::all_mut) {
            *weight = f32::from(weights.next()?) / PARTS_OF_ONE;
        }
        let scores = later.pop()?;
        Some(Self { shape, first, later, scores })
    }

    /// Works out all the `values` for the flags that are `on`. Any `context` adds to the first layer.
    #[inline(always)]
    pub fn run(&self, on: &[u16], context: &[f32], values: &mut [f32], active: &mut Active) {
        debug_assert!(on.iter().all(|&place| usize::from(place) < self.shape.flags));
        let (mut inputs, mut rest) = values.split_at_mut(self.first.width);
        self.first.of_flags(on, inputs);
        add_scaled(inputs, 1.0, context);
        for layer in &self.later {
            let outputs;
            (outputs, rest) = rest.split_at_mut(layer.width);
            layer.of_rectified(inputs, outputs, active);
            inputs = outputs;
        }
        for (place, score) in rest.iter_mut().enumerate() {
            *score = dot(self.scores.row(place), inputs, rectified);
        }
    }

    /// Back-propagation. `pulls` lie as the `values` of a run do, and are zero but on its results.
    /// They are passed down to the first layer, and what they ask of the weights adds to `slopes`.
    #[inline(always)]
    pub fn learn(&self, on: &[u16], values: &[f32], pulls: &mut [f32], slopes: &mut [Matrix<f32>]) {
        let [of_first, of_later @ .., of_scores] = slopes else { return };
        let mut end = values.len() - self.shape.scores;
        let (on_layers, on_scores) = pulls.split_at_mut(end);
        let last = end - self.scores.width..end;
        for (place, &pull) in on_scores.iter().enumerate().filter(|&(_, &pull)| pull != 0.0) {
            let weights = of_scores.row_mut(place).iter_mut().zip(self.scores.row(place));
            let inputs = values[last.clone()].iter().zip(&mut on_layers[last.clone()]);
            for ((slope, weight), (&input, passed)) in weights.zip(inputs) {
                *slope += pull * rectified(input);
                *passed += if input > 0.0 { pull * weight } else { 0.0 };
            }
        }
        let mut active = Active::new();
        for (layer, slopes) in self.later.iter().zip(of_later).rev() {
            let (earlier, on_outputs) = on_layers[..end].split_at_mut(end - layer.width);
            end -= layer.width;
            let start = end - layer.bias_place();
            let (inputs, on_inputs) = (&values[start..end], &mut earlier[start..]);
            add_scaled(slopes.row_mut(layer.bias_place()), 1.0, on_outputs);
            for place in active.among(inputs).iter().map(|&place| usize::from(place)) {
                add_scaled(slopes.row_mut(place), inputs[place], on_outputs);
                on_inputs[place] = dot(layer.row(place), on_outputs, |pull| pull);
            }
        }
        for place in on.iter().map(|&place| usize::from(place)).chain([self.first.bias_place()]) {
            add_scaled(of_first.row_mut(place), 1.0, &on_layers[..end]);
        }
    }
}

/// A file of weights is nothing but little-endian `i16`s.
pub fn weights_in(file: &[u8]) -> impl Iterator<Item = i16> {
    file.as_chunks().0.iter().map(|&bytes| i16::from_le_bytes(bytes))
}
