//! A quick reader for the commonest text of DouDizhu cards: valid ASCII without suits.

use cardrules_cards::{Rank, text};

use super::counts::{Counts, TOP_BIT, TOP_BITS};
use super::level::level_of;

/// "10", "LJ" and "BJ" take two bytes, so the reader remembers the first.
#[derive(Clone, Copy, PartialEq)]
enum After {
    Card,
    One,
    L,
    B,
}

const STATES: usize = 4;

/// What a byte adds that this reader does not know. It looks like a count that grew too large.
const UNKNOWN: u64 = TOP_BIT;

/// The state that each byte leads to.
static NEXT_STATE: [After; 256] = {
    let mut states = [After::Card; 256];
    states[b'1' as usize] = After::One;
    states[b'L' as usize] = After::L;
    states[b'l' as usize] = After::L;
    states[b'B' as usize] = After::B;
    states[b'b' as usize] = After::B;
    states
};

/// What each byte adds to the counts, in each state.
static ADDS: [[u64; STATES]; 256] = {
    let (mut adds, mut byte) = ([[UNKNOWN; STATES]; 256], 0);
    while byte < 256 {
        if let Some(rank) = text::rank_of(byte as u8) {
            adds[byte][After::Card as usize] = one_of(rank);
        } else if text::is_separator(byte as u8) || !matches!(NEXT_STATE[byte], After::Card) {
            adds[byte][After::Card as usize] = 0;
        }
        byte += 1;
    }
    adds[b'0' as usize][After::One as usize] = one_of(Rank::TEN);
    adds[b'J' as usize][After::L as usize] = one_of(Rank::LITTLE_JOKER);
    adds[b'j' as usize][After::L as usize] = one_of(Rank::LITTLE_JOKER);
    adds[b'J' as usize][After::B as usize] = one_of(Rank::BIG_JOKER);
    adds[b'j' as usize][After::B as usize] = one_of(Rank::BIG_JOKER);
    adds
};

const fn one_of(rank: Rank) -> u64 {
    Counts::one(level_of(rank)).0
}

/// The counts of `text`, found with no branch on its bytes.
/// `None` means only that `Selection::read` must look at it.
#[inline(always)]
pub fn quick_counts(text: &str) -> Option<Counts> {
    if text.len() > text::MAX_TEXT {
        return None;
    }
    // A count that ever reaches its top bit leaves a mark in `seen`, even if it later overflows.
    let (mut sum, mut seen, mut state) = (0u64, 0, After::Card);
    for byte in text.bytes() {
        sum = sum.wrapping_add(ADDS[usize::from(byte)][state as usize]);
        seen |= sum;
        state = NEXT_STATE[usize::from(byte)];
    }
    let is_clean = state == After::Card && seen & TOP_BITS == 0;
    (is_clean && Counts::DECK.contains(Counts(sum))).then_some(Counts(sum))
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
                (0..words.below(20)).map(|_| alphabet[words.below(alphabet.len())]).collect();
            let text = str::from_utf8(&text).unwrap();
            if let Some(counts) = quick_counts(text) {
                let full = Selection::read(text, |_| {}).unwrap();
                assert_eq!(full.in_one_deck(), Ok(counts));
                quick += 1;
            }
        }
        assert!(quick > 10_000);
    }

    #[test]
    fn a_long_run_never_wraps_into_the_next_rank() {
        for length in 5..300 {
            let text = "3".repeat(length);
            assert_eq!(quick_counts(&text), None);
            let counts = Selection::read(&text, |_| {}).unwrap().in_one_deck();
            assert_eq!(counts, Err(ReadError::FiveOfRank(crate::doudizhu::level::rank_at(0))));
        }
    }
}
