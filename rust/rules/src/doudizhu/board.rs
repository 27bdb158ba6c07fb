//! The part of a round's card play that every seat can see.

use super::bomb::BombFactor;
use super::counts::Counts;
use super::deal::SEATS;
use super::moves::Sink;
use super::play::Play;
use super::rules::Allowances;
use super::stake::Stake;
use super::to_beat::ToBeat;
use super::wild::Wild;

/// A play, or `None` to pass.
pub type Turn = Option<Play>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    /// 2 or 3.
    pub seats: usize,
    pub landlord: usize,
    pub rules: Allowances,
    pub wild: Wild,
    /// A peasant goes out on holding this many cards or fewer.
    pub spared: u8,
    pub stake: Stake,
    /// The cards that the landlord took in the open. No rule of the card play needs them.
    pub kitty: Counts,
    pub mover: usize,
    pub to_beat: ToBeat,
    /// The seat that made the last play, or the landlord before the first.
    pub played_by: usize,
    /// Every card that each seat has played.
    pub played: [Counts; SEATS],
    /// How many plays each seat has made, passes aside.
    pub plays_made: [u8; SEATS],
}

impl Board {
    /// Before the landlord's first lead, with no wild rank and no card spared.
    #[inline]
    pub fn opening(seats: usize, landlord: usize, rules: Allowances, stake: Stake) -> Self {
        Self {
            seats,
            landlord,
            rules,
            wild: Wild::NONE,
            spared: 0,
            stake,
            kitty: Counts::NONE,
            mover: landlord,
            to_beat: ToBeat::NOTHING,
            played_by: landlord,
            played: [Counts::NONE; SEATS],
            plays_made: [0; SEATS],
        }
    }

    /// Whether the mover may play anything, and may not pass.
    #[inline]
    pub fn is_lead(&self) -> bool {
        self.to_beat.is_nothing()
    }

    #[inline]
    pub fn after(&self, seat: usize) -> usize {
        if seat + 1 == self.seats { 0 } else { seat + 1 }
    }

    #[inline]
    pub fn are_allies(&self, one: usize, other: usize) -> bool {
        (one == self.landlord) == (other == self.landlord)
    }

    /// Whether `seat` is on the mover's side.
    #[inline]
    pub fn is_with_mover(&self, seat: usize) -> bool {
        self.are_allies(self.mover, seat)
    }

    /// How many cards `seat` may still hold when it goes out.
    #[inline]
    pub fn spared_for(&self, seat: usize) -> usize {
        if seat == self.landlord { 0 } else { self.spared.into() }
    }

    /// Whether the mover has gone out if it is left with `hand`.
    #[inline]
    pub fn is_out_with(&self, hand: Counts) -> bool {
        if self.spared == 0 { hand.is_empty() } else { hand.len() <= self.spared_for(self.mover) }
    }

    /// Whether the round is a spring, or an anti-spring, if the losers play no more.
    #[inline]
    pub fn is_spring(&self, landlord_won: bool) -> bool {
        if landlord_won {
            (0..self.seats).all(|seat| seat == self.landlord || self.plays_made[seat] == 0)
        } else {
            self.plays_made[self.landlord] == 1
        }
    }

    /// The plays that the mover could make with `hand`.
    #[inline(always)]
    pub fn plays(&self, hand: Counts, sink: &mut impl Sink) {
        self.to_beat.plays(hand, self.rules, self.wild, sink);
    }

    /// Shows `each` legal move with `hand`: the plays in the game's order, then the pass.
    #[inline]
    pub fn for_each_turn(&self, hand: Counts, mut each: impl FnMut(Turn)) {
        self.plays(hand, &mut |play| each(Some(play)));
        if !self.is_lead() {
            each(None);
        }
    }

    /// Whether one deck has `cards` besides those that the mover has played.
    #[inline]
    pub fn mover_could_hold(&self, cards: Counts) -> bool {
        (Counts::DECK - self.played[self.mover]).contains(cards)
    }

    /// Takes note of the mover's legal move, and passes the turn on.
    #[inline(always)]
    pub fn record(&mut self, turn: Turn) {
        let mover = self.mover;
        self.mover = self.after(mover);
        match turn {
            Some(play) => {
                self.to_beat = ToBeat::play(play, self.wild);
                self.played_by = mover;
                self.played[mover] += play.cards;
                self.plays_made[mover] += 1;
                if let Some(bomb) = BombFactor::of(play, self.wild) {
                    self.stake.add_bomb(bomb);
                }
            }
            None if self.mover == self.played_by => self.to_beat = ToBeat::NOTHING,
            None => {}
        }
    }
}
