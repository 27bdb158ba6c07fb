//! Plain alpha-beta search on the rules' own position, which the tests hold the solver to.

use cardrules_rules::Position as _;
use cardrules_rules::hokm::{Position, Score};

/// The points of a round that `side` won, or minus the winner's points for one that it lost.
fn value_for(side: usize, score: Score) -> i32 {
    if score.winning_side == side { score.points } else { -score.points }
}

/// The round's value for `side` under best play, if every other seat plays against it.
pub fn minimax(position: &Position, side: usize) -> i32 {
    value_between(position, side, i32::MIN, i32::MAX)
}

/// A value below `low` or above `high` is not exact, since one side has better elsewhere.
fn value_between(position: &Position, side: usize, mut low: i32, mut high: i32) -> i32 {
    let Some(mover) = position.to_move() else {
        return value_for(side, position.table.score().expect("the round is over"));
    };
    let is_ours = position.table.seating.side(mover) == side;
    for card in position.legal().iter() {
        let mut next = *position;
        next.play_unchecked(card);
        let value = value_between(&next, side, low, high);
        if is_ours {
            low = low.max(value);
        } else {
            high = high.min(value);
        }
        if low >= high {
            break;
        }
    }
    if is_ours { low } else { high }
}
