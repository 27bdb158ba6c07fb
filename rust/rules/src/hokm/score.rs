//! When a round of Hokm ends, who wins it, and for how many points.

use super::{Scoring, Seating};
use crate::MOST_SEATS;

/// More than half of 13 tricks. Taking the first seven is a kot, with any number of players.
pub const TRICKS_TO_WIN: u8 = 7;

/// How a round was won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Win {
    Plain,
    /// The winners took the first seven tricks.
    Kot,
    /// The winners played on after a kot, and took every trick.
    Bam,
}

/// The result of a round that is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub winning_side: usize,
    /// What each seat of that side scores. The others score nothing.
    pub points: i32,
    pub win: Win,
    pub hakem_won: bool,
}

/// The tricks taken so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tricks {
    pub by_seat: [u8; MOST_SEATS],
}

impl Tricks {
    #[inline]
    pub fn total(&self) -> u8 {
        self.by_seat.iter().sum()
    }

    #[inline]
    pub fn of_side(&self, seating: Seating, side: usize) -> u8 {
        self.by_seat[side] + seating.partner(side).map_or(0, |partner| self.by_seat[partner])
    }

    /// The result just after `taker` took a trick. `None` if the round goes on.
    #[inline]
    pub fn score(&self, seating: Seating, scoring: &Scoring, taker: usize) -> Option<Score> {
        let (winning_side, win) = if scoring.bam.is_some()
            && let Some(side) = self.side_with_kot(seating, taker)
        {
            (side, self.win_after_kot(seating, side)?)
        } else {
            let side = self.winning_side(seating)?;
            let has_all = self.of_side(seating, side) == self.total();
            (side, if has_all { Win::Kot } else { Win::Plain })
        };
        let points = scoring.points(seating, winning_side, win);
        let hakem_won = winning_side == seating.side(seating.hakem());
        Some(Score { winning_side, points, win, hakem_won })
    }

    /// The side that took the first seven tricks, and all since but perhaps the one that `taker`
    /// just took. A count such as 7-1 cannot tell that without `taker`.
    fn side_with_kot(&self, seating: Seating, taker: usize) -> Option<usize> {
        (0..seating.sides()).find(|&side| {
            let (taken, just_lost) = (self.of_side(seating, side), seating.side(taker) != side);
            taken >= TRICKS_TO_WIN && taken + u8::from(just_lost) == self.total()
        })
    }

    /// Where bam is played, `side` plays on until it loses a trick or has them all.
    fn win_after_kot(&self, seating: Seating, side: usize) -> Option<Win> {
        let taken = self.of_side(seating, side);
        if taken < self.total() {
            return Some(Win::Kot);
        }
        (usize::from(taken) == seating.hand_size()).then_some(Win::Bam)
    }

    #[inline]
    fn winning_side(&self, seating: Seating) -> Option<usize> {
        if seating.players() == 3 {
            return self.winner_of_three(seating);
        }
        (0..2).find(|&side| self.of_side(seating, side) == TRICKS_TO_WIN)
    }

    /// A seat wins by a kot, or once nobody can catch it. If two tie at the end, the third wins.
    fn winner_of_three(&self, seating: Seating) -> Option<usize> {
        let seat_with = |count| self.by_seat.iter().position(|&taken| taken == count);
        let mut counts = [self.by_seat[0], self.by_seat[1], self.by_seat[2]];
        counts.sort_unstable();
        let [fewest, second, most] = counts;
        let left = seating.hand_size() as u8 - self.total();
        let is_kot = most == TRICKS_TO_WIN && second == 0;
        if is_kot || most > second + left {
            seat_with(most)
        } else if left == 0 {
            seat_with(fewest)
        } else {
            None
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn score(by_seat: &[u8], hakem: usize) -> Option<Score> {
        let mut tricks = Tricks::default();
        tricks.by_seat[..by_seat.len()].copy_from_slice(by_seat);
        tricks.score(Seating::new(by_seat.len(), hakem).unwrap(), &Scoring::USUAL, 0)
    }

    #[test]
    fn when_a_round_ends() {
        let cases: &[(&[u8], Option<usize>)] = &[
            (&[0, 7, 0], Some(1)),
            (&[7, 1, 0], None),
            (&[7, 4, 3], None),
            (&[8, 3, 1], None),
            (&[7, 4, 4], Some(0)),
            (&[2, 8, 2], Some(1)),
            (&[9, 1, 0], Some(0)),
            (&[6, 6, 5], Some(2)),
            (&[7, 3, 7], Some(1)),
            (&[1, 8, 8], Some(0)),
            (&[8, 8, 0], None),
            (&[6, 6], None),
            (&[6, 7], Some(1)),
            (&[3, 4, 3, 2], None),
            (&[3, 4, 3, 3], Some(1)),
        ];
        for &(tricks, winner) in cases {
            assert_eq!(score(tricks, 0).map(|score| score.winning_side), winner, "{tricks:?}");
        }
    }

    #[test]
    fn a_kot_scores_two_for_the_hakem_and_three_against() {
        let kot = Score { winning_side: 0, points: 2, win: Win::Kot, hakem_won: true };
        assert_eq!(score(&[3, 0, 4, 0], 2), Some(kot));
        assert_eq!(score(&[3, 0, 4, 0], 1), Some(Score { points: 3, hakem_won: false, ..kot }));
        assert_eq!(score(&[7, 0, 0], 2), Some(Score { points: 3, hakem_won: false, ..kot }));
        assert_eq!(score(&[3, 0, 4, 1], 2), Some(Score { points: 1, win: Win::Plain, ..kot }));
    }
}
