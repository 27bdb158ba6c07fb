//! Whose turn it is, and who is out. That depends on each play's pattern, and not on its cards.

use super::standing::levels_earned;
use super::{HAND_SIZE, Pattern, SEATS, partner_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Table {
    pub turn: usize,
    /// `None` on a lead.
    pub to_beat: Option<Pattern>,
    /// The seat that played last.
    pub played_by: usize,
    pub hand_sizes: [usize; SEATS],
    order: [u8; SEATS],
    seats_out: usize,
    is_over: bool,
}

impl Table {
    pub fn opening(leader: usize) -> Self {
        Self {
            turn: leader,
            to_beat: None,
            played_by: leader,
            hand_sizes: [HAND_SIZE; SEATS],
            order: [0; SEATS],
            seats_out: 0,
            is_over: false,
        }
    }

    /// `None` once both seats of a side are out.
    #[inline]
    pub fn to_move(&self) -> Option<usize> {
        (!self.is_over).then_some(self.turn)
    }

    /// The seats that are out, in order.
    #[inline]
    pub fn out(&self) -> &[u8] {
        &self.order[..self.seats_out]
    }

    /// What the side of the first seat out has earned, in a round that is over.
    #[inline]
    pub fn levels_earned(&self) -> i32 {
        levels_earned(self.out())
    }

    /// Makes a legal play for the seat to move, or with `None` a pass.
    #[inline]
    pub fn play_unchecked(&mut self, play: Option<Pattern>) {
        let seat = self.turn;
        if let Some(pattern) = play {
            (self.to_beat, self.played_by) = (play, seat);
            self.hand_sizes[seat] -= pattern.kind.size();
            if self.hand_sizes[seat] == 0 {
                self.order[self.seats_out] = seat as u8;
                self.seats_out += 1;
                self.is_over = self.hand_sizes[partner_of(seat)] == 0;
            }
        }
        self.turn = (seat + 1) % SEATS;
        while self.turn != self.played_by && self.hand_sizes[self.turn] == 0 {
            self.turn = (self.turn + 1) % SEATS;
        }
        if self.turn == self.played_by && !self.is_over {
            self.to_beat = None;
            if self.hand_sizes[self.turn] == 0 {
                self.turn = partner_of(self.turn);
            }
        }
    }
}
