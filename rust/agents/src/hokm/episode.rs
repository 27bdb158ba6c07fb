//! The trump call and card play at a table of a batch, for three or four players.

use arrayvec::ArrayVec;
use cardrules_cards::shuffle::Words;
use cardrules_cards::{CardSet, Face, Suit};
use cardrules_rules::hokm::{Position, Scoring, Seating, Seen, for_each_in_order};
use cardrules_rules::tricks::{Trump, Turn};
use cardrules_rules::{MOST_SEATS, Position as _};

use super::calls::{CALLS, NAMING_CARDS, text_of_call};
use super::rule_bot::RuleBot;
use crate::batch::{Episode, flag_cards};
use crate::search::{QuickRandom, Step};

/// Each seat's cards in turn, in the order received.
type Deal = ArrayVec<Face, { Face::SUITED }>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Move {
    Call(Trump),
    Play(Face),
}

/// What the mover has seen.
pub enum Known<'a> {
    Naming { hand: CardSet, seating: Seating },
    Playing { seen: Seen<'a>, history: &'a [Turn] },
}

pub struct Dealer {
    seating: Seating,
    scoring: Scoring,
    calls: &'static [Trump],
    deal: Option<Deal>,
}

impl Dealer {
    /// `None` for two players, whose hands come of a draw, or if a fixed `deal` is not the deck.
    pub fn new(
        seating: Seating,
        scoring: Scoring,
        no_trump: bool,
        deal: Option<&[Face]>,
    ) -> Option<Self> {
        let is_the_deck = |cards: &[Face]| {
            cards.len() == seating.deck().len()
                && CardSet::from_iter(cards.iter().copied()) == seating.deck()
        };
        (seating.players() > 2 && deal.is_none_or(is_the_deck)).then(|| Self {
            seating,
            scoring,
            calls: if no_trump { &CALLS } else { &CALLS[..Suit::ALL.len()] },
            deal: deal.map(|cards| cards.iter().copied().collect()),
        })
    }
}

pub struct HokmEpisode {
    /// Its trump means nothing until that has been named.
    position: Position,
    is_named: bool,
    calls: &'static [Trump],
    history: ArrayVec<Turn, { Face::SUITED }>,
    deal: Deal,
}

impl Episode for HokmEpisode {
    type Dealer = Dealer;
    type Move = Move;
    type Known<'a> = Known<'a>;

    const HAND_WIDTH: usize = Face::SUITED;

    fn seats(dealer: &Dealer) -> usize {
        dealer.seating.players()
    }

    fn deal(
        &Dealer { seating, scoring, calls, ref deal }: &Dealer,
        random: &mut QuickRandom,
    ) -> Self {
        let deal = deal.clone().unwrap_or_else(|| {
            let mut cards: Deal = seating.deck().iter().collect();
            random.shuffle(&mut cards);
            cards
        });
        let mut hands = [CardSet::EMPTY; MOST_SEATS];
        for (hand, pile) in hands.iter_mut().zip(deal.chunks(seating.hand_size())) {
            *hand = pile.iter().copied().collect();
        }
        let position = Position::opening(hands, seating, calls[0], scoring);
        Self { position, is_named: false, calls, history: ArrayVec::new(), deal }
    }

    fn to_move(&self) -> Option<usize> {
        self.position.to_move()
    }

    fn list_moves(&self, moves: &mut Vec<Move>) {
        if self.is_named {
            for_each_in_order(self.position.legal(), |card| moves.push(Move::Play(card)));
        } else {
            moves.extend(self.calls.iter().copied().map(Move::Call));
        }
    }

    fn play(&mut self, made: Move) {
        match made {
            Move::Call(trump) => (self.position.table.trump, self.is_named) = (trump, true),
            Move::Play(card) => {
                self.history.push(Turn { seat: self.position.table.turn as u8, card });
                self.position.play_unchecked(card);
            }
        }
    }

    fn points(&self) -> [i32; MOST_SEATS] {
        self.position.points()
    }

    fn are_rivals(&self, seat: usize, other: usize) -> bool {
        self.position.table.seating.are_rivals(seat, other)
    }

    fn known(&self) -> Known<'_> {
        if self.is_named {
            return Known::Playing { seen: self.position.seen_by_mover(), history: &self.history };
        }
        let seating = self.position.table.seating;
        let first_cards = &self.deal[seating.hakem() * seating.hand_size()..][..NAMING_CARDS];
        Known::Naming { hand: first_cards.iter().copied().collect(), seating }
    }

    fn rule_bot(known: &Known, moves: &[Move]) -> Move {
        let (mut calls, mut cards) = (Vec::new(), CardSet::EMPTY);
        for &legal in moves {
            match legal {
                Move::Call(trump) => calls.push(trump),
                Move::Play(card) => cards |= CardSet::of(card),
            }
        }
        let chosen = match known {
            Known::Naming { hand, .. } => {
                RuleBot::choose_trump(*hand, &calls).map(|place| moves[place])
            }
            Known::Playing { seen, .. } => {
                RuleBot::of(seen.table.trump).choose_among(seen, cards).map(Move::Play)
            }
        };
        chosen.expect("the mover has a move")
    }

    fn write_hand(&self, seat: usize, row: &mut [u8]) {
        flag_cards(row, self.position.hands[seat]);
    }

    fn report(&self, dealer: &Dealer, report: &mut dyn FnMut(Step)) {
        self.deal.chunks(dealer.seating.hand_size()).for_each(|pile| report(Step::Pile(pile)));
        if self.is_named {
            report(Step::Move(&|| text_of_call(self.position.table.trump)));
        }
        self.history.iter().for_each(|turn| report(Step::Move(&|| turn.card.to_string())));
    }
}
