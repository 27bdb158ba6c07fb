//! How well a guess at a hidden hand fits the shuffle, and what its holder has passed on.

use cardrules_cards::CardSet;
use cardrules_rules::MOST_SEATS;
use cardrules_rules::doudizhu::{Board, Counts, Seen, Stake, Turn, some_faces};

use super::planner::Planner;
use crate::search::Hidden;

// The chance that a seat passes on a rival's play, by the cheapest answer that it holds.
const PASS_HOLDING_A_BOMB: f32 = 0.8;
const PASS_HOLDING_A_COSTLY_ANSWER: f32 = 0.35;
const PASS_HOLDING_A_FREE_ANSWER: f32 = 0.08;

/// How many times likelier a clumped shuffle is than a fair one to deal a hand none to four
/// cards of a rank. As that shuffle does, these give about three fours of a kind in three hands.
const ODDS_IF_CLUMPED: [f32; 5] = [1.0, 1.0, 1.6, 6.0, 32.0];

/// The odds that a clumped shuffle dealt `seat` its cards, if it now holds `hand`.
pub fn odds_if_clumped(board: &Board, seat: usize, hand: Counts) -> f32 {
    // The kitty comes from a fair shuffle.
    let taken = if seat == board.landlord { board.kitty } else { Counts::NONE };
    let dealt = (hand + board.played[seat]).beyond(taken);
    let mut odds = 1.0;
    for level in dealt.at_least(2).times(1).levels() {
        odds *= ODDS_IF_CLUMPED[usize::from(dealt.get(level))];
    }
    odds
}

/// The cards that the seat has not seen. `None` if it is not to move, or no deal fits.
pub fn hidden_from(seen: &Seen) -> Option<Hidden> {
    if seen.seat != seen.board.mover || !seen.is_possible() {
        return None;
    }
    let mut sizes = [0; MOST_SEATS];
    for (seat, size) in sizes.iter_mut().enumerate().take(seen.board.seats) {
        *size = seen.hand_sizes[seat] - seen.known_in(seat).len();
    }
    Hidden::new(some_faces(seen.unseen()?), sizes, [CardSet::EMPTY; MOST_SEATS])
}

/// A move that was made, and the board just before it.
pub struct Past {
    pub board: Board,
    pub turn: Turn,
}

impl Past {
    /// `history` runs from the landlord's first lead. `None` unless it leads to what is `seen`.
    pub fn replay(history: &[Turn], seen: &Seen) -> Option<Vec<Self>> {
        let now = seen.board;
        let opening = Board::opening(now.seats, now.landlord, now.rules, Stake::NOMINAL);
        let mut board = Board { wild: now.wild, spared: now.spared, kitty: now.kitty, ..opening };
        let mut past = Vec::new();
        for &turn in history {
            if !turn.map_or(!board.is_lead(), |play| board.mover_could_hold(play.cards)) {
                return None;
            }
            past.push(Self { board, turn });
            board.record(turn);
        }
        // The history does not tell the bid.
        (Board { stake: now.stake, ..board } == now).then_some(past)
    }
}

/// The round's passes on a rival's play.
pub struct Passes {
    /// The board just before each pass.
    before: Vec<Board>,
    now: Board,
}

impl Passes {
    pub fn among(past: &[Past], now: Board) -> Self {
        let is_on_a_rival =
            |then: &&Past| then.turn.is_none() && !then.board.is_with_mover(then.board.played_by);
        Self { before: past.iter().filter(is_on_a_rival).map(|then| then.board).collect(), now }
    }

    pub fn is_empty(&self) -> bool {
        self.before.is_empty()
    }

    /// The chance that `seat` would have made all its passes, if it now holds `hand`.
    pub fn chance_with(&self, seat: usize, hand: Counts, planner: &mut Planner) -> f32 {
        let chance = |then: &Board| {
            let played_since = self.now.played[seat] - then.played[seat];
            // A seat that keeps its wild cards back tells nothing by passing.
            match planner.cheapest_answer(then, then.wild.naturals_in(hand + played_since)) {
                None => 1.0,
                Some(answer) if answer.play.pattern.kind.is_bomb() => PASS_HOLDING_A_BOMB,
                Some(answer) if answer.cost < 0 => PASS_HOLDING_A_FREE_ANSWER,
                Some(_) => PASS_HOLDING_A_COSTLY_ANSWER,
            }
        };
        self.before.iter().filter(|then| then.mover == seat).map(chance).product()
    }
}
