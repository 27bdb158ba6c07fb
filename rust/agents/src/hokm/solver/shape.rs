//! The lengths of every seat's suits.

use super::places::SUITS;

/// How many cards each seat has in each suit, in four bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shape(pub u64);

impl Shape {
    const LENGTH_BITS: usize = 4;
    pub const SEAT_BITS: usize = Self::LENGTH_BITS * SUITS;

    #[inline]
    pub fn add_card(&mut self, seat: usize, suit: usize) {
        self.0 += 1 << Self::offset(seat, suit);
    }

    #[inline]
    pub fn length(self, seat: usize, suit: usize) -> u32 {
        (self.0 >> Self::offset(seat, suit)) as u32 % (1 << Self::LENGTH_BITS)
    }

    #[inline]
    fn offset(seat: usize, suit: usize) -> usize {
        Self::SEAT_BITS * seat + Self::LENGTH_BITS * suit
    }
}
