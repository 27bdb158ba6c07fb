//! Lists a hand's leads or answers, by the plain generator or the one for wild cards.

use super::bomb::BombGrade;
use super::counts::Counts;
use super::moves::{Sink, answers, leads};
use super::rules::Allowances;
use super::to_beat::ToBeat;
use super::wild::{self, Wild};

impl ToBeat {
    /// Every play of `hand` that may be made now.
    #[inline(always)]
    pub fn plays(&self, hand: Counts, rules: Allowances, wild: Wild, sink: &mut impl Sink) {
        if !wild.is_none() {
            self.plays_under(hand, rules, wild, sink);
        } else {
            self.plain_plays(hand, rules, sink);
        }
    }

    /// Out of line, so that a plain table's loops stay small.
    #[cold]
    #[inline(never)]
    fn plays_under(self, hand: Counts, rules: Allowances, wild: Wild, sink: &mut impl Sink) {
        if self.grade == BombGrade::PLAIN && wild.wilds_in(hand).is_empty() {
            self.plain_plays(hand, rules, sink);
        } else {
            wild::moves::plays(hand, self, rules, wild, sink);
        }
    }

    #[inline(always)]
    fn plain_plays(&self, hand: Counts, rules: Allowances, sink: &mut impl Sink) {
        if self.is_nothing() {
            leads(hand, rules, sink);
        } else {
            answers(hand, self.readings, rules, sink);
        }
    }
}
