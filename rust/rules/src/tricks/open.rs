//! A trick while it is being played.

use std::hint::select_unpredictable;

use cardrules_cards::{CardSet, Face, Suit};

use super::Trump;

/// A trick that has been led to, and still lacks a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpenTrick {
    pub lead: Suit,
    /// The card that is winning so far, and the seat that played it.
    pub best_card: Face,
    pub best_seat: usize,
    pub size: usize,
}

impl OpenTrick {
    #[inline(always)]
    pub fn led(seat: usize, card: Face) -> Self {
        let lead = card.suit().expect("tricks are played with no jokers");
        Self { lead, best_card: card, best_seat: seat, size: 1 }
    }

    /// Adds a legal card. It gives the cards that `seat` has thereby shown that it lacks.
    #[inline(always)]
    pub fn add(&mut self, seat: usize, card: Face, trump: Trump) -> CardSet {
        // These are `if`s without a jump, which the processor would often guess wrong in playouts.
        let takes_over = trump.beats(card, self.best_card);
        self.best_card = select_unpredictable(takes_over, card, self.best_card);
        self.best_seat = select_unpredictable(takes_over, seat, self.best_seat);
        self.size += 1;
        let led = CardSet::suit(self.lead);
        select_unpredictable(led.contains(card), CardSet::EMPTY, led)
    }
}

/// What playing a card did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// `None` if the card ended the round.
    pub to_move: Option<usize>,
    /// The seat that took the trick, if the card closed one.
    pub trick_winner: Option<usize>,
}
