//! Wild cards (癞子): the four cards of a wild rank stand for any rank from 3 to 2.
//!
//! Cards that are not wild are called natural. A play that has both is *mixed*, and only such a
//! play is read differently from a plain table's, apart from bombs and `Rules::mixed_wilds`.

mod fit;
pub mod moves;
mod readings;
#[cfg(test)]
mod tests;

pub use fit::{fits, stands_for};
pub use readings::{all_readings, counted_readings, needed_declaration};

use std::fmt;

use super::counts::{Counts, LEVELS, Levels};
use super::level::rank_at;

/// The levels that may be wild, and that a wild card may stand for: all but the jokers.
pub const SUITED: Levels = Levels::run(0, LEVELS - 2);
pub const MOST_WILD_RANKS: usize = 2;

/// A table's wild ranks: none, one or two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wild(Levels);

/// Why some ranks cannot be a table's wild ranks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WildError {
    Joker,
    Twice { level: u8 },
    TooMany { count: usize },
}

impl Wild {
    pub const NONE: Self = Self(Levels(0));

    /// `ranks` has one card of each wild rank.
    #[inline]
    pub fn new(ranks: Counts) -> Result<Self, WildError> {
        let levels = ranks.at_least(1);
        if !(levels - SUITED).is_empty() {
            Err(WildError::Joker)
        } else if let Some(level) = ranks.at_least(2).next() {
            Err(WildError::Twice { level })
        } else if levels.len() > MOST_WILD_RANKS {
            Err(WildError::TooMany { count: levels.len() })
        } else {
            Ok(Self(levels))
        }
    }

    #[inline]
    pub const fn is_none(self) -> bool {
        self.0.is_empty()
    }

    #[inline]
    pub const fn levels(self) -> Levels {
        self.0
    }

    /// One card of each wild rank.
    pub const fn ranks(self) -> Counts {
        self.0.times(1)
    }

    #[inline]
    pub const fn naturals_in(self, cards: Counts) -> Counts {
        cards.without(self.0)
    }

    #[inline]
    pub const fn wilds_in(self, cards: Counts) -> Counts {
        Counts(cards.0 - self.naturals_in(cards).0)
    }

    /// Whether `cards` has both wild and natural cards.
    #[inline]
    pub const fn is_mixed(self, cards: Counts) -> bool {
        !self.wilds_in(cards).is_empty() && !self.naturals_in(cards).is_empty()
    }
}

impl fmt::Display for WildError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Joker => f.write_str("a joker cannot be wild"),
            Self::Twice { level } => {
                write!(f, "wild names the rank {} twice", rank_at(level).name())
            }
            Self::TooMany { count } => write!(f, "wild takes one or two ranks, not {count}"),
        }
    }
}
