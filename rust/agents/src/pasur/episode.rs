//! A round at a table of a batch.

use cardrules_cards::Face;
use cardrules_rules::pasur::{LaidPosition, MOVES_IN_A_ROUND, Move, Seen};
use cardrules_rules::{MOST_SEATS, Position as _};

use super::certain::Match;
use super::random_round::{UniformRound, text_of};
use super::situation::Situation;
use super::{beginner, estimate, rule_bot};
use crate::batch::{Episode, Need, flag_cards};
use crate::search::{Effort, QuickRandom, RandomRound, Step};

/// What the mover has seen, and the round's moves so far.
pub struct Known<'a> {
    pub seen: Seen,
    pub history: &'a [Move],
}

pub struct PasurEpisode {
    laid: LaidPosition,
    history: Vec<Move>,
    deal: [Face; Face::SUITED],
}

impl Episode for PasurEpisode {
    type Dealer = UniformRound;
    type Move = Move;
    type Known<'a> = Known<'a>;

    const HAND_WIDTH: usize = Face::SUITED;
    const HARD_PLAYOUTS: u64 = 200;
    const EXPERT_PLAYOUTS: u64 = 10_000;

    fn seats(dealer: &UniformRound) -> usize {
        dealer.seats()
    }

    fn fixed(dealer: &UniformRound, cards: &[Face]) -> Option<UniformRound> {
        dealer.fixed(cards.try_into().ok()?)
    }

    fn deal(dealer: &UniformRound, random: &mut QuickRandom) -> Self {
        let deal = dealer.cards(random);
        let laid = LaidPosition::new(dealer.lay_out(&deal), &deal[MOVES_IN_A_ROUND..]);
        Self {
            laid: laid.expect("the last cards of a deal are its table"),
            history: Vec::with_capacity(MOVES_IN_A_ROUND),
            deal,
        }
    }

    fn to_move(&self) -> Option<usize> {
        self.laid.to_move()
    }

    fn list_moves(&self, moves: &mut Vec<Move>) {
        self.laid.for_each_move(|legal| moves.push(legal));
    }

    fn need(listed: Move, before: Option<Move>) -> Need {
        if before.is_some_and(|before| before.card == listed.card) {
            Need::SameBody
        } else {
            Need::Body
        }
    }

    fn play(&mut self, made: Move) {
        self.laid.play_unchecked(made);
        self.history.push(made);
    }

    fn points(&self) -> [i32; MOST_SEATS] {
        self.laid.points()
    }

    fn are_rivals(&self, seat: usize, other: usize) -> bool {
        let rules = self.laid.position.board.rules;
        rules.side_of(seat) != rules.side_of(other)
    }

    fn known(&self) -> Known<'_> {
        Known { seen: self.laid.position.seen(), history: &self.history }
    }

    fn rule_bot(known: &Known, moves: &[Move]) -> Move {
        moves[rule_bot::choose_among(&known.seen, moves, &Match::ENDLESS)]
    }

    fn beginner(known: &Known, moves: &[Move]) -> Move {
        moves[beginner::choose_among(known.seen.board.table, moves)]
    }

    fn search(known: &Known, moves: &[Move], effort: Effort) -> Option<Vec<f64>> {
        let situation = Situation::new(known.seen, known.history, moves.to_vec(), None)?;
        estimate(situation, &Match::ENDLESS, effort, &mut || false)?.ok()
    }

    fn write_hand(&self, seat: usize, row: &mut [u8]) {
        flag_cards(row, self.laid.position.hand(seat));
    }

    fn report(&self, dealer: &UniformRound, report: &mut dyn FnMut(Step)) {
        self.deal.chunks(dealer.share()).for_each(|pile| report(Step::Pile(pile)));
        self.history.iter().for_each(|&made| report(Step::Move(&|| text_of(made))));
    }
}
