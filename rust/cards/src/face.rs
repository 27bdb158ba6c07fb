//! What is printed on a card: a rank and a suit, or a joker.

use std::fmt;

use crate::rank::Rank;
use crate::suit::Suit;

/// One of the 54 cards, numbered as the standard deck lists them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Face(u8);

impl Face {
    pub const COUNT: usize = 54;
    /// The faces that have a suit. The jokers come after them.
    pub const SUITED: usize = 52;
    pub const LITTLE_JOKER: Self = Self::at(Self::SUITED);
    pub const BIG_JOKER: Self = Self::at(Self::SUITED + 1);

    pub const fn new(rank: Rank, suit: Suit) -> Self {
        debug_assert!(!rank.is_joker());
        Self::at(suit.index() * Rank::IN_SUIT + rank.index())
    }

    /// The face that a rank and perhaps a suit name: a joker has no suit, the others need one.
    pub const fn named(rank: Rank, suit: Option<Suit>) -> Option<Self> {
        match (rank.is_joker(), suit) {
            (true, None) => Some(Self::at(Self::SUITED + rank.index() - Rank::IN_SUIT)),
            (false, Some(suit)) => Some(Self::new(rank, suit)),
            _ => None,
        }
    }

    pub const fn at(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(index as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub const fn rank(self) -> Rank {
        // A power of two, so that the lookup needs no bounds check.
        const SIZE: usize = Face::COUNT.next_power_of_two();
        const RANKS: [Rank; SIZE] = {
            let (mut ranks, mut index) = ([Rank::ACE; SIZE], 0);
            while index < Face::SUITED {
                ranks[index] = Rank::new(index % Rank::IN_SUIT);
                index += 1;
            }
            ranks[Face::LITTLE_JOKER.index()] = Rank::LITTLE_JOKER;
            ranks[Face::BIG_JOKER.index()] = Rank::BIG_JOKER;
            ranks
        };
        RANKS[self.index() % SIZE]
    }

    #[inline]
    pub const fn suit(self) -> Option<Suit> {
        if self.index() < Self::SUITED {
            Some(Suit::new(self.index() / Rank::IN_SUIT))
        } else {
            None
        }
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.rank().name(), self.suit().map_or("", Suit::letter))
    }
}
