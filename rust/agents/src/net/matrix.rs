//! Rows of weights, and the sums that a network makes of them.
//!
//! The sums are inlined into callers that are compiled once for each kind of processor. They keep
//! one order, and products are never fused, so all processors give the same numbers.

/// A load that straddles two cache lines takes twice as long.
const CACHE_LINE: usize = 64;
/// How many numbers a vector register holds.
const LANES: usize = 8;
// Outputs are summed a block at a time, which the compiler keeps in registers.
const BLOCK: usize = 64;
const HALF_BLOCK: usize = BLOCK / 2;
/// No layer has more outputs.
const WIDEST: usize = 512;

/// A 16-bit weight counts in these parts of one.
pub const PARTS_OF_ONE: f32 = 1024.0;

/// As a layer, it has a row for each input, and the bias in its last.
pub struct Matrix<T> {
    /// They begin at `start`, where a cache line does.
    numbers: Vec<T>,
    start: usize,
    pub height: usize,
    pub width: usize,
}

impl<T: Copy + Default> Matrix<T> {
    pub fn zeroed(height: usize, width: usize) -> Self {
        let numbers = vec![T::default(); height * width + CACHE_LINE];
        let start = numbers.as_ptr().align_offset(CACHE_LINE).min(CACHE_LINE);
        Self { numbers, start, height, width }
    }

    #[inline(always)]
    pub fn all(&self) -> &[T] {
        &self.numbers[self.start..][..self.height * self.width]
    }

    #[inline(always)]
    pub fn all_mut(&mut self) -> &mut [T] {
        &mut self.numbers[self.start..][..self.height * self.width]
    }

    #[inline(always)]
    pub fn row(&self, place: usize) -> &[T] {
        &self.numbers[self.start + place * self.width..][..self.width]
    }

    #[inline(always)]
    pub fn row_mut(&mut self, place: usize) -> &mut [T] {
        &mut self.numbers[self.start + place * self.width..][..self.width]
    }

    #[inline(always)]
    pub fn bias_place(&self) -> usize {
        self.height - 1
    }
}

impl Matrix<i16> {
    /// The `outputs` when the inputs at the places `on` are 1, and the others 0.
    #[inline(always)]
    pub fn of_flags(&self, on: &[u16], outputs: &mut [f32]) {
        let (blocks, per_row) = (self.all().as_chunks::<BLOCK>().0, self.width / BLOCK);
        for (index, outputs) in outputs.as_chunks_mut::<BLOCK>().0.iter_mut().enumerate() {
            let mut sums = blocks[self.bias_place() * per_row + index];
            for &place in on {
                let row = &blocks[usize::from(place) * per_row + index];
                for lane in 0..BLOCK {
                    sums[lane] = sums[lane].saturating_add(row[lane]);
                }
            }
            for lane in 0..BLOCK {
                outputs[lane] = f32::from(sums[lane]) / PARTS_OF_ONE;
            }
        }
    }
}

impl Matrix<f32> {
    /// The `outputs` for those of `inputs` that are above zero.
    #[inline(always)]
    pub fn of_rectified(&self, inputs: &[f32], outputs: &mut [f32], active: &mut Active) {
        let places = active.among(inputs);
        if self.width.is_multiple_of(BLOCK) {
            self.sum_in_blocks::<BLOCK>(places, inputs, outputs);
        } else {
            self.sum_in_blocks::<HALF_BLOCK>(places, inputs, outputs);
        }
    }

    #[inline(always)]
    fn sum_in_blocks<const SIZE: usize>(&self, places: &[u16], inputs: &[f32], out: &mut [f32]) {
        let (blocks, per_row) = (self.all().as_chunks::<SIZE>().0, self.width / SIZE);
        for (index, outputs) in out.as_chunks_mut::<SIZE>().0.iter_mut().enumerate() {
            let mut sums = blocks[self.bias_place() * per_row + index];
            for place in places.iter().map(|&place| usize::from(place)) {
                let (factor, row) = (inputs[place], &blocks[place * per_row + index]);
                for lane in 0..SIZE {
                    sums[lane] += factor * row[lane];
                }
            }
            *outputs = sums;
        }
    }
}

/// Room to list the values that are above zero, which saves a mispredicted jump for each.
pub struct Active([u16; WIDEST]);

impl Active {
    #[inline(always)]
    pub fn new() -> Self {
        Self([0; WIDEST])
    }

    #[inline(always)]
    pub fn among(&mut self, values: &[f32]) -> &[u16] {
        let mut count = 0;
        for (place, &value) in values.iter().enumerate() {
            self.0[count % WIDEST] = place as u16;
            count += usize::from(value > 0.0);
        }
        &self.0[..count]
    }
}

#[inline(always)]
pub fn add_scaled(sums: &mut [f32], factor: f32, others: &[f32]) {
    for (sum, other) in sums.iter_mut().zip(others) {
        *sum += factor * other;
    }
}

/// The sum of the products of `weights` and `values`, each of which is `read` first.
#[inline(always)]
pub fn dot(weights: &[f32], values: &[f32], read: impl Fn(f32) -> f32) -> f32 {
    let mut sums = [0.0; LANES];
    for (weights, values) in
        weights.as_chunks::<LANES>().0.iter().zip(values.as_chunks::<LANES>().0)
    {
        for lane in 0..LANES {
            sums[lane] += weights[lane] * read(values[lane]);
        }
    }
    sums.iter().sum()
}

#[inline(always)]
pub fn rectified(value: f32) -> f32 {
    if value > 0.0 { value } else { 0.0 }
}
