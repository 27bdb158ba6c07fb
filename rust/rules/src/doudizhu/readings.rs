//! A short list of patterns.

use super::pattern::{Kind, Pattern};

/// The readings of one card set, 16 bits each, so that a lookup's result stays in a register.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Readings(u64);

impl Readings {
    #[inline]
    pub const fn one(pattern: Pattern) -> Self {
        Self(0).with_first(pattern)
    }

    /// The top bit marks a reading as present.
    #[inline]
    pub const fn with_first(self, Pattern { kind, weight }: Pattern) -> Self {
        Self(self.0 << 16 | 1 << 15 | (kind.index() as u64) << 4 | weight as u64)
    }

    /// Under 2^48, and equal only for equal readings.
    pub const fn bits(self) -> u64 {
        self.0
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn are_several(self) -> bool {
        self.0 >> 16 != 0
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
            let first = (rest != 0).then_some(rest)?;
            rest >>= 16;
            Some(Pattern { kind: Kind::at((first >> 4) as u8 & 63), weight: first as u8 & 15 })
        })
    }

    #[inline]
    pub fn keeping(self, mut wanted: impl FnMut(Pattern) -> bool) -> Self {
        self.iter().filter(|&pattern| wanted(pattern)).collect()
    }

    /// Those of the declared kind, or all if none is declared.
    #[inline]
    pub fn declared(self, kind: Option<Kind>) -> Self {
        kind.map_or(self, |kind| self.keeping(|pattern| pattern.kind == kind))
    }
}

impl FromIterator<Pattern> for Readings {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Pattern>>(patterns: I) -> Self {
        let placed = patterns.into_iter().zip([0, 16, 32, 48]);
        Self(placed.map(|(pattern, shift)| Self::one(pattern).0 << shift).sum())
    }
}
