//! Who wins with every hand open and best play.

mod likeness;
mod memory;
mod ordering;
mod rivals;
#[cfg(test)]
mod tests;
mod winning_turns;

use cardrules_rules::Position as _;
use cardrules_rules::doudizhu::{Outcome, Position, Turn};

use super::planner::Planner;
use crate::search::{Halt, Watch};
use likeness::Key;
use memory::Memory;
use ordering::{Candidate, push_candidates};
use rivals::Rivals;
pub use winning_turns::winning_turns;

/// One solver serves one set of rules, seats, wild ranks and spared cards.
#[derive(Clone, Default)]
pub struct Solver {
    memory: Memory,
    pub(super) planner: Planner,
    /// The moves of every position on the path.
    candidates: Vec<Candidate>,
}

impl Solver {
    /// Whether the side to move wins after `turn`.
    #[inline]
    pub fn wins_by(
        &mut self,
        position: &Position,
        turn: Turn,
        watch: &mut Watch,
    ) -> Result<bool, Halt> {
        let mut next = *position;
        if next.play_unchecked(turn) == Outcome::WentOut {
            return Ok(true);
        }
        // Passes that are forced need no node of their own.
        while !next.board.is_lead() && next.count_plays() == 0 {
            next.play_unchecked(None);
        }
        Ok(self.wins(&next, watch)? == position.board.is_with_mover(next.board.mover))
    }

    fn wins(&mut self, position: &Position, watch: &mut Watch) -> Result<bool, Halt> {
        watch.tick()?;
        let key = Key::of(position);
        if let Some(won) = self.memory.get(key) {
            return Ok(won);
        }
        let first_candidate = self.candidates.len();
        let result = self.work_out(position, watch);
        self.candidates.truncate(first_candidate);
        let won = result?;
        self.memory.store(key, won);
        Ok(won)
    }

    /// Leaves the position's moves on top of the candidates.
    fn work_out(&mut self, position: &Position, watch: &mut Watch) -> Result<bool, Halt> {
        let (board, rivals) = (&position.board, Rivals::of(position));
        if board.is_lead()
            && board.wild.is_none()
            && rivals.lose_to(position.hand(), &mut self.planner)
        {
            return Ok(true);
        }
        let first = self.candidates.len();
        push_candidates(position, &rivals, &mut self.planner, &mut self.candidates);
        for index in first..self.candidates.len() {
            if self.wins_by(position, self.candidates[index].turn, watch)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
