//! The fifteen ranks.

/// Ace to king, then the little and the big joker. Each game orders them its own way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rank(u8);

impl Rank {
    pub const COUNT: usize = 15;
    /// The ranks that each suit has: all but the jokers.
    pub const IN_SUIT: usize = 13;

    pub const ACE: Self = Self(0);
    pub const TWO: Self = Self(1);
    pub const FIVE: Self = Self(4);
    pub const TEN: Self = Self(9);
    pub const JACK: Self = Self(10);
    pub const QUEEN: Self = Self(11);
    pub const KING: Self = Self(12);
    pub const LITTLE_JOKER: Self = Self(13);
    pub const BIG_JOKER: Self = Self(14);
    pub const NAMES: [&str; Self::COUNT] =
        ["A", "2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K", "LJ", "BJ"];

    pub const fn new(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(index as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn is_joker(self) -> bool {
        self.index() >= Self::IN_SUIT
    }

    pub const fn name(self) -> &'static str {
        Self::NAMES[self.index()]
    }
}
