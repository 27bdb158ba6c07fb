//! What one seat knows, in types that have no room for a hidden card.

use super::board::Board;
use super::counts::Counts;
use super::deal::{LARGEST_HAND, SEATS, deck_for};
use super::position::Position;

/// What a seat knows during the card play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seen {
    pub seat: usize,
    pub hand: Counts,
    pub hand_sizes: [usize; SEATS],
    /// The cards of each hand that is open, and none for the others.
    pub shown: [Counts; SEATS],
    pub board: Board,
}

impl Seen {
    /// With no hand open.
    #[inline]
    pub fn of(position: &Position, seat: usize) -> Self {
        let hand_sizes = position.hands.map(Counts::len);
        let shown = [Counts::NONE; SEATS];
        Self { seat, hand: position.hands[seat], hand_sizes, shown, board: position.board }
    }

    /// The cards that `holder` surely has: this seat's own, an open hand, or what must be left of
    /// the kitty.
    pub fn known_in(&self, holder: usize) -> Counts {
        if holder == self.seat {
            self.hand
        } else if !self.shown[holder].is_empty() {
            self.shown[holder]
        } else if holder == self.board.landlord {
            self.board.kitty.beyond(self.board.played[holder])
        } else {
            Counts::NONE
        }
    }

    /// The cards whose place this seat does not know. `None` if it has seen more than a deck.
    pub fn unseen(&self) -> Option<Counts> {
        let mut unseen = deck_for(self.board.seats);
        for holder in 0..self.board.seats {
            for placed in [self.board.played[holder], self.known_in(holder)] {
                if !unseen.contains(placed) {
                    return None;
                }
                unseen -= placed;
            }
        }
        Some(unseen)
    }

    /// Whether a round that is not over could have these cards in hands of these sizes.
    pub fn is_possible(&self) -> bool {
        let mut hidden = 0;
        for holder in 0..self.board.seats {
            let (size, known) = (self.hand_sizes[holder], self.known_in(holder).len());
            let is_in_play = size > self.board.spared_for(holder) && size <= LARGEST_HAND;
            if !is_in_play || known > size || ![0, size].contains(&self.shown[holder].len()) {
                return false;
            }
            hidden += size - known;
        }
        self.hand_sizes[self.seat] == self.hand.len()
            && self.unseen().is_some_and(|unseen| hidden <= unseen.len())
    }

    /// The position in which each seat holds its known cards, and its share of the unseen ones.
    pub fn with_unseen(&self, shares: [Counts; SEATS]) -> Position {
        let hands = std::array::from_fn(|holder| self.known_in(holder) + shares[holder]);
        Position::new(hands, self.board)
    }
}
