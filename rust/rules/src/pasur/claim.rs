//! Whether the seat to move may end the match by claiming it in mid-round.

use super::board::Board;

/// How a claim would be counted, for the side to move and against the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    /// The side's score with its points so far this round.
    pub total: i64,
    /// The least total that reaches the target and exceeds the other side's.
    pub needed: i64,
}

impl Claim {
    /// `scores` are the two sides' as the round began.
    #[inline]
    pub fn on(board: &Board, scores: [i64; 2], target: i64) -> Self {
        let total_of = |side: usize| scores[side].saturating_add(board.secured(side).into());
        let side = board.rules.side_of(board.turn());
        Self { total: total_of(side), needed: target.max(total_of(1 - side).saturating_add(1)) }
    }

    /// How many points the side lacks. The claim holds if that is none.
    #[inline]
    pub fn shortfall(self) -> i64 {
        self.needed.saturating_sub(self.total).max(0)
    }
}
