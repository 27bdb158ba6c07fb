//! The tricks at a table of a batch.

use arrayvec::ArrayVec;
use cardrules_cards::Face;
use cardrules_rules::shelem::{Position, SEATS, Seen, side_of};
use cardrules_rules::tricks::{Turn, for_each_in_order};
use cardrules_rules::{MOST_SEATS, Position as _};

use super::dealer::{Deal, Dealer, report_opening};
use super::{CardChoice, beginner, tactics};
use crate::batch::{Episode, flag_cards};
use crate::search::{Effort, QuickRandom, Step, estimate};

/// What the mover has seen.
pub struct Known<'a> {
    pub seen: Seen<'a>,
    pub history: &'a [Turn],
}

pub struct ShelemEpisode {
    position: Position,
    history: ArrayVec<Turn, { Face::SUITED }>,
    deal: Deal,
}

impl Episode for ShelemEpisode {
    type Dealer = Dealer;
    type Move = Face;
    type Known<'a> = Known<'a>;

    const HAND_WIDTH: usize = Face::SUITED;
    const HARD_PLAYOUTS: u64 = 200;
    const EXPERT_PLAYOUTS: u64 = 10_000;

    fn seats(_: &Dealer) -> usize {
        SEATS
    }

    fn fixed(dealer: &Dealer, cards: &[Face]) -> Option<Dealer> {
        dealer.fixed(cards)
    }

    fn deal(dealer: &Dealer, random: &mut QuickRandom) -> Self {
        let (deal, position) = dealer.deal(random);
        Self { position, history: ArrayVec::new(), deal }
    }

    fn to_move(&self) -> Option<usize> {
        self.position.to_move()
    }

    fn list_moves(&self, moves: &mut Vec<Face>) {
        for_each_in_order(self.position.legal(), |card| moves.push(card));
    }

    fn play(&mut self, card: Face) {
        self.history.push(Turn { seat: self.position.table.turn as u8, card });
        self.position.play_unchecked(card);
    }

    fn points(&self) -> [i32; MOST_SEATS] {
        self.position.points()
    }

    fn are_rivals(&self, seat: usize, other: usize) -> bool {
        side_of(seat) != side_of(other)
    }

    fn known(&self) -> Known<'_> {
        Known { seen: self.position.seen_by_mover(), history: &self.history }
    }

    fn rule_bot(known: &Known, moves: &[Face]) -> Face {
        tactics::choose_card(&known.seen, moves.iter().copied().collect())
    }

    fn beginner(known: &Known, moves: &[Face]) -> Face {
        beginner::choose_card(&known.seen, moves).expect("the mover has a card")
    }

    fn search(known: &Known, moves: &[Face], effort: Effort) -> Option<Vec<f64>> {
        estimate(&CardChoice::new(known, moves)?, effort, &mut || false).ok()
    }

    fn write_hand(&self, seat: usize, row: &mut [u8]) {
        flag_cards(row, self.position.hands[seat]);
    }

    fn report(&self, _: &Dealer, report: &mut dyn FnMut(Step)) {
        report_opening(&self.deal, self.position.discards, &mut *report);
        self.history.iter().for_each(|turn| report(Step::Move(&|| turn.card.to_string())));
    }
}
