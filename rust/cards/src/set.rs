//! Sets of faces.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

use crate::card::Card;
use crate::face::Face;
use crate::rank::Rank;
use crate::suit::Suit;

/// A set of faces, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CardSet(pub u64);

impl CardSet {
    pub const EMPTY: Self = Self(0);
    pub const ALL: Self = Self((1 << Face::COUNT) - 1);
    pub const JOKERS: Self = Self(Self::ALL.0 - Self::WITHOUT_JOKERS.0);
    pub const WITHOUT_JOKERS: Self = Self((1 << Face::SUITED) - 1);

    pub const fn of(face: Face) -> Self {
        Self(1 << face.index())
    }

    pub const fn suit(suit: Suit) -> Self {
        const CLUBS: u64 = (1 << Rank::IN_SUIT) - 1;
        Self(CLUBS << (Rank::IN_SUIT * suit.index()))
    }

    /// The four cards of a rank other than the jokers.
    pub const fn rank(rank: Rank) -> Self {
        const STEP: usize = Rank::IN_SUIT;
        const ACES: u64 = 1 | 1 << STEP | 1 << (2 * STEP) | 1 << (3 * STEP);
        Self(ACES << rank.index())
    }

    pub const fn contains(self, face: Face) -> bool {
        self.0 >> face.index() & 1 != 0
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn first(self) -> Option<Face> {
        self.iter().next()
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Face> + Clone {
        bits(self.0).map(Face::at)
    }
}

/// The positions of the set bits, lowest first.
#[inline]
pub fn bits(mut mask: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        if mask == 0 {
            return None;
        }
        let lowest = mask.trailing_zeros() as usize;
        mask &= mask - 1;
        Some(lowest)
    })
}

/// The faces of `cards`, or the first that stands twice.
#[inline(always)]
pub fn distinct_faces(cards: impl Iterator<Item = Card>) -> Result<CardSet, Face> {
    let mut seen = CardSet::EMPTY;
    for card in cards {
        if seen.contains(card.face) {
            return Err(card.face);
        }
        seen |= CardSet::of(card.face);
    }
    Ok(seen)
}

impl FromIterator<Face> for CardSet {
    fn from_iter<I: IntoIterator<Item = Face>>(faces: I) -> Self {
        faces.into_iter().fold(Self::EMPTY, |set, face| set | Self::of(face))
    }
}

impl BitAnd for CardSet {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for CardSet {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for CardSet {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl Sub for CardSet {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl SubAssign for CardSet {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl fmt::Display for CardSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.iter().map(|face| face.to_string()).collect::<Vec<_>>().join(" "))
    }
}
