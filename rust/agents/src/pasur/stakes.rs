//! Values in a match's last round, where only winning counts.

use cardrules_rules::pasur::Board;

/// Roughly how many points one deal moves the margin by.
const SWING: f32 = 5.0;
/// A finished round counts as this much of a deal to go, so that a margin's value stays smooth.
const DEALS_WHEN_OVER: f32 = 0.1;
/// Once the result is sure, points still tell the moves apart.
const FOR_POINTS: f32 = 0.02;

#[derive(Clone, Copy)]
pub struct Stakes {
    lead: f32,
    /// What a win is worth, in points.
    win: f32,
    /// The result to expect if the round ended level.
    par: f32,
}

impl Stakes {
    /// For a side that began the round `lead` points ahead.
    pub fn new(lead: f32, board: &Board) -> Self {
        let win = reach(board);
        Self { lead, win, par: (lead / win).tanh() }
    }

    /// `result` is from -1 for a sure loss to +1 for a sure win, and `margin` is the round's.
    #[inline]
    pub fn value(self, result: f32, margin: f32) -> f32 {
        self.win * (result - self.par) + FOR_POINTS * margin
    }

    /// As `value`, judging the result from the margin on `board` alone.
    pub fn value_of_margin(self, margin: f32, board: &Board) -> f32 {
        self.value(((margin + self.lead) / reach(board)).tanh(), margin)
    }
}

/// How far the deals left can be expected to move the margin.
fn reach(board: &Board) -> f32 {
    let deals = if board.is_over() { DEALS_WHEN_OVER } else { (board.deals_left() + 1) as f32 };
    SWING * deals.sqrt()
}
