//! Ranks, suits, faces and sets of faces.
#![forbid(unsafe_code)]

pub mod shuffle;
pub mod text;

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

/// Ace to king, then the little and the big joker. Each game orders them its own way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rank(u8);

impl Rank {
    pub const ACE: Self = Self(0);
    pub const TWO: Self = Self(1);
    pub const TEN: Self = Self(9);
    pub const JACK: Self = Self(10);
    pub const QUEEN: Self = Self(11);
    pub const KING: Self = Self(12);
    pub const LITTLE_JOKER: Self = Self(13);
    pub const BIG_JOKER: Self = Self(14);
    pub const NAMES: [&str; 15] =
        ["A", "2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K", "LJ", "BJ"];

    pub const fn new(index: usize) -> Self {
        debug_assert!(index < 15);
        Self(index as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn is_joker(self) -> bool {
        self.0 >= 13
    }

    pub const fn name(self) -> &'static str {
        Self::NAMES[self.index()]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suit(u8);

impl Suit {
    pub const CLUBS: Self = Self(0);
    pub const DIAMONDS: Self = Self(1);
    pub const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn letter(self) -> &'static str {
        ["c", "d", "h", "s"][self.index()]
    }

    pub const fn name(self) -> &'static str {
        ["clubs", "diamonds", "hearts", "spades"][self.index()]
    }
}

/// One of the 54 cards, numbered as the standard deck lists them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Face(u8);

impl Face {
    pub const COUNT: usize = 54;

    pub const fn new(rank: Rank, suit: Suit) -> Self {
        debug_assert!(!rank.is_joker());
        Self(suit.0 * 13 + rank.0)
    }

    /// The face that a rank and perhaps a suit name: a joker has no suit, the others need one.
    pub const fn named(rank: Rank, suit: Option<Suit>) -> Option<Self> {
        match (rank.is_joker(), suit) {
            (true, None) => Some(Self(rank.0 + 39)),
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
        const RANKS: [u8; 64] = {
            let (mut ranks, mut face) = ([0; 64], 0);
            while face < 54 {
                ranks[face as usize] = if face < 52 { face % 13 } else { face - 39 };
                face += 1;
            }
            ranks
        };
        Rank(RANKS[self.index() & 63])
    }

    #[inline]
    pub const fn suit(self) -> Option<Suit> {
        if self.0 < 52 { Some(Suit(self.0 / 13)) } else { None }
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.rank().name(), self.suit().map_or("", Suit::letter))
    }
}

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

/// A set of faces, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CardSet(pub u64);

impl CardSet {
    pub const EMPTY: Self = Self(0);
    pub const ALL: Self = Self((1 << 54) - 1);
    pub const JOKERS: Self = Self(3 << 52);
    pub const WITHOUT_JOKERS: Self = Self((1 << 52) - 1);

    pub const fn of(face: Face) -> Self {
        Self(1 << face.0)
    }

    pub const fn suit(suit: Suit) -> Self {
        Self(0x1fff << (13 * suit.0))
    }

    /// The four cards of a rank other than the jokers.
    pub const fn rank(rank: Rank) -> Self {
        Self((1 | 1 << 13 | 1 << 26 | 1 << 39) << rank.0)
    }

    pub const fn contains(self, face: Face) -> bool {
        self.0 >> face.0 & 1 != 0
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
    pub fn iter(self) -> impl Iterator<Item = Face> {
        bits(self.0).map(Face::at)
    }
}

/// The positions of the set bits, lowest first.
#[inline]
pub fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(lowest)
    })
}

/// The faces of `cards`, or the first that stands twice.
#[inline]
pub fn distinct_faces(cards: &[Card]) -> Result<CardSet, Face> {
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
