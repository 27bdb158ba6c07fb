//! When clearing the table is a sur, and what it is worth.

use cardrules_cards::{CardSet, Rank};

use super::{Board, Move};
use crate::pasur::points::JACKS;

impl Board {
    /// Whether it is too late in the round for anyone to make a sur.
    #[inline]
    pub fn surs_are_over(&self) -> bool {
        self.is_too_late_for_sur(self.turn())
    }

    /// Whether the next card of `seat` comes too late in the round to make a sur.
    #[inline]
    fn is_too_late_for_sur(&self, seat: usize) -> bool {
        self.deals_left == 0 && (!self.rules.last_deal_surs || self.next_card_ends_round(seat))
    }

    fn next_card_ends_round(&self, seat: usize) -> bool {
        let seats = self.rules.seats();
        let cards_before = (seat + seats - self.turn()) % seats;
        self.unplayed.len() <= cards_before + 1
    }

    /// What a sur is worth to `seat` now, which may be 0. `None` if it cannot make one.
    #[inline]
    pub fn sur_worth(&self, seat: usize) -> Option<u8> {
        let is_allowed =
            !self.is_too_late_for_sur(seat) && self.rules.may_sur[self.rules.side_of(seat)];
        is_allowed.then_some(self.rules.sur_points)
    }

    /// What `seat` gets for clearing `table` with a card of `rank`. `None` if that is no sur.
    #[inline]
    pub fn clearing_points(&self, seat: usize, rank: Rank, table: CardSet) -> Option<u8> {
        if rank != Rank::JACK {
            return self.sur_worth(seat);
        }
        let is_jack_sur = self.rules.jack_sur > 0 && table.len() == 1 && (table - JACKS).is_empty();
        if is_jack_sur { self.sur_worth(seat).and(Some(self.rules.jack_sur)) } else { None }
    }

    /// What a move is worth as a sur. `None` if it is not one.
    #[inline]
    pub fn sur_points_of(&self, made: Move) -> Option<u8> {
        let clears = made.captured == self.table && !made.captured.is_empty();
        if clears { self.clearing_points(self.turn(), made.card.rank(), self.table) } else { None }
    }
}
