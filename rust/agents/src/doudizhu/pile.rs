//! Some cards as a row of flags.

use cardrules_rules::doudizhu::{Counts, LEVELS};

/// Four flags for each rank from the 3 up, as many set as there are cards, and one for each joker.
pub const PILE: usize = 54;

#[inline]
pub fn write_pile(flags: &mut [u8], cards: Counts) {
    const BY_COUNT: [[u8; 4]; 5] = [[0; 4], [1, 0, 0, 0], [1, 1, 0, 0], [1, 1, 1, 0], [1; 4]];
    let (suited, jokers) = flags[..PILE].as_chunks_mut();
    for (level, flags) in (0..).zip(suited) {
        *flags = BY_COUNT[usize::from(cards.get(level)).min(4)];
    }
    jokers.copy_from_slice(&[cards.get(LEVELS - 2), cards.get(LEVELS - 1)]);
}
