//! The trump call and card play at a table of a batch, for three or four players.

use arrayvec::ArrayVec;
use cardrules_cards::shuffle::Words;
use cardrules_cards::{CardSet, Face, Suit};
use cardrules_rules::hokm::{History, Position, Scoring, Seating, Seen};
use cardrules_rules::tricks::{Trump, Turn, for_each_in_order};
use cardrules_rules::{MOST_SEATS, Position as _};

use super::beginner;
use super::calls::{CALLS, NAMING_CARDS, text_of_call};
use super::rule_bot::RuleBot;
use super::viewpoint::CardPlay;
use crate::batch::{Episode, flag_cards};
use crate::guided::Wanted;
use crate::search::{Effort, QuickRandom, Step};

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
    scoring: Scoring,
    calls: &'static [Trump],
    history: ArrayVec<Turn, { Face::SUITED }>,
    deal: Deal,
}

impl Episode for HokmEpisode {
    type Dealer = Dealer;
    type Move = Move;
    type Known<'a> = Known<'a>;

    const HAND_WIDTH: usize = Face::SUITED;
    const HARD_PLAYOUTS: u64 = 24;
    const EXPERT_PLAYOUTS: u64 = 800;

    fn seats(dealer: &Dealer) -> usize {
        dealer.seating.players()
    }

    fn fixed(dealer: &Dealer, cards: &[Face]) -> Option<Dealer> {
        Dealer::new(dealer.seating, dealer.scoring, dealer.calls.len() == CALLS.len(), Some(cards))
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
        Self { position, is_named: false, scoring, calls, history: ArrayVec::new(), deal }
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
            Move::Call(trump) => {
                // The call may change the scoring.
                let Position { table, hands, .. } = self.position;
                self.position = Position::opening(hands, table.seating, trump, self.scoring);
                self.is_named = true;
            }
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
        let chosen = match known {
            Known::Naming { hand, seating } => {
                RuleBot::choose_trump(*hand, &calls_among(moves), seating.players())
                    .map(|place| moves[place])
            }
            Known::Playing { seen, .. } => RuleBot::of(seen.table.trump)
                .choose_among(seen, cards_among(moves).collect())
                .map(Move::Play),
        };
        chosen.expect("the mover has a move")
    }

    fn beginner(known: &Known, moves: &[Move]) -> Move {
        let chosen = match known {
            Known::Naming { hand, .. } => {
                beginner::choose_trump(*hand, &calls_among(moves)).map(|place| moves[place])
            }
            Known::Playing { seen, .. } => {
                beginner::choose_card(seen.table, &cards_among(moves).collect::<Vec<_>>())
                    .map(Move::Play)
            }
        };
        chosen.expect("the mover has a move")
    }

    fn search(known: &Known, moves: &[Move], effort: Effort) -> Option<Vec<f64>> {
        let Known::Playing { seen, history } = known else { return None };
        let played: Vec<Face> = history.iter().map(|turn| turn.card).collect();
        let history =
            History::replay(seen.table.seating, seen.table.trump, seen.table.scoring, &played)?;
        let cards: Vec<Face> = cards_among(moves).collect();
        CardPlay::new(*seen, &history)?
            .estimate(&cards, Wanted::BestMove, effort, &mut || false)
            .ok()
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

fn calls_among(moves: &[Move]) -> Vec<Trump> {
    moves
        .iter()
        .filter_map(|&legal| if let Move::Call(trump) = legal { Some(trump) } else { None })
        .collect()
}

fn cards_among(moves: &[Move]) -> impl Iterator<Item = Face> {
    moves.iter().filter_map(|&legal| if let Move::Play(card) = legal { Some(card) } else { None })
}
