//! How well a guess at a hidden hand fits what its holder has passed on.

use cardrules_rules::doudizhu::{Board, Counts, Seen, Stake, Turn};

use super::planner::Planner;

// The chance that a seat passes on a rival's play, by the cheapest answer that it holds.
const PASS_HOLDING_A_BOMB: f32 = 0.8;
const PASS_HOLDING_A_COSTLY_ANSWER: f32 = 0.35;
const PASS_HOLDING_A_FREE_ANSWER: f32 = 0.08;

/// The round's passes on a rival's play.
pub struct Passes {
    /// The board just before each pass.
    before: Vec<Board>,
    now: Board,
}

impl Passes {
    /// `history` runs from the landlord's first lead. `None` unless it leads to what is `seen`.
    pub fn in_history(history: &[Turn], seen: &Seen) -> Option<Self> {
        let now = seen.board;
        let opening = Board::opening(now.seats, now.landlord, now.rules, Stake::NOMINAL);
        let mut board = Board { wild: now.wild, spared: now.spared, ..opening };
        let mut before = Vec::new();
        for &turn in history {
            match turn {
                Some(play) if !board.mover_could_hold(play.cards) => return None,
                None if !board.is_with_mover(board.played_by) => before.push(board),
                _ => {}
            }
            board.record(turn);
        }
        // The history tells neither the bid nor the kitty.
        let replayed = Board { stake: now.stake, kitty: now.kitty, ..board };
        (replayed == now).then_some(Self { before, now })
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
