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

impl Shape {
    const fn body(name: &'static str, width: u8, length: u8) -> Self {
        Self { name, width, length, kicker_width: 0, kickers: 0 }
    }

    const fn carrying(self, kickers: u8, kicker_width: u8) -> Self {
        Self { kickers, kicker_width, ..self }
    }
}

// Widths: how many cards of one rank go together.
const SINGLE: u8 = 1;
const PAIR: u8 = 2;
const TRIO: u8 = 3;
const FOUR: u8 = 4;

/// The most cards that a play has.
const LONGEST_PLAY: usize = 20;

const SHAPES: [Shape; Kind::COUNT] = [
    Shape::body("solo", SINGLE, 1),
    Shape::body("solo_chain_5", SINGLE, 5),
    Shape::body("solo_chain_6", SINGLE, 6),
    Shape::body("solo_chain_7", SINGLE, 7),
    Shape::body("solo_chain_8", SINGLE, 8),
    Shape::body("solo_chain_9", SINGLE, 9),
    Shape::body("solo_chain_10", SINGLE, 10),
    Shape::body("solo_chain_11", SINGLE, 11),
    Shape::body("solo_chain_12", SINGLE, 12),
    Shape::body("pair", PAIR, 1),
    Shape::body("pair_chain_3", PAIR, 3),
    Shape::body("pair_chain_4", PAIR, 4),
    Shape::body("pair_chain_5", PAIR, 5),
    Shape::body("pair_chain_6", PAIR, 6),
    Shape::body("pair_chain_7", PAIR, 7),
    Shape::body("pair_chain_8", PAIR, 8),
    Shape::body("pair_chain_9", PAIR, 9),
    Shape::body("pair_chain_10", PAIR, 10),
    Shape::body("trio", TRIO, 1),
    Shape::body("trio_chain_2", TRIO, 2),
    Shape::body("trio_chain_3", TRIO, 3),
    Shape::body("trio_chain_4", TRIO, 4),
    Shape::body("trio_chain_5", TRIO, 5),
    Shape::body("trio_chain_6", TRIO, 6),
    Shape::body("trio_solo", TRIO, 1).carrying(1, SINGLE),
    Shape::body("trio_solo_chain_2", TRIO, 2).carrying(2, SINGLE),
    Shape::body("trio_solo_chain_3", TRIO, 3).carrying(3, SINGLE),
    Shape::body("trio_solo_chain_4", TRIO, 4).carrying(4, SINGLE),
    Shape::body("trio_solo_chain_5", TRIO, 5).carrying(5, SINGLE),
    Shape::body("trio_pair", TRIO, 1).carrying(1, PAIR),
    Shape::body("trio_pair_chain_2", TRIO, 2).carrying(2, PAIR),
    Shape::body("trio_pair_chain_3", TRIO, 3).carrying(3, PAIR),
    Shape::body("trio_pair_chain_4", TRIO, 4).carrying(4, PAIR),
    Shape::body("four_two_solo", FOUR, 1).carrying(2, SINGLE),
    Shape::body("four_two_pair", FOUR, 1).carrying(2, PAIR),
    Shape::body("bomb", FOUR, 1),
    Shape::body("rocket", SINGLE, 2),
];

/// A kind of play, as its place in `SHAPES`.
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

    /// How many cards a play of this kind has. Only a bomb with wild cards may have more.
    #[inline]
    pub const fn size(self) -> usize {
        let Shape { width, length, kicker_width, kickers, .. } = self.shape();
        (width * length + kicker_width * kickers) as usize
    }

    /// The kinds that have `size` cards, but for the bomb and the rocket.
    #[inline]
    pub fn of_size(size: usize) -> impl Iterator<Item = Self> {
        /// For each size, a bit for each kind.
        const BY_SIZE: [u64; LONGEST_PLAY + 1] = {
            let (mut by_size, mut index) = ([0; LONGEST_PLAY + 1], 0);
            while index < Kind::BOMB.0 {
                by_size[Kind(index).size()] |= 1 << index;
                index += 1;
            }
            by_size
        };
        let mut left = BY_SIZE.get(size).copied().unwrap_or(0);
        std::iter::from_fn(move || {
            let kind = (left != 0).then(|| Self(left.trailing_zeros() as u8))?;
            left &= left - 1;
            Some(kind)
        })
    }

    /// Every weight that this kind can have.
    #[inline]
    pub const fn weights(self) -> Levels {
        let Shape { width, length, .. } = self.shape();
        match length {
            1 => Counts::DECK.at_least(width),
            _ if self.0 == Self::ROCKET.0 => Levels::run(Levels::JOKERS.lowest(), 1),
            _ => Levels::CHAINABLE.down(length - 1),
        }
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
