//! The part of Hokm's card play that every seat sees, and what a played card does to it.

use cardrules_cards::{CardSet, Face};

use super::{Score, Scoring, Seating, Tricks};
use crate::MOST_SEATS;
use crate::tricks::{OpenTrick, Outcome, Trump, legal_cards};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Table {
    pub seating: Seating,
    pub trump: Trump,
    pub scoring: Scoring,
    /// The seat to move. Once the round is over, it is the seat that took the last trick.
    pub turn: usize,
    pub trick: Option<OpenTrick>,
    pub tricks: Tricks,
    /// The cards of the deck that nobody has played.
    pub unplayed: CardSet,
    /// For each seat, all the cards of the suits that it has failed to follow.
    pub voids: [CardSet; MOST_SEATS],
    is_over: bool,
}

impl Table {
    /// The table before the Hakem's first lead.
    #[inline]
    pub fn opening(seating: Seating, trump: Trump, scoring: Scoring) -> Self {
        Self {
            seating,
            trump,
            scoring: scoring.under(trump),
            turn: seating.hakem(),
            trick: None,
            tricks: Tricks::default(),
            unplayed: seating.deck(),
            voids: [CardSet::EMPTY; MOST_SEATS],
            is_over: false,
        }
    }

    /// `None` once the round is over.
    #[inline]
    pub fn to_move(&self) -> Option<usize> {
        if self.is_over { None } else { Some(self.turn) }
    }

    /// `None` while the round goes on.
    #[inline]
    pub fn score(&self) -> Option<Score> {
        if self.is_over { self.tricks.score(self.seating, &self.scoring, self.turn) } else { None }
    }

    /// The cards that the seat to move may play, if it holds `hand`.
    #[inline]
    pub fn legal_from(&self, hand: CardSet) -> CardSet {
        if self.is_over {
            return CardSet::EMPTY;
        }
        legal_cards(hand, self.trick.map(|trick| trick.lead))
    }

    /// How many cards `seat` still holds.
    pub fn hand_size(&self, seat: usize) -> usize {
        let players = self.seating.players();
        let before_trick = self.seating.hand_size() - usize::from(self.tricks.total());
        let turns_ago = (self.turn + players - seat) % players;
        let is_in_trick = self.trick.is_some_and(|trick| (1..=trick.size).contains(&turns_ago));
        if is_in_trick { before_trick - 1 } else { before_trick }
    }

    /// Plays a legal card for the seat to move.
    #[inline(always)]
    pub fn play_unchecked(&mut self, card: Face) -> Outcome {
        let seat = self.turn;
        self.unplayed -= CardSet::of(card);
        let Some(trick) = &mut self.trick else {
            self.trick = Some(OpenTrick::led(seat, card));
            return self.pass_turn();
        };
        self.voids[seat] |= trick.add(seat, card, self.trump);
        if trick.size < self.seating.players() {
            return self.pass_turn();
        }
        let winner = trick.best_seat;
        self.close_trick(winner)
    }

    #[inline]
    fn pass_turn(&mut self) -> Outcome {
        self.turn = self.seating.after(self.turn);
        Outcome { to_move: Some(self.turn), trick_winner: None }
    }

    #[inline]
    fn close_trick(&mut self, winner: usize) -> Outcome {
        self.trick = None;
        self.turn = winner;
        self.tricks.by_seat[winner] += 1;
        self.is_over = self.tricks.score(self.seating, &self.scoring, winner).is_some();
        Outcome { to_move: self.to_move(), trick_winner: Some(winner) }
    }
}
