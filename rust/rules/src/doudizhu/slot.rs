//! The layout of the table of plays, which the build script writes and `table.rs` reads.
//!
//! It is a perfect hash: a card set's bucket holds a shift that sends the set to its own slot.
//! The slot's entry names a row, and the row lists the readings.

use super::counts::Counts;

pub const SLOTS: usize = 1 << 17;
pub const BUCKETS: usize = 1 << 15;
/// The most readings that any cards have.
pub const MOST_READINGS: usize = 3;

/// An entry is its cards, then the number of its row in two bytes.
pub const CARDS_BYTES: usize = size_of::<Counts>();
pub const ENTRY_BYTES: usize = CARDS_BYTES + size_of::<u16>();
/// A reading is its kind, its weight and what it needs the rules to allow.
pub const READING_BYTES: usize = 3;
/// A row is a count, then that many readings. Row 0 is empty.
pub const ROW_BYTES: usize = 1 + READING_BYTES * MOST_READINGS;

// Any odd numbers that mix well will do, if the build script finds no clash.
const BUCKET_MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;
const SLOT_MULTIPLIER: u64 = 0x94d0_49bb_1331_11eb;

/// A number below `range`, which is a power of two.
#[inline]
const fn hash(cards: Counts, multiplier: u64, range: usize) -> usize {
    (cards.0.wrapping_mul(multiplier) >> (u64::BITS - range.ilog2())) as usize
}

#[inline]
pub const fn bucket_of(cards: Counts) -> usize {
    hash(cards, BUCKET_MULTIPLIER, BUCKETS)
}

#[inline]
pub const fn slot_of(cards: Counts, shift: u16) -> usize {
    hash(cards, SLOT_MULTIPLIER, SLOTS) ^ shift as usize
}
