//! The patterns that one set of cards can be read as: a short list packed into a word.

use super::declaration::Declared;
use super::pattern::{Kind, Pattern};

// A reading's bits are its weight, then its kind, and at the top a mark that it is present.
const READING_BITS: u32 = 12;
const WEIGHT_MASK: u8 = 0b1111;
const KIND_SHIFT: u32 = 4;
const KIND_MASK: u8 = 0b11_1111;
const PRESENT: u64 = 1 << (READING_BITS - 1);

/// Up to five readings of one card set, so that a lookup's result stays in a register. Even with
/// wild cards no set is of more than five kinds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Readings(u64);

impl Readings {
    pub const NONE: Self = Self(0);

    #[inline]
    pub const fn one(pattern: Pattern) -> Self {
        Self(0).with_first(pattern)
    }

    /// These readings, with another put before them.
    #[inline]
    pub const fn with_first(self, Pattern { kind, weight }: Pattern) -> Self {
        Self(self.0 << READING_BITS | PRESENT | (kind.index() as u64) << KIND_SHIFT | weight as u64)
    }

    /// Under 2^48 for up to four readings, and equal only for equal readings.
    pub const fn bits(self) -> u64 {
        self.0
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn are_several(self) -> bool {
        self.0 >> READING_BITS != 0
    }

    /// The reading, if there is exactly one.
    #[inline]
    pub fn only(self) -> Option<Pattern> {
        self.iter().next().filter(|_| !self.are_several())
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Pattern> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            if rest == 0 {
                return None;
            }
            let kind = Kind::at((rest >> KIND_SHIFT) as u8 & KIND_MASK);
            let weight = rest as u8 & WEIGHT_MASK;
            rest >>= READING_BITS;
            Some(Pattern { kind, weight })
        })
    }

    #[inline]
    pub fn keeping(self, mut wanted: impl FnMut(Pattern) -> bool) -> Self {
        self.iter().filter(|&pattern| wanted(pattern)).collect()
    }

    /// Those that are as declared, or all if nothing is.
    #[inline]
    pub fn declared(self, declared: Option<Declared>) -> Self {
        declared.map_or(self, |declared| self.keeping(|pattern| declared.allows(pattern)))
    }
}

impl FromIterator<Pattern> for Readings {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Pattern>>(patterns: I) -> Self {
        let placed = patterns.into_iter().zip(0..u64::BITS / READING_BITS);
        Self(placed.map(|(pattern, place)| Self::one(pattern).0 << (place * READING_BITS)).sum())
    }
}
