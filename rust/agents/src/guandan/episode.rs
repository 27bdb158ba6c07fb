//! The card play at a table of a batch.

use cardrules_cards::Face;
use cardrules_rules::guandan::{Cards, Play, Position, SEATS, side_of};
use cardrules_rules::{MOST_SEATS, Position as _};

use super::dealer::{Deal, Dealer, report_deal, text_of};
use super::{Known, Log, beginner, estimate, rule_bot};
use crate::batch::{Episode, Need};
use crate::search::{Effort, QuickRandom, Step};

pub struct GuandanEpisode {
    position: Position,
    log: Log,
    deal: Deal,
}

impl Episode for GuandanEpisode {
    type Dealer = Dealer;
    type Move = Option<Play>;
    type Known<'a> = Known<'a>;

    const HAND_WIDTH: usize = Face::COUNT;
    const HARD_PLAYOUTS: u64 = 120;
    const EXPERT_PLAYOUTS: u64 = 6000;

    fn seats(_: &Dealer) -> usize {
        SEATS
    }

    fn fixed(dealer: &Dealer, cards: &[Face]) -> Option<Dealer> {
        dealer.fixed(cards)
    }

    fn deal(dealer: &Dealer, random: &mut QuickRandom) -> Self {
        let (deal, position) = dealer.deal(random);
        Self { position, log: Log::new(), deal }
    }

    fn to_move(&self) -> Option<usize> {
        self.position.to_move()
    }

    fn list_moves(&self, moves: &mut Vec<Option<Play>>) {
        self.position.for_each_move(|listed| moves.push(listed));
    }

    fn need(listed: Option<Play>, before: Option<Option<Play>>) -> Need {
        let Some(Play { pattern, .. }) = listed else { return Need::Pass };
        match (pattern.kind.is_bomb(), before.flatten().is_some_and(|play| play.pattern == pattern))
        {
            (true, false) => Need::Bomb,
            (false, false) => Need::Body,
            (true, true) => Need::SameBomb,
            (false, true) => Need::SameBody,
        }
    }

    fn play(&mut self, made: Option<Play>) {
        self.log.note(self.position.table.turn, made);
        self.position.play_unchecked(made);
    }

    fn points(&self) -> [i32; MOST_SEATS] {
        self.position.points()
    }

    fn are_rivals(&self, seat: usize, other: usize) -> bool {
        side_of(seat) != side_of(other)
    }

    fn known(&self) -> Known<'_> {
        let Position { level, standing, ref table, ref hands, .. } = self.position;
        Known {
            level,
            standing,
            table,
            hand: hands[table.turn],
            log: &self.log,
            received: [Cards::EMPTY; SEATS],
        }
    }

    fn rule_bot(known: &Known, moves: &[Option<Play>]) -> Option<Play> {
        moves[rule_bot(known, moves)]
    }

    fn beginner(known: &Known, moves: &[Option<Play>]) -> Option<Play> {
        moves[beginner(known, moves)]
    }

    fn search(known: &Known, moves: &[Option<Play>], effort: Effort) -> Option<Vec<f64>> {
        estimate(known, moves, &[], false, effort, &mut || false).ok()
    }

    fn write_hand(&self, seat: usize, row: &mut [u8]) {
        self.position.hands[seat].tally(row);
    }

    fn report(&self, _: &Dealer, report: &mut dyn FnMut(Step)) {
        let level = self.position.level;
        report_deal(&self.deal, level, &mut *report);
        self.log.turns.iter().for_each(|&(_, made)| report(Step::Move(&|| text_of(made, level))));
    }
}
