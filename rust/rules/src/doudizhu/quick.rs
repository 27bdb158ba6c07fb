//! A quick reader for the commonest text of DouDizhu cards: valid ASCII without suits.

use cardrules_cards::{Rank, text};

use super::counts::{Counts, TOP_BIT, TOP_BITS};
use super::level::level_of;

// The reader's states. "10", "LJ" and "BJ" take two bytes, so it remembers the first.
const BETWEEN_CARDS: usize = 0;
const AFTER_ONE: usize = 1;
const AFTER_L: usize = 2;
const AFTER_B: usize = 3;
const STATES: usize = 4;

/// What a byte adds that this reader does not know. It looks like a count that grew too large.
const UNKNOWN: u64 = TOP_BIT;

/// The state that each byte leads to.
static NEXT_STATE: [u8; 256] = {
    let mut states = [BETWEEN_CARDS as u8; 256];
    states[b'1' as usize] = AFTER_ONE as u8;
    states[b'L' as usize] = AFTER_L as u8;
    states[b'l' as usize] = AFTER_L as u8;
    states[b'B' as usize] = AFTER_B as u8;
    states[b'b' as usize] = AFTER_B as u8;
    states
};

/// What each byte adds to the counts, in each state.
static ADDS: [[u64; 256]; STATES] = {
    let (mut adds, mut byte) = ([[UNKNOWN; 256]; STATES], 0);
    while byte < 256 {
        if let Some(rank) = text::rank_of(byte as u8) {
            adds[BETWEEN_CARDS][byte] = one_of(rank);
        } else if text::is_separator(byte as u8) || NEXT_STATE[byte] != BETWEEN_CARDS as u8 {
            adds[BETWEEN_CARDS][byte] = 0;
        }
        byte += 1;
    }
    adds[AFTER_ONE][b'0' as usize] = one_of(Rank::TEN);
    adds[AFTER_L][b'J' as usize] = one_of(Rank::LITTLE_JOKER);
    adds[AFTER_L][b'j' as usize] = one_of(Rank::LITTLE_JOKER);
    adds[AFTER_B][b'J' as usize] = one_of(Rank::BIG_JOKER);
    adds[AFTER_B][b'j' as usize] = one_of(Rank::BIG_JOKER);
    adds
};

const fn one_of(rank: Rank) -> u64 {
    Counts::one(level_of(rank)).0
}

/// The counts of `text`, found in a loop with no branch on its bytes.
/// `None` means only that `Selection::read` must look at it.
#[inline]
pub fn quick_counts(text: &[u8]) -> Option<Counts> {
    if text.len() > text::MAX_TEXT {
        return None;
    }
    // A count that ever reaches its top bit leaves a mark in `seen`, even if it later overflows.
    let (mut sum, mut seen, mut state) = (0u64, 0, BETWEEN_CARDS);
    for &byte in text {
        sum = sum.wrapping_add(ADDS[state % STATES][usize::from(byte)]);
        seen |= sum;
        state = NEXT_STATE[usize::from(byte)].into();
    }
    let clean = state == BETWEEN_CARDS && seen & TOP_BITS == 0;
    if clean && Counts::DECK.contains(Counts(sum)) { Some(Counts(sum)) } else { None }
}

#[cfg(test)]
mod tests {
    use cardrules_cards::shuffle::{Stream, Words};
    use cardrules_cards::text::ReadError;

    use super::*;
    use crate::doudizhu::reader::Selection;

    #[test]
    fn the_quick_reader_agrees_with_the_full_one() {
        let (mut words, alphabet, mut quick) = (Stream::new([1; 32]), b"3333410TJjLBb- 2Asz", 0);
        for _ in 0..200_000 {
            let text: Vec<u8> =
                (0..words.below(9)).map(|_| alphabet[words.below(alphabet.len())]).collect();
            if let Some(counts) = quick_counts(&text) {
                let full = Selection::read(str::from_utf8(&text).unwrap(), |_| {}).unwrap();
                assert_eq!(full.in_one_deck(), Ok(counts));
                quick += 1;
            }
        }
        assert!(quick > 20_000);
    }

    #[test]
    fn a_long_run_never_wraps_into_the_next_rank() {
        for length in 5..300 {
            let text = "3".repeat(length);
            assert_eq!(quick_counts(text.as_bytes()), None);
            let counts = Selection::read(&text, |_| {}).unwrap().in_one_deck();
            assert_eq!(counts, Err(ReadError::FiveOfRank(crate::doudizhu::level::rank_at(0))));
        }
    }
}
