//! C#'s seeded `Random`: Knuth's subtractive generator, with that implementation's quirks.

const MODULUS: i32 = i32::MAX;

#[derive(Clone)]
pub struct DotnetRandom {
    /// Slot 0 is unused by the generator; it holds the first cursor.
    slots: [i32; 56],
}

fn subtract(from: i32, amount: i32) -> i32 {
    let difference = from.wrapping_sub(amount);
    if difference < 0 { difference + MODULUS } else { difference }
}

impl DotnetRandom {
    pub fn new(seed: i32) -> Self {
        let mut slots = [0; 56];
        slots[55] = 161_803_398 - seed.saturating_abs();
        let (mut previous, mut current) = (slots[55], 1);
        for step in 1..55 {
            slots[21 * step % 55] = current;
            (previous, current) = (current, subtract(previous, current));
        }
        for _ in 0..4 {
            for slot in 1..56 {
                slots[slot] = subtract(slots[slot], slots[1 + (slot + 30) % 55]);
            }
        }
        Self { slots }
    }

    /// `Next(bound)`.
    fn below(&mut self, bound: usize) -> usize {
        let first = self.slots[0] as usize % 55 + 1;
        let second = (first + 20) % 55 + 1;
        let draw = subtract(self.slots[first], self.slots[second]).clamp(0, MODULUS - 1);
        (self.slots[0], self.slots[first]) = (first as i32, draw);
        (f64::from(draw) * (1.0 / f64::from(MODULUS)) * bound as f64) as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    pub fn save(&self) -> Vec<u8> {
        self.slots.iter().flat_map(|slot| slot.to_le_bytes()).collect()
    }

    pub fn restore(saved: &[u8]) -> Option<Self> {
        let (words, []) = saved.as_chunks() else { return None };
        let words: [[u8; 4]; 56] = words.try_into().ok()?;
        Some(Self { slots: words.map(i32::from_le_bytes) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matches_the_order_csharp_prints() {
        let mut items: Vec<u8> = (0..10).collect();
        DotnetRandom::new(42).shuffle(&mut items);
        assert_eq!(items, [9, 0, 4, 2, 5, 7, 3, 8, 1, 6]);
    }
}
