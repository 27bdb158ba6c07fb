//! What cards and tricks are worth, and what a contract scores.

use cardrules_cards::{CardSet, Face, Rank};

use super::{HAND_SIZE, side_of};
use crate::MOST_SEATS;

pub const TRICK_POINTS: i32 = 5;
pub const LOWEST_BID: i32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scoring {
    /// By rank.
    card_points: [u8; Rank::COUNT],
    total: i32,
    /// A bid that is made scores itself, and not what was taken.
    scores_the_bid: bool,
    double_loss: bool,
}

/// Who won the bidding, and with what. A call of shelem counts as a bid of twice the total.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contract {
    pub hakem: usize,
    pub bid: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub points: [i32; MOST_SEATS],
    /// By seat: what its side took, with the discards.
    pub taken: [i32; MOST_SEATS],
    pub is_made: bool,
    pub took_every_trick: bool,
    pub is_doubled: bool,
}

impl Scoring {
    pub fn new(ace_points: u8, scores_the_bid: bool, double_loss: bool) -> Self {
        let mut card_points = [0; Rank::COUNT];
        card_points[Rank::ACE.index()] = ace_points;
        card_points[Rank::TEN.index()] = 10;
        card_points[Rank::FIVE.index()] = 5;
        let scoring = Self { card_points, total: 0, scores_the_bid, double_loss };
        let cards: i32 = CardSet::WITHOUT_JOKERS.iter().map(|card| scoring.points_of(card)).sum();
        // The discards are a trick too.
        Self { total: cards + TRICK_POINTS * (HAND_SIZE as i32 + 1), ..scoring }
    }

    #[inline]
    pub fn points_of(&self, card: Face) -> i32 {
        self.card_points[card.rank().index()].into()
    }

    /// All that a round has to take.
    pub fn total(&self) -> i32 {
        self.total
    }

    /// For a round in which the Hakem's rivals took `conceded`. The rest is the Hakem's side's.
    pub fn score(&self, Contract { hakem, bid }: Contract, conceded: i32) -> Score {
        let taken = self.total - conceded;
        let took_every_trick = conceded == 0;
        let is_made = took_every_trick || taken >= bid;
        let is_doubled = !is_made && self.double_loss && taken < conceded;
        let points = if took_every_trick {
            2 * self.total
        } else if is_made {
            if self.scores_the_bid { bid } else { taken }
        } else if is_doubled {
            -2 * bid
        } else {
            -bid
        };
        let by_seat = |hakems: i32| {
            std::array::from_fn(
                |seat| if side_of(seat) == side_of(hakem) { hakems } else { conceded },
            )
        };
        Score {
            points: by_seat(points),
            taken: by_seat(taken),
            is_made,
            took_every_trick,
            is_doubled,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn scores(scoring: Scoring, bid: i32, taken: i32) -> [i32; 2] {
        let Score { points, .. } =
            scoring.score(Contract { hakem: 3, bid }, scoring.total() - taken);
        assert_eq!(points[..2], points[2..]);
        [points[1], points[0]]
    }

    #[test]
    fn a_contract_scores_what_the_rules_say() {
        let usual = Scoring::new(10, false, true);
        assert_eq!(scores(usual, 120, 135), [135, 30]);
        assert_eq!(scores(Scoring::new(10, true, true), 120, 135), [120, 30]);
        assert_eq!(scores(usual, 120, 120), [120, 45]);
        assert_eq!(scores(usual, 120, 110), [-120, 55]);
        assert_eq!(scores(usual, 120, 85), [-120, 80]);
        assert_eq!(scores(usual, 120, 80), [-240, 85]);
        assert_eq!(scores(Scoring::new(10, false, false), 120, 80), [-120, 85]);
        assert_eq!(scores(usual, 100, 165), [330, 0]);
        assert_eq!(scores(usual, 330, 160), [-330, 5]);
        assert_eq!(scores(Scoring::new(15, true, true), 370, 185), [370, 0]);
    }
}
