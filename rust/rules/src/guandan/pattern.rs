//! The kinds of play, and which reading beats which.

use std::fmt;

use cardrules_cards::Rank;

use super::Level;

/// The most weights that a kind has.
pub const WEIGHTS: u8 = Rank::COUNT as u8;

/// They are ordered as they are listed, which among the bombs is by strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Kind(u8);

struct Shape {
    name: &'static str,
    /// How many cards each rank of the body has, and how many ranks follow each other in it.
    width: u8,
    length: u8,
    size: u8,
    weights: u8,
}

const fn of_a_rank(name: &'static str, width: u8) -> Shape {
    // There are only two of each joker.
    let weights = if width <= 2 { WEIGHTS } else { Level::PLACE + 1 };
    Shape { name, width, length: 1, size: width, weights }
}

const fn run(name: &'static str, width: u8, length: u8) -> Shape {
    // The ace has a place at each end.
    Shape { name, width, length, size: width * length, weights: Rank::IN_SUIT as u8 + 2 - length }
}

const SHAPES: [Shape; Kind::COUNT] = [
    of_a_rank("solo", 1),
    of_a_rank("pair", 2),
    of_a_rank("trio", 3),
    Shape { size: 5, ..of_a_rank("full_house", 3) },
    run("straight", 1, 5),
    run("tube", 2, 3),
    run("plate", 3, 2),
    of_a_rank("bomb_4", 4),
    of_a_rank("bomb_5", 5),
    run("straight_flush", 1, 5),
    of_a_rank("bomb_6", 6),
    of_a_rank("bomb_7", 7),
    of_a_rank("bomb_8", 8),
    of_a_rank("bomb_9", 9),
    of_a_rank("bomb_10", 10),
    Shape { name: "rocket", width: 2, length: 2, size: 4, weights: 1 },
];

impl Kind {
    pub const COUNT: usize = 16;
    pub const SOLO: Self = Self(0);
    pub const PAIR: Self = Self(1);
    pub const TRIO: Self = Self(2);
    pub const FULL_HOUSE: Self = Self(3);
    pub const STRAIGHT: Self = Self(4);
    pub const TUBE: Self = Self(5);
    pub const PLATE: Self = Self(6);
    pub const BOMB_4: Self = Self(7);
    pub const STRAIGHT_FLUSH: Self = Self(9);
    pub const ROCKET: Self = Self(15);

    #[inline]
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|kind| kind.name() == name)
    }

    /// The kind that so many cards of one rank make.
    #[inline]
    pub fn of_a_rank(size: usize) -> Option<Self> {
        Self::all().find(|kind| kind.size() == size && usize::from(kind.width()) == size)
    }

    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0) % Self::COUNT
    }

    pub fn name(self) -> &'static str {
        SHAPES[self.index()].name
    }

    #[inline]
    pub fn size(self) -> usize {
        SHAPES[self.index()].size.into()
    }

    #[inline]
    pub fn width(self) -> u8 {
        SHAPES[self.index()].width
    }

    #[inline]
    pub fn length(self) -> u8 {
        SHAPES[self.index()].length
    }

    /// Its weights are those below this.
    #[inline]
    pub fn weights(self) -> u8 {
        SHAPES[self.index()].weights
    }

    /// Whether it beats every earlier kind, as straight flushes and the rocket do too.
    #[inline]
    pub fn is_bomb(self) -> bool {
        self >= Self::BOMB_4
    }
}

/// One reading of some cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pattern {
    pub kind: Kind,
    pub weight: u8,
}

impl Pattern {
    #[inline]
    pub fn beats(self, other: Self) -> bool {
        self > other && (self.kind == other.kind || self.kind.is_bomb())
    }

    /// The rank at a place of its body, from 0 for the lowest.
    #[inline]
    pub fn rank_at(self, place: u8, level: Level) -> Rank {
        match self.kind {
            Kind::ROCKET => Rank::new(Rank::LITTLE_JOKER.index() + usize::from(place)),
            kind if kind.length() == 1 => level.rank_at(self.weight),
            _ => Rank::new(usize::from(self.weight + place) % Rank::IN_SUIT),
        }
    }
}

/// What a player has said that some cards are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Declared {
    pub kind: Kind,
    /// The lowest rank of the body.
    pub from: Option<Rank>,
    /// A straight that was named by its ranks alone may also be a straight flush.
    pub or_flush: bool,
}

impl Declared {
    #[inline]
    pub fn new(kind: Kind, from: Option<Rank>) -> Self {
        Self { kind, from, or_flush: false }
    }

    #[inline]
    pub fn exactly(pattern: Pattern, level: Level) -> Self {
        Self::new(pattern.kind, Some(pattern.rank_at(0, level)))
    }

    #[inline]
    pub fn covers(self, kind: Kind) -> bool {
        self.kind == kind || self.or_flush && kind == Kind::STRAIGHT_FLUSH
    }

    #[inline]
    pub fn allows(self, pattern: Pattern, level: Level) -> bool {
        self.covers(pattern.kind) && self.from.is_none_or(|rank| rank == pattern.rank_at(0, level))
    }
}

impl fmt::Display for Declared {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.kind.name())?;
        self.from.map_or(Ok(()), |rank| write!(f, " from {}", rank.name()))
    }
}
