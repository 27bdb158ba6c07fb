//! One layer of weights.
//!
//! Everything here is inlined into callers that are compiled once for each kind of processor.
//! Sums keep one order, and products are never fused, so all of them give the same numbers.

/// How many numbers a vector register holds.
const LANES: usize = 8;
/// Outputs are summed this many at a time, which the compiler keeps in registers.
const BLOCK: usize = 32;

/// The values of a layer's outputs, or the weights from one input to them.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Vector<const WIDTH: usize>(pub [f32; WIDTH]);

impl<const WIDTH: usize> Vector<WIDTH> {
    pub const ZERO: Self = Self([0.0; WIDTH]);

    #[inline(always)]
    pub fn add(&mut self, other: &Self) {
        for place in 0..WIDTH {
            self.0[place] += other.0[place];
        }
    }

    #[inline(always)]
    pub fn add_scaled(&mut self, factor: f32, other: &Self) {
        for place in 0..WIDTH {
            self.0[place] += factor * other.0[place];
        }
    }

    #[inline(always)]
    pub fn dot(&self, other: &Self) -> f32 {
        let mut sums = [0.0; LANES];
        for (ours, theirs) in
            self.0.as_chunks::<LANES>().0.iter().zip(other.0.as_chunks::<LANES>().0)
        {
            for lane in 0..LANES {
                sums[lane] += ours[lane] * theirs[lane];
            }
        }
        ((sums[0] + sums[4]) + (sums[2] + sums[6])) + ((sums[1] + sums[5]) + (sums[3] + sums[7]))
    }

    /// With every negative value raised to zero.
    #[inline(always)]
    pub fn rectified(mut self) -> Self {
        for value in &mut self.0 {
            *value = if *value > 0.0 { *value } else { 0.0 };
        }
        self
    }

    /// The places of the values above zero. Listing them first saves a mispredicted jump for each.
    #[inline(always)]
    pub fn active<'a>(&self, places: &'a mut [u16; WIDTH]) -> &'a [u16] {
        let mut count = 0;
        for (place, &value) in self.0.iter().enumerate() {
            places[count] = place as u16;
            count += usize::from(value > 0.0);
        }
        &places[..count]
    }
}

#[derive(Clone)]
pub struct Layer<const WIDTH: usize> {
    /// One for each input.
    pub rows: Vec<Vector<WIDTH>>,
    pub bias: Vector<WIDTH>,
}

impl<const WIDTH: usize> Layer<WIDTH> {
    pub fn zeroed(inputs: usize) -> Self {
        Self { rows: vec![Vector::ZERO; inputs], bias: Vector::ZERO }
    }

    /// The outputs when the inputs at the places `on` are 1, and the others 0.
    #[inline(always)]
    pub fn of_flags(&self, on: &[u16]) -> Vector<WIDTH> {
        self.sum_of_rows(on, |_| 1.0)
    }

    /// The outputs for a rectified `input`.
    #[inline(always)]
    pub fn of<const INPUTS: usize>(&self, input: &Vector<INPUTS>) -> Vector<WIDTH> {
        self.sum_of_rows(input.active(&mut [0; INPUTS]), |place| input.0[place])
    }

    /// The bias plus the rows at `places`, each times its `factor`.
    #[inline(always)]
    fn sum_of_rows(&self, places: &[u16], factor: impl Fn(usize) -> f32) -> Vector<WIDTH> {
        const { assert!(WIDTH.is_multiple_of(BLOCK)) };
        let mut sum = self.bias;
        for (index, block) in sum.0.as_chunks_mut::<BLOCK>().0.iter_mut().enumerate() {
            let mut running = *block;
            for place in places.iter().map(|&place| usize::from(place)) {
                let (factor, row) =
                    (factor(place), &self.rows[place].0.as_chunks::<BLOCK>().0[index]);
                for lane in 0..BLOCK {
                    running[lane] += factor * row[lane];
                }
            }
            *block = running;
        }
        sum
    }

    /// Each row, and then the bias.
    pub fn parts(&mut self) -> impl Iterator<Item = &mut [f32]> {
        self.rows.iter_mut().chain([&mut self.bias]).map(|vector| &mut vector.0[..])
    }
}
