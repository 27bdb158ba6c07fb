//! The card play of a round with every hand known.

use super::{Trump, legal_cards};
use cardrules_cards::{CardSet, Face, Suit};

#[derive(Clone, Copy, Debug)]
pub struct Position {
    pub hands: [CardSet; 4],
    /// The cards of the deck that are not yet played.
    pub live: CardSet,
    /// The suits that each seat has failed to follow.
    pub voids: [CardSet; 4],
    pub trump: Trump,
    pub players: usize,
    pub hakem: usize,
    pub turn: usize,
    pub lead: Option<Suit>,
    /// The seat and card that lead this trick so far.
    pub best: (usize, Face),
    pub in_trick: usize,
    /// By side.
    pub tricks: [u8; 3],
}

pub fn deck(players: usize) -> CardSet {
    let left_out = CardSet::of(Face::new(cardrules_cards::Rank::TWO, Suit::DIAMONDS));
    if players == 3 { CardSet::WITHOUT_JOKERS - left_out } else { CardSet::WITHOUT_JOKERS }
}

impl Position {
    pub fn opening(hands: [CardSet; 4], players: usize, hakem: usize, trump: Trump) -> Self {
        Self {
            hands,
            live: deck(players),
            voids: [CardSet::EMPTY; 4],
            trump,
            players,
            hakem,
            turn: hakem,
            lead: None,
            best: (hakem, Face::default()),
            in_trick: 0,
            tricks: [0; 3],
        }
    }

    #[inline]
    pub fn side(&self, seat: usize) -> usize {
        if self.players == 3 { seat } else { seat & 1 }
    }

    #[inline]
    pub fn after(&self, seat: usize) -> usize {
        if seat + 1 == self.players { 0 } else { seat + 1 }
    }

    #[inline]
    pub fn legal(&self) -> CardSet {
        legal_cards(self.hands[self.turn], self.lead)
    }

    /// Plays a legal card, and gives the side that has won the round if that ends it.
    #[inline]
    pub fn apply(&mut self, card: Face) -> Option<usize> {
        let seat = self.turn;
        self.hands[seat] -= CardSet::of(card);
        self.live -= CardSet::of(card);
        match self.lead {
            None => (self.lead, self.best) = (card.suit(), (seat, card)),
            Some(lead) => {
                if card.suit() != Some(lead) {
                    self.voids[seat] |= CardSet::suit(lead);
                }
                if self.trump.beats(card, self.best.1) {
                    self.best = (seat, card);
                }
            }
        }
        self.in_trick += 1;
        if self.in_trick < self.players {
            self.turn = self.after(seat);
            return None;
        }
        (self.turn, self.lead, self.in_trick) = (self.best.0, None, 0);
        self.tricks[self.side(self.turn)] += 1;
        self.winner()
    }

    #[inline]
    fn winner(&self) -> Option<usize> {
        let side_with = |count| self.tricks.iter().position(|&taken| taken == count);
        if self.players != 3 {
            return side_with(7);
        }
        let mut sorted = self.tricks;
        sorted.sort_unstable();
        let ([least, second, best], left) = (sorted, 17 - self.tricks.iter().sum::<u8>());
        if best > second + left || (best, second) == (7, 0) {
            return side_with(best);
        }
        side_with(least).filter(|_| left == 0)
    }

    /// What the side that has won scores.
    pub fn points(&self, winner: usize) -> i32 {
        match self.tricks[winner] == self.tricks.iter().sum() {
            false => 1,
            true if winner == self.side(self.hakem) => 2,
            true => 3,
        }
    }
}
