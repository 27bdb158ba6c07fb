//! What an answer must beat, and which plays do.

use super::bomb::BombGrade;
use super::counts::Counts;
use super::pattern::{Kind, Pattern};
use super::play::Play;
use super::readings::Readings;
use super::wild::Wild;

/// The readings of the cards on the table, of which an answer must beat one. A lead has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ToBeat {
    pub readings: Readings,
    /// It counts only if the reading is a bomb.
    pub grade: BombGrade,
}

impl ToBeat {
    pub const NOTHING: Self = Self { readings: Readings::NONE, grade: BombGrade::PLAIN };

    /// `readings` are those of `cards`, one for each kind.
    #[inline]
    pub fn new(cards: Counts, readings: Readings, wild: Wild) -> Self {
        if wild.is_none() {
            return Self { readings, ..Self::NOTHING };
        }
        // Nobody plays cards that can be a bomb as anything less without saying so.
        let bomb = readings.iter().find(|pattern| pattern.kind.is_bomb());
        match bomb {
            Some(pattern) => Self::play(Play { cards, pattern }, wild),
            None => Self { readings, ..Self::NOTHING },
        }
    }

    #[inline]
    pub fn play(play: Play, wild: Wild) -> Self {
        let is_bomb = !wild.is_none() && play.pattern.kind == Kind::BOMB;
        let grade = if is_bomb { BombGrade::of(play.cards, wild) } else { BombGrade::PLAIN };
        Self { readings: Readings::one(play.pattern), grade }
    }

    #[inline]
    pub const fn is_nothing(self) -> bool {
        self.readings.is_empty()
    }

    #[inline]
    pub fn is_beaten_by(self, play: Play, wild: Wild) -> bool {
        let ours = play.pattern;
        self.readings.iter().any(|theirs: Pattern| {
            if ours.kind == Kind::BOMB && theirs.kind == Kind::BOMB {
                (BombGrade::of(play.cards, wild), ours.weight) > (self.grade, theirs.weight)
            } else {
                ours.beats(theirs)
            }
        })
    }

    /// Whether `play` may be made now, as a lead or as an answer.
    #[inline]
    pub fn allows(self, play: Play, wild: Wild) -> bool {
        self.is_nothing() || self.is_beaten_by(play, wild)
    }
}
