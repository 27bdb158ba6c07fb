//! The factor that some tables give for a rare kitty.

use cardrules_cards::Face;

use super::level::level_of;

const ONE_JOKER: i32 = 2;
const SUIT_OR_RUN: i32 = 3;
/// Both jokers, three of a rank, or a run in one suit.
const RAREST: i32 = 4;

const LEVEL_OF_ACE: u8 = 11;

/// The largest factor that fits the three cards, or 1.
pub fn kitty_bonus(kitty: [Face; 3]) -> i32 {
    let mut levels = kitty.map(|face| level_of(face.rank()));
    levels.sort_unstable();
    let [low, middle, high] = levels;
    let jokers = kitty.iter().filter(|face| face.rank().is_joker()).count();
    let is_run = middle == low + 1 && high == middle + 1 && high <= LEVEL_OF_ACE;
    let is_one_suit = kitty.iter().all(|face| face.suit() == kitty[0].suit());
    if jokers == 2 || low == high || (is_run && is_one_suit) {
        RAREST
    } else if is_run || is_one_suit {
        SUIT_OR_RUN
    } else if jokers == 1 {
        ONE_JOKER
    } else {
        1
    }
}
