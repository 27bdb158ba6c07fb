//! A round at a table of a batch.

use arrayvec::ArrayVec;
use cardrules_cards::{CardSet, Face, Rank, bits};
use cardrules_rules::pasur::{Layout, MOVES_IN_A_ROUND, Move, Position, Seen};
use cardrules_rules::{MOST_SEATS, Position as _};

use super::certain::Match;
use super::random_round::{UniformRound, text_of};
use super::rule_bot;
use crate::batch::{Episode, Need, flag_cards};
use crate::search::{QuickRandom, RandomRound, Step};

/// What the mover has seen, and the round's moves so far.
pub struct Known<'a> {
    pub seen: Seen,
    pub history: &'a [Move],
}

pub struct PasurEpisode {
    position: Position,
    /// In the order that the cards were laid, which the order of the legal moves follows.
    table: ArrayVec<Face, { Face::SUITED }>,
    history: Vec<Move>,
    deal: [Face; Face::SUITED],
}

impl Episode for PasurEpisode {
    type Dealer = UniformRound;
    type Move = Move;
    type Known<'a> = Known<'a>;

    const HAND_WIDTH: usize = Face::SUITED;

    fn seats(dealer: &UniformRound) -> usize {
        dealer.seats()
    }

    fn deal(dealer: &UniformRound, random: &mut QuickRandom) -> Self {
        let deal = dealer.cards(random);
        let table = deal[MOVES_IN_A_ROUND..].iter().copied().collect();
        Self {
            position: dealer.lay_out(&deal),
            table,
            history: Vec::with_capacity(MOVES_IN_A_ROUND),
            deal,
        }
    }

    fn to_move(&self) -> Option<usize> {
        self.position.to_move()
    }

    fn list_moves(&self, moves: &mut Vec<Move>) {
        let layout = Layout::of_faces(self.table.iter().copied());
        let mut hand: ArrayVec<Face, { Rank::IN_SUIT }> =
            self.position.seen().hand.iter().collect();
        hand.sort_by_key(|card| card.rank().index());
        for card in hand {
            let before = moves.len();
            layout.for_each_capture(card.rank(), Layout::EVERY_PLACE, &mut |places| {
                moves.push(Move {
                    card,
                    captured: bits(places).map(|place| self.table[place]).collect(),
                });
            });
            if moves.len() == before {
                moves.push(Move { card, captured: CardSet::EMPTY });
            }
        }
    }

    fn need(listed: Move, before: Option<Move>) -> Need {
        if before.is_some_and(|before| before.card == listed.card) {
            Need::SameBody
        } else {
            Need::Body
        }
    }

    fn play(&mut self, made: Move) {
        self.position.play_unchecked(made);
        self.history.push(made);
        self.table.push(made.card);
        self.table.retain(|card| self.position.board.table.contains(*card));
    }

    fn points(&self) -> [i32; MOST_SEATS] {
        self.position.points()
    }

    fn are_rivals(&self, seat: usize, other: usize) -> bool {
        let rules = self.position.board.rules;
        rules.side_of(seat) != rules.side_of(other)
    }

    fn known(&self) -> Known<'_> {
        Known { seen: self.position.seen(), history: &self.history }
    }

    fn rule_bot(known: &Known, moves: &[Move]) -> Move {
        moves[rule_bot::choose_among(&known.seen, moves, &Match::ENDLESS)]
    }

    fn write_hand(&self, seat: usize, row: &mut [u8]) {
        flag_cards(row, self.position.hand(seat));
    }

    fn report(&self, dealer: &UniformRound, report: &mut dyn FnMut(Step)) {
        self.deal.chunks(dealer.share()).for_each(|pile| report(Step::Pile(pile)));
        self.history.iter().for_each(|&made| report(Step::Move(&|| text_of(made))));
    }
}
