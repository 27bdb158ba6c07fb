//! The exact value of a round for two sides, with every card open: MTD(f) over a memory of bounds.

mod likeness;
mod memory;
mod ordering;

use cardrules_rules::pasur::{Board, Move, Packets, Position};

use crate::search::{Halt, Poll, Request, Watch, best_moves};
use likeness::{make_room, settled};
use memory::Memory;
use ordering::{Candidate, push_candidates};

/// What best play makes of a position.
pub struct Solution {
    /// The mover's side's points for the whole round, less the other's.
    pub value: i32,
    /// For each move asked about, whether it reaches that value.
    pub is_best: Vec<bool>,
}

/// Solves a whole position for two sides, and judges some of its legal `moves`.
pub fn solve(
    position: &Position,
    moves: &[Move],
    request: Request,
    poll: Poll,
) -> Result<Solution, Halt> {
    let (mut solver, mut start) = (Solver::new(&position.packets), position.board);
    start.table = settled(start.table);
    let mut max_nodes = request.max_nodes;
    let value = Watch::alone(&mut || poll(), |watch| {
        watch.max_nodes = max_nodes;
        let value = narrow(margin(&start), |goal| solver.bound(&start, goal, watch));
        max_nodes = watch.nodes_left();
        value
    })?;
    let request = Request { max_nodes, ..request };
    let is_best = best_moves(solver, moves, request, poll, |solver, made, watch| {
        Ok(solver.bound_after(&position.board, made, value, watch)? >= value)
    })?;
    Ok(Solution { value, is_best })
}

/// The mover's side's points for the whole round less the other's, after `made` and best play.
pub fn value_of(position: &Position, made: Move, watch: &mut Watch) -> Result<i32, Halt> {
    let mut solver = Solver::new(&position.packets);
    narrow(0, |goal| solver.bound_after(&position.board, made, goal, watch))
}

/// Closes in on a value from `guess`, by asking for a `bound` on one side of each goal.
fn narrow(mut guess: i32, mut bound: impl FnMut(i32) -> Result<i32, Halt>) -> Result<i32, Halt> {
    let (mut low, mut high) = (i32::MIN, i32::MAX);
    while low < high {
        let goal = if guess == low { guess + 1 } else { guess };
        guess = bound(goal)?;
        if guess < goal { high = guess } else { low = guess }
    }
    Ok(guess)
}

/// What is already certain, for the side to move.
#[inline]
fn margin(board: &Board) -> i32 {
    let side = board.turn() % 2;
    board.secured(side) - board.secured(1 - side)
}

/// A bound, and the place among the candidates of the move to try first next time.
struct Found {
    value: i32,
    best: usize,
}

#[derive(Clone)]
struct Solver<'a> {
    packets: &'a Packets,
    memory: Memory,
    /// The moves of every board on the way to this one.
    candidates: Vec<Candidate>,
}

impl<'a> Solver<'a> {
    fn new(packets: &'a Packets) -> Self {
        Self { packets, memory: Memory::default(), candidates: Vec::new() }
    }

    /// A lower bound on the value that is `goal` or more, or else an upper bound under `goal`.
    /// The board's table is settled.
    fn bound(&mut self, board: &Board, goal: i32, watch: &mut Watch) -> Result<i32, Halt> {
        let margin = margin(board);
        if board.is_over() {
            return Ok(margin);
        }
        watch.tick()?;
        let mut entry = self.memory.entry_for(board);
        let (low, high) = (margin + i32::from(entry.low), margin + i32::from(entry.high));
        if low >= goal {
            return Ok(low);
        }
        if high < goal {
            return Ok(high);
        }
        let base = self.candidates.len();
        push_candidates(board, self.packets.hand(board, board.turn()), &mut self.candidates);
        let found = self.try_candidates(board, base, entry.best.into(), goal, watch);
        self.candidates.truncate(base);
        let Found { value, best } = found?;
        if value >= goal {
            (entry.low, entry.best) = ((value - margin) as i16, best as u16);
        } else {
            entry.high = (value - margin) as i16;
        }
        self.memory.store(entry);
        Ok(value)
    }

    /// As `bound`, for the mover's value after `made`. The table need not be settled.
    #[inline]
    fn bound_after(
        &mut self,
        board: &Board,
        mut made: Move,
        goal: i32,
        watch: &mut Watch,
    ) -> Result<i32, Halt> {
        let mut next = *board;
        make_room(&mut next.table, &mut made);
        next.play_unchecked(made);
        next.table = settled(next.table);
        Ok(-self.bound(&next, 1 - goal, watch)?)
    }

    /// Tries the candidates from `base` on, `first` before the rest, until one reaches `goal`.
    fn try_candidates(
        &mut self,
        board: &Board,
        base: usize,
        first: usize,
        goal: i32,
        watch: &mut Watch,
    ) -> Result<Found, Halt> {
        let others = (0..self.candidates.len() - base).filter(|&place| place != first);
        let mut value = i32::MIN;
        for place in std::iter::once(first).chain(others) {
            let made = self.candidates[base + place].made;
            value = value.max(self.bound_after(board, made, goal, watch)?);
            if value >= goal {
                return Ok(Found { value, best: place });
            }
        }
        Ok(Found { value, best: first })
    }
}
