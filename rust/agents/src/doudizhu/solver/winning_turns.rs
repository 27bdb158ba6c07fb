//! Judges all the moves of a position, or finds one that wins.

use cardrules_rules::doudizhu::{Position, Seen, Turn};

use super::Solver;
use super::ordering::push_candidates;
use super::rivals::Rivals;
use crate::doudizhu::certain::certain_win;
use crate::search::{Halt, Poll, Request, best_moves};

/// Whether each legal move wins, in the game's order.
pub fn winning_turns(position: &Position, request: Request, poll: Poll) -> Result<Vec<bool>, Halt> {
    let (turns, mut solver) = (position.turns(), Solver::default());
    let tried: Vec<Turn> = if request.all_moves {
        turns.clone()
    } else if let Some(certain) = plain_win(position) {
        return Ok(turns.iter().map(|&turn| turn == certain).collect());
    } else {
        let mut candidates = Vec::new();
        push_candidates(position, &Rivals::of(position), &mut solver.planner, &mut candidates);
        candidates.iter().map(|candidate| candidate.turn).collect()
    };
    let verdicts = best_moves(solver, &tried, request, poll, |solver, turn, watch| {
        solver.wins_by(position, turn, watch)
    })?;
    if request.all_moves {
        return Ok(verdicts);
    }
    let winner = verdicts.iter().position(|&wins| wins).map(|place| tried[place]);
    Ok(turns.iter().map(|&turn| Some(turn) == winner).collect())
}

/// A win that never gives up the lead needs no search of the other hands, however large they are.
fn plain_win(position: &Position) -> Option<Turn> {
    certain_win(&Seen { shown: position.hands, ..Seen::of(position, position.board.mover) })
}
