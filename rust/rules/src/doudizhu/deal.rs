//! The seats, the deck, and how many cards are dealt.

use super::counts::{Counts, Levels};

/// The most seats at a table.
pub const SEATS: usize = 3;
/// How many cards each seat is dealt.
pub const HAND_SIZE: usize = 17;
pub const KITTY_SIZE: usize = 3;
pub const LARGEST_HAND: usize = HAND_SIZE + KITTY_SIZE;

/// The cards in use at a table of that many seats. Two play without the 3s and 4s.
pub const fn deck_for(seats: usize) -> Counts {
    if seats == SEATS { Counts::DECK } else { Counts::DECK.without(Levels::run(0, 2)) }
}
