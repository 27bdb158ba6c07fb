//! The card play of a round with every hand known.

use super::counts::Counts;
use super::moves::{Counter, Play, Sink, answers, leads};
use super::readings::Readings;
use super::rules::Allowances;

/// A play, or `None` to pass.
pub type Turn = Option<Play>;

#[derive(Clone, Copy, Debug)]
pub struct Position {
    pub hands: [Counts; 3],
    /// Empty on a lead.
    pub to_beat: Readings,
    pub played_by: usize,
    pub turn: usize,
    pub landlord: usize,
    /// 2 or 3.
    pub seats: usize,
    pub rules: Allowances,
}

impl Position {
    pub fn opening(hands: [Counts; 3], landlord: usize, rules: Allowances) -> Self {
        let (turn, played_by) = (landlord, landlord);
        Self { hands, to_beat: Readings::default(), played_by, turn, landlord, seats: 3, rules }
    }

    #[inline]
    pub fn hand(&self) -> Counts {
        self.hands[self.turn]
    }

    #[inline]
    pub fn after(&self, seat: usize) -> usize {
        if seat + 1 == self.seats { 0 } else { seat + 1 }
    }

    #[inline]
    pub fn are_allies(&self, one: usize, other: usize) -> bool {
        (one == self.landlord) == (other == self.landlord)
    }

    #[inline(always)]
    pub fn plays(&self, sink: &mut impl Sink) {
        if self.to_beat.is_empty() {
            leads(self.hand(), self.rules, sink);
        } else {
            answers(self.hand(), self.to_beat, self.rules, sink);
        }
    }

    #[inline]
    pub fn can_play(&self) -> bool {
        let mut plays = Counter(0);
        self.plays(&mut plays);
        plays.0 > 0
    }

    /// Every legal move, in the game's order.
    pub fn turns(&self) -> Vec<Turn> {
        let mut turns = Vec::new();
        self.plays(&mut |play| turns.push(Some(play)));
        turns.extend((!self.to_beat.is_empty()).then_some(None));
        turns
    }

    /// Makes a legal move. True if it empties the hand, and then `played_by` has won.
    #[inline]
    pub fn apply(&mut self, turn: Turn) -> bool {
        let mover = self.turn;
        self.turn = self.after(mover);
        match turn {
            Some(play) => {
                self.hands[mover] -= play.cards;
                (self.to_beat, self.played_by) = (Readings::one(play.pattern), mover);
                self.hands[mover].is_empty()
            }
            None => {
                if self.turn == self.played_by {
                    self.to_beat = Readings::default();
                }
                false
            }
        }
    }
}
