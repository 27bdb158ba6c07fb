//! One very card, which its id tells from the same face in another deal.

use crate::face::Face;

/// A face, and the id a deck gave it if it came from one.
#[derive(Clone, Copy, Debug)]
pub struct Card {
    pub face: Face,
    /// `NO_ID` in place of an `Option` keeps a card at two words.
    id: u64,
}

const NO_ID: u64 = u64::MAX;

impl Card {
    pub const fn bare(face: Face) -> Self {
        Self { face, id: NO_ID }
    }

    pub const fn with_id(face: Face, id: u64) -> Self {
        Self { face, id }
    }

    pub const fn id(self) -> Option<u64> {
        if self.id == NO_ID { None } else { Some(self.id) }
    }

    /// Whether this card, named in a move, means `held`: ids count only when both have one.
    #[inline]
    pub fn names(self, held: Self) -> bool {
        self.face == held.face && (self.id == held.id || self.id == NO_ID || held.id == NO_ID)
    }
}
