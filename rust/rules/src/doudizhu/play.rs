//! A play: some cards and the pattern that they are read as.

use super::counts::{Counts, Levels};
use super::pattern::{Kind, Pattern};

/// Some cards, read as one pattern.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Play {
    pub cards: Counts,
    pub pattern: Pattern,
}

impl Play {
    /// A play with no kickers.
    #[inline]
    pub const fn bare(kind: Kind, weight: u8) -> Self {
        let pattern = Pattern { kind, weight };
        Self { cards: pattern.body(), pattern }
    }

    /// A trio with a single or a pair of the level `kicker`.
    #[inline]
    pub const fn trio_with(kind: Kind, weight: u8, kicker: u8) -> Self {
        let kicker = Levels::run(kicker, 1).times(kind.shape().kicker_width);
        let cards = Counts(Levels::run(weight, 1).times(3).0 + kicker.0);
        Self { cards, pattern: Pattern { kind, weight } }
    }
}
