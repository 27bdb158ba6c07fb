//! A position that remembers the order of the table's cards, which a game's list of moves follows.

use arrayvec::ArrayVec;
use cardrules_cards::{CardSet, Face, Rank, bits};

use super::{Layout, Move, Outcome, Position};
use crate::MOST_SEATS;

#[derive(Clone)]
pub struct LaidPosition {
    pub position: Position,
    table: ArrayVec<Face, { Face::SUITED }>,
}

impl LaidPosition {
    /// `table` has the cards on the position's table, in the order that they were laid.
    pub fn new(position: Position, table: &[Face]) -> Option<Self> {
        let faces = position.board.table;
        let fits =
            table.len() == faces.len() && table.iter().copied().collect::<CardSet>() == faces;
        fits.then(|| Self { position, table: table.iter().copied().collect() })
    }

    pub fn table(&self) -> impl Iterator<Item = Face> {
        self.table.iter().copied()
    }
}

impl crate::Position for LaidPosition {
    type Move = Move;
    type Outcome = Outcome;

    fn seats(&self) -> usize {
        self.position.seats()
    }

    fn to_move(&self) -> Option<usize> {
        self.position.to_move()
    }

    fn for_each_move(&self, mut each: impl FnMut(Move)) {
        let layout = Layout::of_faces(self.table());
        let mut hand: ArrayVec<Face, { Rank::IN_SUIT }> =
            self.position.seen().hand.iter().collect();
        hand.sort_by_key(|card| card.rank().index());
        for card in hand {
            let mut can_capture = false;
            layout.for_each_capture(card.rank(), Layout::EVERY_PLACE, &mut |places| {
                can_capture = true;
                each(Move {
                    card,
                    captured: bits(places).map(|place| self.table[place]).collect(),
                });
            });
            if !can_capture {
                each(Move { card, captured: CardSet::EMPTY });
            }
        }
    }

    fn play_unchecked(&mut self, made: Move) -> Outcome {
        let outcome = self.position.play_unchecked(made);
        self.table.push(made.card);
        self.table.retain(|card| self.position.board.table.contains(*card));
        outcome
    }

    fn points(&self) -> [i32; MOST_SEATS] {
        self.position.points()
    }
}
