//! What each side has scored on a board.

use super::Board;
use crate::pasur::points::{
    ACES, CLUBS_TO_WIN, JACKS, MOST_CLUBS, TEN_OF_DIAMONDS, TWO_OF_CLUBS, Tally, points_in,
    side_with_most_clubs,
};

impl Board {
    /// Whether a side has more than half of the clubs, so that the rest are worth nothing.
    #[inline]
    pub fn clubs_are_won(&self) -> bool {
        self.clubs.iter().any(|&clubs| clubs >= CLUBS_TO_WIN)
    }

    /// A side's points so far, most clubs aside.
    #[inline]
    pub fn banked(&self, side: usize) -> i32 {
        i32::from(self.card_points[side])
            + self.points_for_surs(side)
            + self.points_for_jack_surs(side)
    }

    /// A side's points so far, with most clubs if it has more than half of them.
    #[inline]
    pub fn secured(&self, side: usize) -> i32 {
        self.banked(side) + self.secured_for_clubs(side)
    }

    /// A side's score for a round that is over.
    #[inline]
    pub fn score(&self, side: usize) -> i32 {
        self.banked(side) + self.points_for_clubs(side)
    }

    /// Where a side's `score` came from, or in mid-round what it has `secured`.
    pub fn tally(&self, side: usize) -> Tally {
        let most_clubs =
            if self.is_over() { self.points_for_clubs(side) } else { self.secured_for_clubs(side) };
        let points_among = |cards| points_in(self.taken[side] & cards);
        Tally {
            clubs: self.clubs[side],
            most_clubs,
            ten_of_diamonds: points_among(TEN_OF_DIAMONDS),
            two_of_clubs: points_among(TWO_OF_CLUBS),
            aces: points_among(ACES),
            jacks: points_among(JACKS),
            sur_points: self.points_for_surs(side),
            jack_sur_points: self.points_for_jack_surs(side),
            points: self.banked(side) + most_clubs,
        }
    }

    #[inline]
    fn points_for_surs(&self, side: usize) -> i32 {
        i32::from(self.surs[side]) * i32::from(self.rules.sur_points)
    }

    #[inline]
    fn points_for_jack_surs(&self, side: usize) -> i32 {
        i32::from(self.jack_surs[side]) * i32::from(self.rules.jack_sur)
    }

    #[inline]
    fn secured_for_clubs(&self, side: usize) -> i32 {
        if self.clubs[side] >= CLUBS_TO_WIN { MOST_CLUBS } else { 0 }
    }

    #[inline]
    fn points_for_clubs(&self, side: usize) -> i32 {
        let winner = side_with_most_clubs(&self.clubs[..self.rules.sides()]);
        if winner == Some(side) { MOST_CLUBS } else { 0 }
    }
}
