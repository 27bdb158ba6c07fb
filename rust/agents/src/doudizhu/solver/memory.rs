//! The results of the positions solved so far.

use super::likeness::Key;
use crate::search::HASH_FACTOR;

const FIRST_SIZE: usize = 1 << 10;
/// Entries are of 32 bytes, and a quarter more are held while the memory grows to this.
const LARGEST_SIZE: usize = 1 << 20;
const GROWTH: usize = 4;
/// The memory grows once it has stored an entry for every so many slots.
const SLOTS_PER_ENTRY: usize = 2;
/// Brings the well-mixed high bits of a hash down, before the next word joins it.
const HASH_ROTATION: u32 = 29;
/// Set in the state of an entry whose mover wins.
const WON: u64 = 1 << 63;

/// It grows with the search, so that a small ending does not pay for a large one's.
#[derive(Clone)]
pub struct Memory {
    entries: Vec<Key>,
    stored: usize,
}

impl Default for Memory {
    fn default() -> Self {
        Self { entries: vec![Key::default(); FIRST_SIZE], stored: 0 }
    }
}

impl Memory {
    /// Whether the side to move wins, if that is known.
    #[inline]
    pub fn get(&self, key: Key) -> Option<bool> {
        let entry = self.entries[self.slot(key)];
        (Key { state: entry.state & !WON, ..entry } == key).then_some(entry.state & WON != 0)
    }

    pub fn store(&mut self, key: Key, won: bool) {
        self.stored += 1;
        let size = self.entries.len();
        if self.stored * SLOTS_PER_ENTRY > size && size < LARGEST_SIZE {
            for old in std::mem::replace(&mut self.entries, vec![Key::default(); size * GROWTH]) {
                self.put(old);
            }
        }
        self.put(if won { Key { state: key.state | WON, ..key } } else { key });
    }

    #[inline]
    fn put(&mut self, entry: Key) {
        let slot = self.slot(entry);
        self.entries[slot] = entry;
    }

    #[inline]
    fn slot(&self, entry: Key) -> usize {
        let mix = |hash: u64, word: u64| {
            (hash.rotate_left(HASH_ROTATION) ^ word).wrapping_mul(HASH_FACTOR)
        };
        let hash =
            mix(entry.hands.iter().fold(0, |hash, hand| mix(hash, hand.0)), entry.state & !WON);
        (hash >> (u64::BITS - self.entries.len().ilog2())) as usize
    }
}
