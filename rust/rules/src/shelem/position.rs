//! The card play of a round of Shelem with every hand known, and what the mover knows of it.

use cardrules_cards::{CardSet, Face, Suit};

use super::{SEATS, Table, WIDOW_SIZE};
use crate::MOST_SEATS;
use crate::tricks::{Outcome, TrickPosition, legal_cards};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub table: Table,
    pub hands: [CardSet; SEATS],
    pub discards: CardSet,
}

/// What the seat to move knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seen<'a> {
    pub table: &'a Table,
    pub hand: CardSet,
    /// Empty for all but the Hakem.
    pub discards: CardSet,
}

impl Seen<'_> {
    /// The cards that are in other hands, or that another seat discarded.
    #[inline]
    pub fn unseen(&self) -> CardSet {
        self.table.unplayed - self.hand - self.discards
    }

    #[inline]
    pub fn legal(&self) -> CardSet {
        legal_cards(self.hand, self.table.lead())
    }

    /// Whether the hand and the discards are of the right sizes, and have no card in two places.
    pub fn is_consistent(&self) -> bool {
        let (table, known) = (self.table, self.hand | self.discards);
        let discarded = if table.turn == table.contract.hakem { WIDOW_SIZE } else { 0 };
        self.discards.len() == discarded
            && self.hand.len() == table.hand_size(table.turn)
            && (known & table.unplayed).len() == self.hand.len() + discarded
    }
}

impl Position {
    /// The cards that the seat to move may play.
    #[inline]
    pub fn legal(&self) -> CardSet {
        legal_cards(self.hand_to_move(), self.lead())
    }

    #[inline]
    pub fn seen_by_mover(&self) -> Seen<'_> {
        let is_hakem = self.table.turn == self.table.contract.hakem;
        let discards = if is_hakem { self.discards } else { CardSet::EMPTY };
        Seen { table: &self.table, hand: self.hand_to_move(), discards }
    }
}

impl TrickPosition for Position {
    const NAME: &str = "Shelem";

    #[inline]
    fn hand_to_move(&self) -> CardSet {
        self.hands[self.table.turn]
    }

    #[inline]
    fn lead(&self) -> Option<Suit> {
        self.table.lead()
    }
}

impl crate::Position for Position {
    type Move = Face;
    type Outcome = Outcome;

    fn seats(&self) -> usize {
        SEATS
    }

    #[inline]
    fn to_move(&self) -> Option<usize> {
        self.table.to_move()
    }

    #[inline]
    fn for_each_move(&self, each: impl FnMut(Face)) {
        self.legal().iter().for_each(each);
    }

    #[inline(always)]
    fn play_unchecked(&mut self, card: Face) -> Outcome {
        self.hands[self.table.turn] -= CardSet::of(card);
        self.table.play_unchecked(card)
    }

    #[inline]
    fn points(&self) -> [i32; MOST_SEATS] {
        self.table.score().map_or([0; MOST_SEATS], |score| score.points)
    }
}
