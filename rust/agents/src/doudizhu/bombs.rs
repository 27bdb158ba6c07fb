//! Counts the bombs in some cards.

use cardrules_rules::doudizhu::{Counts, Kind, MOST_OF_A_RANK, SUITED, Wild};

/// With no card taken as wild.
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

    /// The weight of the rocket, or else of the highest four.
    #[inline]
    pub fn highest_among(cards: Counts) -> Option<u8> {
        (Kind::BOMB.bodies(cards) | Kind::ROCKET.bodies(cards)).last()
    }

    /// The most bombs that the wild cards of `hand` could make of its trios, pairs and solos.
    #[inline]
    pub fn soft_among(hand: Counts, wild: Wild) -> usize {
        let (naturals, mut wilds, mut bombs) =
            (wild.naturals_in(hand), wild.wilds_in(hand).len(), 0);
        for held in (1..MOST_OF_A_RANK).rev() {
            let groups = (naturals.at_least(held) - naturals.at_least(held + 1)) & SUITED;
            let missing = usize::from(MOST_OF_A_RANK - held);
            let made = groups.len().min(wilds / missing);
            (bombs, wilds) = (bombs + made, wilds - made * missing);
        }
        bombs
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
