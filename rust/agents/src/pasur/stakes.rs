//! Values in a match's last round, where only winning counts.

use cardrules_rules::pasur::{Position, Setting};

/// Roughly how many points one deal moves the margin by.
const SWING: f32 = 5.0;
/// Once the result is sure, points still tell the moves apart.
const FOR_POINTS: f32 = 0.02;

#[derive(Clone, Copy)]
pub struct Stakes {
    lead: f32,
    /// What a win is worth, in points.
    win: f32,
    /// The outcome to expect if the round ended level.
    par: f32,
}

impl Stakes {
    /// `None` if the match goes on after this round.
    pub fn of(position: &Position, setting: &Setting) -> Option<Self> {
        let (lead, win) = (setting.final_lead?, reach(position));
        Some(Self { lead, win, par: (lead / win).tanh() })
    }

    /// `outcome` is from -1 for a sure loss to +1 for a sure win, and `margin` is the round's.
    #[inline]
    pub fn value(self, outcome: f32, margin: f32) -> f32 {
        self.win * (outcome - self.par) + FOR_POINTS * margin
    }

    /// As `value`, judging the outcome from the margin in `position` alone.
    pub fn value_of_margin(self, margin: f32, position: &Position) -> f32 {
        self.value(((margin + self.lead) / reach(position)).tanh(), margin)
    }
}

/// How far the deals left can be expected to move the margin.
fn reach(position: &Position) -> f32 {
    SWING * if position.is_over() { 0.1 } else { f32::from(position.deals_left + 1) }.sqrt()
}
