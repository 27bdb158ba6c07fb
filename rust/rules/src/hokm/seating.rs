//! Who sits at a round of Hokm, and what follows from their number: sides, deck and hand size.

use cardrules_cards::{CardSet, Face, Rank, Suit};

use crate::MOST_SEATS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seating {
    players: usize,
    hakem: usize,
}

impl Seating {
    /// `None` unless there are two to four players and the Hakem is one of them.
    #[inline]
    pub fn new(players: usize, hakem: usize) -> Option<Self> {
        ((2..=MOST_SEATS).contains(&players) && hakem < players).then_some(Self { players, hakem })
    }

    #[inline]
    pub fn players(self) -> usize {
        self.players
    }

    #[inline]
    pub fn hakem(self) -> usize {
        self.hakem
    }

    #[inline]
    pub fn sides(self) -> usize {
        if self.players == 3 { 3 } else { 2 }
    }

    /// Four players make sides 0 and 1. Otherwise each seat is a side, with the same number.
    #[inline]
    pub fn side(self, seat: usize) -> usize {
        if self.players == 4 { seat % 2 } else { seat }
    }

    #[inline]
    pub fn are_rivals(self, seat: usize, other: usize) -> bool {
        self.side(seat) != self.side(other)
    }

    #[inline]
    pub fn partner(self, seat: usize) -> Option<usize> {
        (self.players == 4).then_some((seat + 2) % 4)
    }

    #[inline]
    pub fn after(self, seat: usize) -> usize {
        if seat + 1 == self.players { 0 } else { seat + 1 }
    }

    /// Three players leave out the 2♦, so that the cards divide evenly.
    #[inline]
    pub fn deck(self) -> CardSet {
        let left_out = CardSet::of(Face::new(Rank::TWO, Suit::DIAMONDS));
        if self.players == 3 { CardSet::WITHOUT_JOKERS - left_out } else { CardSet::WITHOUT_JOKERS }
    }

    /// The cards that each seat holds when card play begins.
    #[inline]
    pub fn hand_size(self) -> usize {
        if self.players == 3 { 17 } else { 13 }
    }
}
