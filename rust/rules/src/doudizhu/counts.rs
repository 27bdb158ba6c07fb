//! Cards without suits: four bits for each level. Level 0 is the 3, level 14 the big joker.

use std::fmt;
use std::ops::{Add, AddAssign, BitAnd, BitOr, Sub, SubAssign};

/// How many levels there are.
pub const LEVELS: u8 = 15;
/// Each level has a field of this many bits.
const FIELD_BITS: u8 = 4;
/// All the bits of one field.
const FIELD: u64 = 0xf;
/// A field's top bit. No count uses it, so arithmetic on all fields at once can leave a mark there.
pub const TOP_BIT: u64 = 8;
/// The lowest bit of every field.
const ONES: u64 = 0x0111_1111_1111_1111;
/// The top bit of every field.
pub const TOP_BITS: u64 = ONES * TOP_BIT;
/// How far a field's top bit lies from its lowest.
const TOP_SHIFT: u8 = FIELD_BITS - 1;

/// How many cards of each level. No count passes 7.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Counts(pub u64);

/// A set of levels, spaced as in `Counts` so that one multiplication turns it into cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Levels(pub u64);

impl Counts {
    pub const NONE: Self = Self(0);
    /// Four of each level, and one of each joker.
    pub const DECK: Self = Self(0x0114_4444_4444_4444);

    #[inline]
    pub const fn one(level: u8) -> Self {
        Self(1 << (FIELD_BITS * level))
    }

    #[inline]
    pub const fn get(self, level: u8) -> u8 {
        (self.0 >> (FIELD_BITS * level)) as u8 & FIELD as u8
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub const fn len(self) -> usize {
        // Adds neighbouring fields into bytes. The product's top byte is then the sum of them all.
        let bytes = (self.0 + (self.0 >> FIELD_BITS)) & 0x0f0f_0f0f_0f0f_0f0f;
        (bytes.wrapping_mul(0x0101_0101_0101_0101) >> 56) as usize
    }

    /// One more card of `level`, unless that count is already 7.
    #[inline]
    pub const fn saturating_add_one(self, level: u8) -> Self {
        let sum = self.0 + Self::one(level).0;
        Self(sum - (sum >> TOP_SHIFT & ONES))
    }

    /// The levels that have `count` cards or more.
    #[inline]
    pub const fn at_least(self, count: u8) -> Levels {
        Levels((self.0 + ONES * (TOP_BIT - count as u64)) >> TOP_SHIFT & ONES)
    }

    #[inline]
    pub const fn contains(self, other: Self) -> bool {
        // A field that holds too few borrows its top bit.
        ((self.0 | TOP_BITS) - other.0) & TOP_BITS == TOP_BITS
    }

    /// The cards here that `other` lacks.
    #[inline]
    pub const fn beyond(self, other: Self) -> Self {
        // A field that holds too few borrows its top bit, and is cleared.
        let differences = (self.0 | TOP_BITS) - other.0;
        let enough = differences & TOP_BITS;
        Self(differences & (enough - (enough >> TOP_SHIFT)))
    }

    /// How many whole pairs each level holds.
    #[inline]
    pub const fn pairs(self) -> Self {
        Self(self.0 >> 1 & (ONES * 0b11))
    }

    #[inline]
    pub const fn without(self, levels: Levels) -> Self {
        Self(self.0 & !(levels.0 * FIELD))
    }

    /// Each card's level, lowest first.
    pub fn levels(self) -> impl DoubleEndedIterator<Item = u8> {
        (0..LEVELS).flat_map(move |level| std::iter::repeat_n(level, self.get(level).into()))
    }
}

impl Levels {
    /// 3 to ace.
    pub const CHAINABLE: Self = Self::run(0, 12);
    pub const JOKERS: Self = Self::run(LEVELS - 2, 2);

    /// `length` consecutive levels from `start`.
    #[inline]
    pub const fn run(start: u8, length: u8) -> Self {
        Self(ONES >> (FIELD_BITS * (LEVELS - length)) << (FIELD_BITS * start))
    }

    #[inline]
    pub const fn starting_at(level: u8) -> Self {
        Self(ONES << (FIELD_BITS * level) & ONES)
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Sums the bits by multiplying, since baseline x86-64 has no instruction to count them.
    #[inline]
    pub const fn len(self) -> usize {
        (self.0.wrapping_mul(ONES) >> (FIELD_BITS * (LEVELS - 1)) & FIELD) as usize
    }

    #[inline]
    pub const fn lowest(self) -> u8 {
        (self.0.trailing_zeros() / FIELD_BITS as u32) as u8
    }

    /// The set must not be empty.
    #[inline]
    pub const fn highest(self) -> u8 {
        (self.0.ilog2() / FIELD_BITS as u32) as u8
    }

    #[inline]
    pub fn pop_highest(&mut self) -> Option<u8> {
        if self.is_empty() {
            return None;
        }
        let highest = self.highest();
        *self = *self - Self::run(highest, 1);
        Some(highest)
    }

    #[inline]
    pub const fn contains(self, level: u8) -> bool {
        self.0 >> (FIELD_BITS * level) & 1 != 0
    }

    /// The level that stands `place` from the lowest, found with no branch.
    #[inline]
    pub const fn at(self, place: usize) -> u8 {
        // Each field of the product counts the levels up to it.
        let running = self.0.wrapping_mul(ONES);
        let differing = running ^ (ONES * (place as u64 + 1));
        ((differing.wrapping_sub(ONES) & !differing & TOP_BITS).trailing_zeros()
            / FIELD_BITS as u32) as u8
    }

    /// `width` cards of each of these levels.
    #[inline]
    pub const fn times(self, width: u8) -> Counts {
        Counts(self.0 * width as u64)
    }

    /// Each level moved `steps` lower.
    #[inline]
    pub const fn down(self, steps: u8) -> Self {
        Self(self.0 >> (FIELD_BITS * steps))
    }

    #[inline]
    pub const fn with_neighbours(self) -> Self {
        Self((self.0 | self.0 << FIELD_BITS | self.0 >> FIELD_BITS) & ONES)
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
        if self.0 == 0 {
            return None;
        }
        let lowest = self.lowest();
        self.0 &= self.0 - 1;
        Some(lowest)
    }

    #[inline]
    fn last(mut self) -> Option<u8> {
        self.pop_highest()
    }
}

impl BitAnd for Levels {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Levels {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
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
        const NAMES: [&str; LEVELS as usize] =
            ["3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K", "A", "2", "LJ", "BJ"];
        for (place, level) in self.levels().rev().enumerate() {
            if place > 0 {
                f.write_str("-")?;
            }
            f.write_str(NAMES[usize::from(level)])?;
        }
        Ok(())
    }
}
