//! The perfect hash of the table: a card set's bucket holds a shift that sends it to its own slot.

use super::counts::Counts;

pub const SLOTS: usize = 1 << 17;
pub const BUCKETS: usize = 1 << 15;
/// The most readings that any cards have.
pub const MOST_READINGS: usize = 3;

#[inline]
pub const fn bucket_of(cards: Counts) -> usize {
    (cards.0.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 49) as usize
}

#[inline]
pub const fn slot_of(cards: Counts, shift: u16) -> usize {
    (cards.0.wrapping_mul(0x94d0_49bb_1331_11eb) >> 47) as usize ^ shift as usize
}
