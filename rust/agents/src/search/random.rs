//! Quick chance for playouts and hash tables. It is not for dealing to people, who could foretell it.

use cardrules_cards::Face;
use cardrules_cards::shuffle::{Key, Words};
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

/// The odd number nearest to 2^64 over the golden ratio, whose multiples scatter over the high bits.
pub const HASH_FACTOR: u64 = 0x9e37_79b9_7f4a_7c15;

#[derive(Clone)]
pub struct QuickRandom(Xoshiro256PlusPlus);

impl QuickRandom {
    /// The stream of one round or sample, which is the same whichever thread runs it.
    #[inline]
    pub fn new(key: &Key, index: u64) -> Self {
        let scrambled_index = SplitMix64::seed_from_u64(index).next_u64();
        let mut mixer = SplitMix64::seed_from_u64(scrambled_index);
        let mut seed = *key;
        for word in seed.as_chunks_mut().0 {
            *word = (u64::from_le_bytes(*word) ^ mixer.next_u64()).to_le_bytes();
        }
        Self(Xoshiro256PlusPlus::from_seed(seed))
    }

    /// `fixed`, or else the first `N` cards of the standard deck, shuffled.
    #[inline]
    pub fn deal<const N: usize>(&mut self, fixed: Option<[Face; N]>) -> [Face; N] {
        fixed.unwrap_or_else(|| {
            let mut cards = std::array::from_fn(Face::at);
            self.shuffle(&mut cards);
            cards
        })
    }

    /// Uniform in [0, 1).
    #[inline]
    pub fn fraction(&mut self) -> f32 {
        const BITS: u32 = f32::MANTISSA_DIGITS;
        (self.word() >> (u64::BITS - BITS)) as f32 / (1 << BITS) as f32
    }

    /// A key for other chance.
    pub fn key(&mut self) -> Key {
        let mut key = Key::default();
        self.0.fill_bytes(&mut key);
        key
    }

    /// A place among `chances`, which sum to 1.
    pub fn draw(&mut self, chances: &[f32]) -> usize {
        let mut ticket = self.fraction();
        let drawn = chances.iter().position(|chance| {
            ticket -= chance;
            ticket < 0.0
        });
        // Rounding may leave a little of the ticket over.
        drawn.or_else(|| chances.iter().rposition(|&chance| chance > 0.0)).unwrap_or(0)
    }
}

impl Words for QuickRandom {
    #[inline]
    fn word(&mut self) -> u64 {
        self.0.next_u64()
    }
}
