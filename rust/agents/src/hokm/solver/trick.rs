//! A trick in the solver's terms. The tests hold it to the rules' own `Position`.

use super::places::{Places, above, each, reopen_gap, suit_of, whole_suit};
use super::shape::Shape;

#[derive(Clone, Copy, Debug, Default)]
pub struct Trick {
    /// How many cards it has, which is also the seat to move.
    pub size: usize,
    /// The whole suit that was led.
    pub led: Places,
    pub played: Places,
    /// The suit of each seat's card.
    pub spent: Shape,
    pub best: Places,
    pub best_seat: usize,
    /// The places that would take the trick from `best`.
    pub beating: Places,
}

/// The places that take a trick from `card`.
#[inline]
pub fn beating(card: Places, trumps: Places) -> Places {
    if card & trumps == 0 { above(card) | trumps } else { above(card) }
}

impl Trick {
    /// The trick once the seat to move has played `card`.
    #[inline]
    pub fn with(mut self, card: Places, trumps: Places) -> Self {
        if self.size == 0 {
            self.led = whole_suit(suit_of(card));
        }
        if self.size == 0 || card & self.beating != 0 {
            self.best = card;
            self.best_seat = self.size;
            self.beating = beating(card, trumps);
        }
        self.played |= card;
        self.spent.add_card(self.size, suit_of(card));
        self.size += 1;
        self
    }

    /// The places that decide this complete trick and the play after it, which `later` decide.
    /// The winner's rank counts only if it beat a card of its own suit.
    #[inline]
    pub fn decisive(&self, later: Places) -> Places {
        let decisive = each(self.played).fold(later, reopen_gap);
        let won_by_rank = self.played & whole_suit(suit_of(self.best)) != self.best;
        if won_by_rank { decisive | above(self.best) | self.best } else { decisive }
    }
}
