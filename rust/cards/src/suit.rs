//! The four suits.

/// Clubs, diamonds, hearts or spades, in the order of the standard deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suit(u8);

impl Suit {
    pub const CLUBS: Self = Self(0);
    pub const DIAMONDS: Self = Self(1);
    pub const HEARTS: Self = Self(2);
    pub const SPADES: Self = Self(3);
    pub const ALL: [Self; 4] = [Self::CLUBS, Self::DIAMONDS, Self::HEARTS, Self::SPADES];

    pub const fn new(index: usize) -> Self {
        debug_assert!(index < Self::ALL.len());
        Self(index as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn letter(self) -> &'static str {
        ["c", "d", "h", "s"][self.index()]
    }

    pub const fn is_red(self) -> bool {
        matches!(self, Self::DIAMONDS | Self::HEARTS)
    }
}
