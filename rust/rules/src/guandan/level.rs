//! The level that a round is played at, and the order that it gives the ranks.

use cardrules_cards::text::{Quoted, scan_one};
use cardrules_cards::{Face, Rank, Suit};

/// A rank from the 2 to the ace.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Level {
    /// Its place from 0 for the 2, which is also the score of a side that is at it.
    score: u8,
}

impl Level {
    pub const COUNT: usize = Rank::IN_SUIT;
    /// Where the level rank comes, between the ace and the jokers.
    pub const PLACE: u8 = Self::COUNT as u8 - 1;

    /// `None` for a joker.
    #[inline]
    pub fn of(rank: Rank) -> Option<Self> {
        (!rank.is_joker())
            .then(|| Self { score: ((rank.index() + Self::COUNT - 1) % Self::COUNT) as u8 })
    }

    /// The level of a side with that score, which stops at the ace.
    pub fn at_score(score: usize) -> Self {
        Self { score: score.min(Self::COUNT - 1) as u8 }
    }

    pub fn named(text: &str) -> Result<Self, String> {
        match scan_one(text) {
            Ok(card) if card.suit.is_none() => {
                Self::of(card.rank).ok_or_else(|| "a joker cannot be the level".to_owned())
            }
            _ => Err(format!("level must be one rank from 2 to A, not {}", Quoted(text))),
        }
    }

    pub fn score(self) -> usize {
        self.score.into()
    }

    #[inline]
    pub fn rank(self) -> Rank {
        rank_above_the_two(self.score)
    }

    #[inline]
    pub fn wild(self) -> Face {
        Face::new(self.rank(), Suit::HEARTS)
    }

    /// The rank at a place of this level's order, from 0 for the lowest to 14 for the big joker.
    #[inline]
    pub fn rank_at(self, place: u8) -> Rank {
        match place {
            ..Self::PLACE => rank_above_the_two(place + u8::from(place >= self.score)),
            Self::PLACE => self.rank(),
            _ => Rank::new(place.into()),
        }
    }
}

#[inline]
fn rank_above_the_two(steps: u8) -> Rank {
    if steps == Level::PLACE { Rank::ACE } else { Rank::new(usize::from(steps) + 1) }
}
