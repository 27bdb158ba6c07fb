//! A round with every card's place known: the board, and the hands of every deal.

use cardrules_cards::{CardSet, Face};

use super::board::{Board, HAND_SIZE, MOVES_IN_A_ROUND, Move, Outcome};
use super::round_rules::RoundRules;
use crate::MOST_SEATS;

/// Two players are dealt to this many times.
const MOST_DEALS: usize = MOVES_IN_A_ROUND / (2 * HAND_SIZE);

/// Who is dealt which cards. Play does not change it: a hand is what is unplayed of a packet.
#[derive(Clone, Copy, Debug, Default)]
pub struct Packets([[CardSet; MOST_SEATS]; MOST_DEALS]);

impl Packets {
    /// Sets the cards that `seat` gets in the deal that has `deals_left` after it.
    #[inline]
    pub fn set(&mut self, deals_left: usize, seat: usize, cards: CardSet) {
        self.0[deals_left][seat] = cards;
    }

    /// What `seat` holds when the round stands at `board`.
    #[inline]
    pub fn hand(&self, board: &Board, seat: usize) -> CardSet {
        self.0[board.deals_left()][seat] & board.unplayed()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Position {
    pub board: Board,
    pub packets: Packets,
}

impl Position {
    /// A round's start. `cards` has each seat's cards in the order received, then the table.
    /// `None` unless the table is four different cards and `first` is a seat.
    #[inline]
    pub fn new(rules: RoundRules, cards: &[Face; 52], first: usize) -> Option<Self> {
        let (dealt, table) = cards.split_at(MOVES_IN_A_ROUND);
        let mut packets = Packets::default();
        for (seat, pile) in dealt.chunks(MOVES_IN_A_ROUND / rules.seats()).enumerate() {
            for (deals_left, packet) in pile.rchunks(HAND_SIZE).enumerate() {
                packets.set(deals_left, seat, packet.iter().copied().collect());
            }
        }
        Some(Self { board: Board::new(rules, table.iter().copied().collect(), first)?, packets })
    }

    #[inline]
    pub fn hand(&self, seat: usize) -> CardSet {
        self.packets.hand(&self.board, seat)
    }

    /// Replaces what `seat` holds now. Nothing else changes, so hands may come to overlap.
    pub fn set_hand(&mut self, seat: usize, cards: CardSet) {
        self.packets.set(self.board.deals_left(), seat, cards);
    }

    /// Whether every unplayed card is in just one hand, now or later, as in a real round.
    pub fn is_whole(&self) -> bool {
        let (board, mut all) = (&self.board, CardSet::EMPTY);
        for seat in 0..board.rules.seats() {
            if self.hand(seat).len() != board.hand_size(seat) {
                return false;
            }
            all |= self.hand(seat);
            for deal in &self.packets.0[..board.deals_left()] {
                all |= deal[seat];
            }
        }
        all == board.unplayed()
    }
}

impl crate::Position for Position {
    type Move = Move;
    type Outcome = Outcome;

    fn seats(&self) -> usize {
        self.board.rules.seats()
    }

    #[inline]
    fn to_move(&self) -> Option<usize> {
        if self.board.is_over() { None } else { Some(self.board.turn()) }
    }

    #[inline]
    fn for_each_move(&self, each: impl FnMut(Move)) {
        self.board.moves_of(self.hand(self.board.turn()), each);
    }

    #[inline]
    fn play_unchecked(&mut self, made: Move) -> Outcome {
        self.board.play_unchecked(made)
    }

    #[inline]
    fn points(&self) -> [i32; MOST_SEATS] {
        let mut points = [0; MOST_SEATS];
        for (seat, points) in points.iter_mut().enumerate().take(self.seats()) {
            *points = self.board.score(self.board.rules.side_of(seat));
        }
        points
    }
}
