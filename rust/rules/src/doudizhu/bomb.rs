//! The sorts of bomb, their order, and which factor each has.

use super::counts::Counts;
use super::pattern::{Kind, Pattern};
use super::play::Play;
use super::wild::{SUITED, Wild};

/// How many cards a bomb has, unless two wild ranks let it be longer.
pub const SHORTEST_BOMB: u8 = 4;

/// What a bomb is made of, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum BombSort {
    /// Wild and natural cards.
    Soft,
    /// No wild card.
    Hard,
    /// Only wild cards, of both ranks.
    Mixed,
    /// The four cards of one wild rank.
    Pure,
}

impl BombSort {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Soft => "soft",
            Self::Hard => "hard",
            Self::Mixed => "mixed",
            Self::Pure => "pure",
        }
    }
}

/// What orders bombs before their weight does: the length, and then the sort.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct BombGrade {
    pub length: u8,
    pub sort: BombSort,
}

/// The grade of every bomb on a plain table.
impl Default for BombGrade {
    fn default() -> Self {
        Self::PLAIN
    }
}

impl BombGrade {
    pub const PLAIN: Self = Self { length: SHORTEST_BOMB, sort: BombSort::Hard };

    /// The grade that `cards` have if they are a bomb.
    #[inline]
    pub fn of(cards: Counts, wild: Wild) -> Self {
        let wilds = wild.wilds_in(cards);
        if wilds.is_empty() {
            return Self::PLAIN;
        }
        let sort = if wilds != cards {
            BombSort::Soft
        } else if wilds.at_least(1).len() > 1 {
            BombSort::Mixed
        } else {
            BombSort::Pure
        };
        Self { length: cards.len() as u8, sort }
    }

    /// Under 2^6, and equal only for equal grades.
    pub const fn bits(self) -> u64 {
        (self.length as u64) << 2 | self.sort as u64
    }

    /// Which of the table's factors such a bomb multiplies the stake by.
    pub const fn factor(self) -> BombFactor {
        match self.sort {
            _ if self.length > SHORTEST_BOMB => BombFactor::Long,
            BombSort::Soft => BombFactor::Soft,
            BombSort::Hard => BombFactor::Hard,
            BombSort::Mixed | BombSort::Pure => BombFactor::Wild,
        }
    }
}

/// Which of a table's factors a bomb multiplies the stake by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BombFactor {
    /// Four cards, of which some are wild.
    Soft,
    /// Four cards, of which none is wild.
    Hard,
    /// Four wild cards.
    Wild,
    /// Five cards or more.
    Long,
    Rocket,
}

impl BombFactor {
    pub const COUNT: usize = 5;

    /// `None` unless the play is a bomb or the rocket.
    #[inline]
    pub fn of(play: Play, wild: Wild) -> Option<Self> {
        play.pattern.kind.is_bomb().then(|| match play.pattern.kind {
            Kind::ROCKET => Self::Rocket,
            _ => BombGrade::of(play.cards, wild).factor(),
        })
    }
}

/// The most cards that a bomb may have.
pub fn longest_bomb(wild: Wild) -> u8 {
    if wild.levels().len() > 1 { 3 * SHORTEST_BOMB } else { SHORTEST_BOMB }
}

/// The reading of `cards` as a bomb, if they are one.
#[inline]
pub fn as_bomb(cards: Counts, wild: Wild) -> Option<Pattern> {
    if !(SHORTEST_BOMB..=longest_bomb(wild)).contains(&(cards.len() as u8)) {
        return None;
    }
    let naturals = wild.naturals_in(cards);
    let levels = if naturals.is_empty() { cards } else { naturals }.at_least(1);
    let weight = if levels.len() == 1 && SUITED.contains(levels.lowest()) {
        levels.lowest()
    } else if naturals.is_empty() {
        // A mixed bomb has no rank.
        0
    } else {
        return None;
    };
    Some(Pattern { kind: Kind::BOMB, weight })
}
