//! The 37 kinds of play, and which reading beats which.

use super::counts::{Counts, Levels};

/// A body of `length` consecutive levels, `width` cards of each, and its kickers.
#[derive(Clone, Copy)]
pub struct Shape {
    name: &'static str,
    pub width: u8,
    pub length: u8,
    pub kicker_width: u8,
    pub kickers: u8,
}

const fn shape(name: &'static str, width: u8, length: u8, kicker_width: u8, kickers: u8) -> Shape {
    Shape { name, width, length, kicker_width, kickers }
}

const SHAPES: [Shape; Kind::COUNT] = [
    shape("solo", 1, 1, 0, 0),
    shape("solo_chain_5", 1, 5, 0, 0),
    shape("solo_chain_6", 1, 6, 0, 0),
    shape("solo_chain_7", 1, 7, 0, 0),
    shape("solo_chain_8", 1, 8, 0, 0),
    shape("solo_chain_9", 1, 9, 0, 0),
    shape("solo_chain_10", 1, 10, 0, 0),
    shape("solo_chain_11", 1, 11, 0, 0),
    shape("solo_chain_12", 1, 12, 0, 0),
    shape("pair", 2, 1, 0, 0),
    shape("pair_chain_3", 2, 3, 0, 0),
    shape("pair_chain_4", 2, 4, 0, 0),
    shape("pair_chain_5", 2, 5, 0, 0),
    shape("pair_chain_6", 2, 6, 0, 0),
    shape("pair_chain_7", 2, 7, 0, 0),
    shape("pair_chain_8", 2, 8, 0, 0),
    shape("pair_chain_9", 2, 9, 0, 0),
    shape("pair_chain_10", 2, 10, 0, 0),
    shape("trio", 3, 1, 0, 0),
    shape("trio_chain_2", 3, 2, 0, 0),
    shape("trio_chain_3", 3, 3, 0, 0),
    shape("trio_chain_4", 3, 4, 0, 0),
    shape("trio_chain_5", 3, 5, 0, 0),
    shape("trio_chain_6", 3, 6, 0, 0),
    shape("trio_solo", 3, 1, 1, 1),
    shape("trio_solo_chain_2", 3, 2, 1, 2),
    shape("trio_solo_chain_3", 3, 3, 1, 3),
    shape("trio_solo_chain_4", 3, 4, 1, 4),
    shape("trio_solo_chain_5", 3, 5, 1, 5),
    shape("trio_pair", 3, 1, 2, 1),
    shape("trio_pair_chain_2", 3, 2, 2, 2),
    shape("trio_pair_chain_3", 3, 3, 2, 3),
    shape("trio_pair_chain_4", 3, 4, 2, 4),
    shape("four_two_solo", 4, 1, 1, 2),
    shape("four_two_pair", 4, 1, 2, 2),
    shape("bomb", 4, 1, 0, 0),
    shape("rocket", 1, 2, 0, 0),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Kind(u8);

impl Kind {
    pub const COUNT: usize = 37;
    pub const SOLO: Self = Self(0);
    pub const PAIR: Self = Self(9);
    pub const TRIO: Self = Self(18);
    pub const TRIO_SOLO: Self = Self(24);
    pub const TRIO_PAIR: Self = Self(29);
    pub const FOUR_TWO_SOLO: Self = Self(33);
    pub const FOUR_TWO_PAIR: Self = Self(34);
    pub const BOMB: Self = Self(35);
    pub const ROCKET: Self = Self(36);

    pub const fn at(index: u8) -> Self {
        debug_assert!((index as usize) < Self::COUNT);
        Self(index)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|kind| kind.name().eq_ignore_ascii_case(name))
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The kind `steps` further on; a family's chains follow its single form, shortest first.
    pub const fn after(self, steps: u8) -> Self {
        Self(self.0 + steps)
    }

    #[inline]
    pub const fn shape(self) -> Shape {
        SHAPES[self.index()]
    }

    pub const fn name(self) -> &'static str {
        self.shape().name
    }

    /// A bomb or the rocket.
    pub const fn is_bomb(self) -> bool {
        self.0 >= Self::BOMB.0
    }

    /// The weights at which `hand` holds this kind's body.
    #[inline]
    pub fn bodies(self, hand: Counts) -> Levels {
        let Shape { width, length, .. } = self.shape();
        let levels = hand.at_least(width);
        match self {
            Self::ROCKET => levels & levels.down(1) & Levels::JOKERS,
            _ => levels.run_starts(length),
        }
    }
}

/// One reading of some cards. The weight is the level of the body's lowest rank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Pattern {
    pub kind: Kind,
    pub weight: u8,
}

impl Pattern {
    #[inline]
    pub const fn levels(self) -> Levels {
        Levels::run(self.weight, self.kind.shape().length)
    }

    #[inline]
    pub const fn body(self) -> Counts {
        self.levels().times(self.kind.shape().width)
    }

    #[inline]
    pub fn beats(self, other: Self) -> bool {
        if self.kind == other.kind {
            self.weight > other.weight
        } else {
            self.kind.is_bomb() && self.kind > other.kind
        }
    }
}
