//! Counts the bombs in some cards, with no card taken as wild.

use cardrules_rules::doudizhu::{Counts, Kind, MOST_OF_A_RANK};

#[derive(Clone, Copy)]
pub struct Bombs {
    /// Four of a kind.
    pub fours: usize,
    pub has_rocket: bool,
}

impl Bombs {
    #[inline]
    pub fn among(cards: Counts) -> Self {
        Self {
            fours: cards.at_least(MOST_OF_A_RANK).len(),
            has_rocket: !Kind::ROCKET.bodies(cards).is_empty(),
        }
    }

    #[inline]
    pub fn count(self) -> usize {
        self.fours + usize::from(self.has_rocket)
    }

    #[inline]
    pub fn any(self) -> bool {
        self.fours > 0 || self.has_rocket
    }
}
