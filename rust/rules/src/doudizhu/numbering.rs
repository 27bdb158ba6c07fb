//! Numbers the plays of a table with no wild rank, so that an array can hold something for each.
//!
//! Plays that are listed together get numbers that are close, which keeps a listing in the cache.

use super::counts::LEVELS;
use super::pattern::Kind;
use super::play::Play;
use super::slot::SLOTS;
use super::table::slot;

const ROW: usize = LEVELS as usize;
const PATTERNS: usize = Kind::COUNT * ROW;

// Where the numbers start for plays with one kicker, with two, and with more.
const WITH_ONE: usize = PATTERNS;
const WITH_TWO: usize = WITH_ONE + PATTERNS * ROW;
const WITH_MORE: usize = WITH_TWO + PATTERNS * ROW * ROW;

pub const PLAY_NUMBERS: usize = WITH_MORE + SLOTS;

/// A number below `PLAY_NUMBERS` that no play of other cards has.
#[inline(always)]
pub fn number_of(Play { cards, pattern }: Play) -> usize {
    let body = pattern.kind.index() * ROW + usize::from(pattern.weight);
    let kickers = (cards - pattern.body()).at_least(1);
    let body_and_lowest = || body * ROW + usize::from(kickers.lowest());
    match pattern.kind.shape().kickers {
        0 => body,
        1 => WITH_ONE + body_and_lowest(),
        2 => WITH_TWO + body_and_lowest() * ROW + usize::from(kickers.highest()),
        _ => WITH_MORE + slot(cards),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::doudizhu::{Allowances, Counts, leads};

    #[test]
    fn plays_of_different_cards_have_different_numbers() {
        let mut cards_by_number = HashMap::new();
        leads(Counts::DECK, Allowances::OPEN, &mut |play: Play| {
            assert!(number_of(play) < PLAY_NUMBERS);
            assert_eq!(*cards_by_number.entry(number_of(play)).or_insert(play.cards), play.cards);
        });
        assert!(cards_by_number.len() > 90_000);
    }
}
