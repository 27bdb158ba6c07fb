//! Which moves the solver tries, and in what order.

use cardrules_rules::doudizhu::{Play, Position, Turn};

use super::likeness::Loose;
use super::rivals::Rivals;
use crate::doudizhu::burden::GONE_OUT;
use crate::doudizhu::planner::Planner;

// A move costs the burden that it leaves, changed by these. The cheapest is tried first.
const COST_OF_PASSING_ON_AN_ALLY: i32 = -60;
const COST_OF_PASSING_ON_A_RIVAL: i32 = 400;
const GAIN_PER_CARD: i32 = 12;
/// For a lead, since each answer is a branch to search.
const COST_PER_ANSWER: i32 = 8;

#[derive(Clone, Copy)]
pub struct Candidate {
    cost: i32,
    pub turn: Turn,
}

/// Pushes the moves that are worth a try, the most promising first.
#[inline]
pub fn push_candidates(
    position: &Position,
    rivals: &Rivals,
    planner: &mut Planner,
    candidates: &mut Vec<Candidate>,
) {
    let (board, hand, first) = (&position.board, position.hand(), candidates.len());
    position.plays(&mut |play| candidates.push(Candidate { cost: 0, turn: Some(play) }));
    let loose = Loose::of(position);
    let mut cost_of = |play: Play| {
        let left = hand - play.cards;
        if board.is_out_with(left) {
            return GONE_OUT;
        }
        let answers = if board.is_lead() { rivals.answers_to(play.pattern) } else { 0 };
        planner.rough_burden(left, board.wild) + COST_PER_ANSWER * answers as i32
            - GAIN_PER_CARD * play.cards.len() as i32
    };
    // Plays are listed before they are weighed, which keeps the inlined move generator small.
    let mut kept = first;
    for index in first..candidates.len() {
        if let Some(play) = candidates[index].turn
            && !loose.is_wasted_by(play)
        {
            candidates[kept] = Candidate { cost: cost_of(play), turn: Some(play) };
            kept += 1;
        }
    }
    candidates.truncate(kept);
    if !board.is_lead() {
        let is_on_an_ally = board.is_with_mover(board.played_by);
        let passing =
            if is_on_an_ally { COST_OF_PASSING_ON_AN_ALLY } else { COST_OF_PASSING_ON_A_RIVAL };
        candidates
            .push(Candidate { cost: planner.rough_burden(hand, board.wild) + passing, turn: None });
    }
    candidates[first..].sort_unstable_by_key(|candidate| candidate.cost);
}
