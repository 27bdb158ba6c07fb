//! C#'s seeded `Random`: Knuth's subtractive generator, with that implementation's quirks.

const MODULUS: i32 = i32::MAX;
/// The digits of the golden ratio, from which the seed is subtracted.
const SEED_BASE: i32 = 161_803_398;
/// How many numbers the generator keeps.
const KEPT: usize = 55;
/// How far apart the two numbers of a draw lie. Seeding fills the slots with this stride too.
const GAP: usize = 21;
/// How far apart they lie while the seed is being mixed in.
const MIXING_GAP: usize = 31;
const MIXING_PASSES: usize = 4;

#[derive(Clone)]
pub struct DotnetRandom {
    /// Slot 0 is unused by the generator; it holds the first cursor.
    slots: [i32; KEPT + 1],
}

/// The slot `steps` further round the ring of slots 1 to `KEPT`.
fn slot_after(slot: usize, steps: usize) -> usize {
    (slot + steps - 1) % KEPT + 1
}

fn subtract(from: i32, amount: i32) -> i32 {
    let difference = from.wrapping_sub(amount);
    if difference < 0 { difference + MODULUS } else { difference }
}

impl DotnetRandom {
    pub fn new(seed: i32) -> Self {
        let mut slots = [0; KEPT + 1];
        slots[KEPT] = SEED_BASE - seed.saturating_abs();
        let (mut previous, mut current) = (slots[KEPT], 1);
        for step in 1..KEPT {
            slots[GAP * step % KEPT] = current;
            (previous, current) = (current, subtract(previous, current));
        }
        for _ in 0..MIXING_PASSES {
            for slot in 1..=KEPT {
                slots[slot] = subtract(slots[slot], slots[slot_after(slot, MIXING_GAP)]);
            }
        }
        Self { slots }
    }

    /// `Next(bound)`.
    fn below(&mut self, bound: usize) -> usize {
        let first = self.slots[0] as usize % KEPT + 1;
        let second = slot_after(first, GAP);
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
        let words: [[u8; 4]; KEPT + 1] = words.try_into().ok()?;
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
