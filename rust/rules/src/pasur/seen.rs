//! What the seat to move knows of a round: the board and its own hand.

use cardrules_cards::{CardSet, Face};

use super::board::{Board, HAND_SIZE, Move};
use super::position::{Packets, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seen {
    pub board: Board,
    pub hand: CardSet,
}

impl Position {
    /// What the seat to move knows.
    #[inline]
    pub fn seen(&self) -> Seen {
        Seen { board: self.board, hand: self.hand(self.board.turn()) }
    }
}

impl Seen {
    /// `None` unless the seat to move could hold `hand`.
    pub fn new(board: Board, hand: CardSet) -> Option<Self> {
        let is_unplayed = (hand - board.unplayed()).is_empty();
        (is_unplayed && hand.len() == board.hand_size(board.turn())).then_some(Self { board, hand })
    }

    /// The cards in the other hands and the stock.
    #[inline]
    pub fn unseen(&self) -> CardSet {
        self.board.unplayed() - self.hand
    }

    pub fn is_legal(&self, made: Move) -> bool {
        let mut listed = false;
        self.board.moves_of(self.hand & CardSet::of(made.card), |legal| listed |= legal == made);
        listed
    }

    /// The position in which the other seats hold `hands`, and `stock` is dealt from its end.
    pub fn supposing(&self, hands: &[CardSet], stock: &[Face]) -> Position {
        let seats = self.board.rules.seats();
        let mut position = Position { board: self.board, packets: Packets::default() };
        for (seat, &hand) in hands.iter().enumerate().take(seats) {
            position.set_hand(seat, if seat == self.board.turn() { self.hand } else { hand });
        }
        for (place, packet) in stock.chunks(HAND_SIZE).enumerate() {
            position.packets.set(place / seats, place % seats, packet.iter().copied().collect());
        }
        position
    }
}
