//! Cards without suits: four bits for each level. Level 0 is the 3, level 14 the big joker.

use std::fmt;
use std::ops::{Add, AddAssign, BitAnd, Sub, SubAssign};

const ONES: u64 = 0x0111_1111_1111_1111;

/// How many cards of each level. No count passes 7.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Counts(pub u64);

/// A set of levels, spaced as in `Counts` so that one multiplication turns it into cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Levels(pub u64);

impl Counts {
    pub const NONE: Self = Self(0);
    pub const DECK: Self = Self(0x0114_4444_4444_4444);

    #[inline]
    pub const fn one(level: u8) -> Self {
        Self(1 << (4 * level))
    }

    #[inline]
    pub const fn get(self, level: u8) -> u8 {
        (self.0 >> (4 * level)) as u8 & 15
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub const fn len(self) -> usize {
        let bytes = (self.0 + (self.0 >> 4)) & 0x0f0f_0f0f_0f0f_0f0f;
        (bytes.wrapping_mul(0x0101_0101_0101_0101) >> 56) as usize
    }

    #[inline]
    pub const fn at_least(self, count: u8) -> Levels {
        Levels((self.0 + ONES * (8 - count as u64)) >> 3 & ONES)
    }

    #[inline]
    pub const fn contains(self, other: Self) -> bool {
        ((self.0 | (ONES * 8)) - other.0) & (ONES * 8) == ONES * 8
    }

    /// The cards here that `other` lacks.
    pub fn beyond(self, other: Self) -> Self {
        let extra = |level| {
            Self::one(level).0 * u64::from(self.get(level).saturating_sub(other.get(level)))
        };
        Self((0..15).map(extra).sum())
    }

    /// How many whole pairs each level holds.
    #[inline]
    pub const fn pairs(self) -> Self {
        Self(self.0 >> 1 & (ONES * 3))
    }

    #[inline]
    pub const fn without(self, levels: Levels) -> Self {
        Self(self.0 & !(levels.0 * 15))
    }

    /// Each card's level, lowest first.
    pub fn levels(self) -> impl DoubleEndedIterator<Item = u8> {
        (0..15).flat_map(move |level| std::iter::repeat_n(level, self.get(level).into()))
    }
}

impl Levels {
    /// 3 to ace.
    pub const CHAINABLE: Self = Self(ONES >> 12);
    pub const JOKERS: Self = Self(0x0110_0000_0000_0000);

    #[inline]
    pub const fn run(start: u8, length: u8) -> Self {
        Self(ONES >> (4 * (15 - length)) << (4 * start))
    }

    #[inline]
    pub const fn starting_at(level: u8) -> Self {
        Self(ONES << (4 * level) & ONES)
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Sums the bits by multiplying, since baseline x86-64 has no instruction to count them.
    #[inline]
    pub const fn len(self) -> usize {
        (self.0.wrapping_mul(ONES) >> 56 & 15) as usize
    }

    #[inline]
    pub const fn lowest(self) -> u8 {
        (self.0.trailing_zeros() / 4) as u8
    }

    #[inline]
    pub const fn contains(self, level: u8) -> bool {
        self.0 >> (4 * level) & 1 != 0
    }

    /// The level that stands `place` from the lowest, found with no branch.
    #[inline]
    pub const fn at(self, place: usize) -> u8 {
        // Each nibble of the product counts the levels up to it.
        let running = self.0.wrapping_mul(ONES);
        let differing = running ^ (ONES * (place as u64 + 1));
        ((differing.wrapping_sub(ONES) & !differing & (ONES * 8)).trailing_zeros() / 4) as u8
    }

    #[inline]
    pub const fn times(self, width: u8) -> Counts {
        Counts(self.0 * width as u64)
    }

    #[inline]
    pub const fn down(self, steps: u8) -> Self {
        Self(self.0 >> (4 * steps))
    }

    #[inline]
    pub const fn with_neighbours(self) -> Self {
        Self((self.0 | self.0 << 4 | self.0 >> 4) & ONES)
    }

    /// The levels at which a run of `length` starts.
    #[inline]
    pub fn run_starts(self, length: u8) -> Self {
        if length == 1 {
            return self;
        }
        let chainable = self & Self::CHAINABLE;
        (1..length).fold(chainable, |starts, step| starts & chainable.down(step))
    }
}

impl Iterator for Levels {
    type Item = u8;

    #[inline]
    fn next(&mut self) -> Option<u8> {
        let lowest = (self.0 != 0).then(|| self.lowest())?;
        self.0 &= self.0 - 1;
        Some(lowest)
    }
}

impl BitAnd for Levels {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Levels {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl Add for Counts {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign for Counts {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl Sub for Counts {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        debug_assert!(self.contains(other));
        Self(self.0 - other.0)
    }
}

impl SubAssign for Counts {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

/// The normal form: high to low, joined by hyphens.
impl fmt::Display for Counts {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const NAMES: [&str; 15] =
            ["3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K", "A", "2", "LJ", "BJ"];
        let mut separator = "";
        self.levels().rev().try_for_each(|level| {
            f.write_str(std::mem::replace(&mut separator, "-"))?;
            f.write_str(NAMES[usize::from(level)])
        })
    }
}
