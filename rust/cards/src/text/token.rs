//! One card as it was written, with or without a suit.

use super::error::{ForeignJoker, ReadError};
use crate::face::Face;
use crate::rank::Rank;
use crate::suit::Suit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    pub rank: Rank,
    pub suit: Option<Suit>,
    /// Set when the suit letter could be another engine's joker, as in `333D`.
    pub(super) suspect: Suspect,
}

/// The joker that a suit letter may have been meant as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Suspect {
    No,
    /// DouZero's big joker, read as diamonds.
    D,
    /// onestraw's big joker, read as clubs and then a jack.
    Cj,
}

impl Token {
    pub const fn new(rank: Rank, suit: Option<Suit>) -> Self {
        Self { rank, suit, suspect: Suspect::No }
    }

    #[inline]
    pub fn face(self) -> Result<Face, ReadError> {
        Face::named(self.rank, self.suit).ok_or(ReadError::NoSuit(self.rank))
    }

    #[inline]
    pub fn foreign_joker(self) -> Option<&'static ForeignJoker> {
        match self.suspect {
            Suspect::No => None,
            Suspect::D => Some(&ForeignJoker { name: "D", notation: "douzero" }),
            Suspect::Cj => Some(&ForeignJoker { name: "CJ", notation: "onestraw" }),
        }
    }
}
