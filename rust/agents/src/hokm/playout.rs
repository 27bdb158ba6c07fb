//! Plays a sampled deal of Hokm to its end, with the rule bot in every seat.

use cardrules_rules::Position as _;
use cardrules_rules::hokm::{Position, Score};

use super::RuleBot;

/// The points of a round that `side` won, or minus the winner's points for one that it lost.
#[inline]
pub fn value_for(side: usize, score: Score) -> i32 {
    if score.winning_side == side { score.points } else { -score.points }
}

/// The round's value for `side`.
pub fn playout(mut position: Position, bot: &RuleBot, side: usize) -> i32 {
    while position.to_move().is_some() {
        position.play(bot.choose_card(&position.seen_by_mover()));
    }
    value_for(side, position.table.score().expect("the round is over"))
}
