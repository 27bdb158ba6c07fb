//! The part of Shelem's card play that every seat sees, and what a played card does to it.

use cardrules_cards::{CardSet, Face, Suit};

use super::{Contract, HAND_SIZE, SEATS, Score, Scoring, TRICK_POINTS, side_of};
use crate::tricks::{OpenTrick, Outcome, Trump};

const PLAYS: usize = SEATS * HAND_SIZE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Table {
    pub scoring: Scoring,
    pub contract: Contract,
    /// `None` until the first card is led.
    pub trump: Option<Suit>,
    /// The seat to move. Once the round is over, it is the seat that took the last trick.
    pub turn: usize,
    pub trick: Option<OpenTrick>,
    /// What the trick in play is worth so far.
    pub at_stake: i32,
    /// By seat.
    pub tricks: [u8; SEATS],
    /// By side: the points of its tricks. The discards are not among them.
    pub taken: [i32; 2],
    /// The cards that are in a hand, or were discarded.
    pub unplayed: CardSet,
    /// For each seat, all the cards of the suits that it has failed to follow.
    pub voids: [CardSet; SEATS],
    plays: usize,
}

impl Table {
    /// The table before the Hakem's first lead.
    #[inline]
    pub fn opening(scoring: Scoring, contract: Contract) -> Self {
        Self {
            scoring,
            contract,
            trump: None,
            turn: contract.hakem,
            trick: None,
            at_stake: TRICK_POINTS,
            tricks: [0; SEATS],
            taken: [0; 2],
            unplayed: CardSet::WITHOUT_JOKERS,
            voids: [CardSet::EMPTY; SEATS],
            plays: 0,
        }
    }

    /// `None` once the round is over.
    #[inline]
    pub fn to_move(&self) -> Option<usize> {
        (self.plays < PLAYS).then_some(self.turn)
    }

    #[inline]
    pub fn lead(&self) -> Option<Suit> {
        self.trick.map(|trick| trick.lead)
    }

    /// What the Hakem's rivals have taken.
    #[inline]
    pub fn conceded(&self) -> i32 {
        self.taken[1 - side_of(self.contract.hakem)]
    }

    /// `None` while the round goes on.
    #[inline]
    pub fn score(&self) -> Option<Score> {
        self.to_move().is_none().then(|| self.scoring.score(self.contract, self.conceded()))
    }

    /// How many cards `seat` still holds.
    #[inline]
    pub fn hand_size(&self, seat: usize) -> usize {
        let turns_ago = (self.turn + SEATS - seat) % SEATS;
        let is_in_trick = (1..=self.plays % SEATS).contains(&turns_ago);
        HAND_SIZE - self.plays / SEATS - usize::from(is_in_trick)
    }

    /// Plays a legal card for the seat to move.
    #[inline(always)]
    pub fn play_unchecked(&mut self, card: Face) -> Outcome {
        let seat = self.turn;
        self.unplayed -= CardSet::of(card);
        self.at_stake += self.scoring.points_of(card);
        self.plays += 1;
        self.turn = (seat + 1) % SEATS;
        if let (Some(trick), Some(trump)) = (&mut self.trick, self.trump) {
            self.voids[seat] |= trick.add(seat, card, Trump::Suit(trump));
            if trick.size == SEATS {
                let winner = trick.best_seat;
                return self.close_trick(winner);
            }
        } else {
            self.trick = Some(OpenTrick::led(seat, card));
            self.trump = self.trump.or(card.suit());
        }
        Outcome { to_move: Some(self.turn), trick_winner: None }
    }

    #[inline]
    fn close_trick(&mut self, winner: usize) -> Outcome {
        self.tricks[winner] += 1;
        self.taken[side_of(winner)] += self.at_stake;
        (self.trick, self.at_stake, self.turn) = (None, TRICK_POINTS, winner);
        Outcome { to_move: self.to_move(), trick_winner: Some(winner) }
    }
}
