//! What each way of winning a round of Hokm is worth at a table.

use super::{Seating, Win};
use crate::tricks::Trump;

const WIN_POINTS: i32 = 1;
/// Three players each play alone. Two or four make two sides.
const MOST_SIDES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scoring {
    pub kot_for_hakem: u8,
    pub kot_against_hakem: u8,
    /// Whether a kot scores as one under saras, naras and taknaras too.
    pub no_trump_kot: bool,
    /// Where bam is played, the points that each side lacks to win the match.
    pub bam: Option<[i32; MOST_SIDES]>,
}

impl Scoring {
    pub const USUAL: Self =
        Self { kot_for_hakem: 2, kot_against_hakem: 3, no_trump_kot: true, bam: None };

    /// The scoring of a round in which `trump` was called.
    #[inline]
    pub fn under(self, trump: Trump) -> Self {
        let settled = Self { no_trump_kot: true, ..self };
        if self.no_trump_kot || matches!(trump, Trump::Suit(_)) {
            return settled;
        }
        Self { kot_for_hakem: WIN_POINTS as u8, kot_against_hakem: WIN_POINTS as u8, ..settled }
    }

    /// The same with bam, in a round that the seats begin on `scores`.
    pub fn with_bam(self, scores: &[i32], target: i32) -> Self {
        let mut lacking = [0; MOST_SIDES];
        for (lacking, &score) in lacking.iter_mut().zip(scores) {
            *lacking = target.saturating_sub(score);
        }
        Self { bam: Some(lacking), ..self }
    }

    /// What each seat of `side` scores for its `win`.
    #[inline]
    pub fn points(&self, seating: Seating, side: usize, win: Win) -> i32 {
        let is_hakems = side == seating.side(seating.hakem());
        let kot = i32::from(if is_hakems { self.kot_for_hakem } else { self.kot_against_hakem });
        match win {
            Win::Plain => WIN_POINTS,
            Win::Kot => kot,
            Win::Bam => self.bam.map_or(kot, |lacking| kot.max(lacking[side])),
        }
    }
}
