//! What the search is given: all that the seat has seen, the moves that led there, and its choices.

use cardrules_cards::CardSet;
use cardrules_rules::pasur::{Board, HAND_SIZE, Move, Seen};

use super::rule_bot::Outlook;
use super::stakes::Stakes;

/// A past move, and how things stood before it.
pub struct Past {
    pub board: Board,
    pub made: Move,
}

pub struct Situation {
    pub(super) seen: Seen,
    pub(super) past: Vec<Past>,
    /// The legal moves to choose among.
    pub(super) moves: Vec<Move>,
    /// If the match ends with this round, the lead that the seat's side began it with.
    pub(super) final_lead: Option<f32>,
}

impl Situation {
    /// `None` unless `history`, which is every move of the round so far, leads to `seen`.
    pub fn new(
        seen: Seen,
        history: &[Move],
        moves: Vec<Move>,
        final_lead: Option<f32>,
    ) -> Option<Self> {
        let (rules, seats) = (seen.board.rules, seen.board.rules.seats());
        let played: CardSet = history.iter().map(|made| made.card).collect();
        let opening_table = CardSet::WITHOUT_JOKERS - seen.board.unplayed() - played;
        let first = (seen.board.turn() + seats - history.len() % seats) % seats;
        let (mut board, mut past) = (Board::new(rules, opening_table, first)?, Vec::new());
        for &made in history {
            if !board.has_cards_for(made) {
                return None;
            }
            past.push(Past { board, made });
            board.play_unchecked(made);
        }
        (board == seen.board).then_some(Self { seen, past, moves, final_lead })
    }

    fn turns_in_a_deal(&self) -> usize {
        HAND_SIZE * self.seen.board.rules.seats()
    }

    /// The turns since the cards were last dealt.
    pub(super) fn this_deal(&self) -> &[Past] {
        self.past.chunks_exact(self.turns_in_a_deal()).remainder()
    }

    /// `None` if the match goes on after this round.
    pub(super) fn stakes(&self) -> Option<Stakes> {
        self.final_lead.map(|lead| Stakes::new(lead, &self.seen.board))
    }

    /// For each move, how far the rule bot thinks it short of the best: 0 or less.
    pub(super) fn shortfalls(&self) -> impl Iterator<Item = f32> {
        let (outlook, hand) = (Outlook::of(&self.seen.board), self.seen.hand);
        let best = outlook.best_of(hand).merit;
        self.moves.iter().map(move |&made| outlook.merit_of(made, hand) - best)
    }
}
