//! Plays a sampled deal on with rule bots, and values where that leads.

use cardrules_rules::Position as _;
use cardrules_rules::pasur::{Board, CLUBS, MOST_CLUBS, MOST_SIDES, Move, Position};

use super::rule_bot;
use super::stakes::Stakes;

/// A playout stops at the first deal after this many moves: what follows is mostly noise.
const HORIZON: usize = 7;
/// How fast a side's odds of most clubs grow with each club, when one club is still out.
const ODDS_FOR_A_CLUB: f32 = 1.8;
/// Keeps the odds finite when no club is out.
const LEAST_CLUBS_OUT: f32 = 0.1;
const MOST_LOG_ODDS: f32 = 60.0;

/// The value of `made` to the mover, if all go on as rule bots.
pub fn play_out(mut position: Position, mut made: Move, stakes: Option<Stakes>) -> f32 {
    let side = position.board.rules.side_of(position.board.turn());
    for count in 1.. {
        let outcome = position.play_unchecked(made);
        // The last deal is always played, since it ends in a real score.
        let is_far_enough = count >= HORIZON && outcome.deals && position.board.deals_left() > 0;
        if position.board.is_over() || is_far_enough {
            break;
        }
        made = rule_bot::choose(&position.seen());
    }
    let margin = margin(&position.board, side);
    stakes.map_or(margin, |stakes| stakes.value_of_margin(margin, &position.board))
}

/// The side's points less the others' mean.
fn margin(board: &Board, side: usize) -> f32 {
    let sides = board.rules.sides();
    let scores = if board.is_over() {
        std::array::from_fn(|side| board.score(side) as f32)
    } else {
        likely_scores(board)
    };
    let others = scores[..sides].iter().sum::<f32>() - scores[side];
    scores[side] - others / (sides - 1) as f32
}

/// Each side's points so far, and its share of those for most clubs by its chance of them.
fn likely_scores(board: &Board) -> [f32; MOST_SIDES] {
    let clubs_out = ((board.unplayed() | board.table) & CLUBS).len() as f32;
    let odds: [f32; MOST_SIDES] = std::array::from_fn(|side| {
        let lead = ODDS_FOR_A_CLUB * f32::from(board.clubs(side));
        (lead / (clubs_out + LEAST_CLUBS_OUT).sqrt()).min(MOST_LOG_ODDS).exp()
    });
    let all: f32 = odds[..board.rules.sides()].iter().sum();
    std::array::from_fn(|side| board.banked(side) as f32 + MOST_CLUBS as f32 * odds[side] / all)
}
