//! Solves Hokm with every hand open: a double-dummy solver, as bridge players call it.
//!
//! It asks only whether a side can take so many tricks. Cards are known by their place among
//! those left, each proof notes which places decided it, and so one proof serves many positions.

mod choices;
mod following;
mod goal;
mod layout;
mod leading;
mod memory;
#[cfg(test)]
mod minimax;
mod places;
mod search;
mod shape;
mod start;
mod sure_tricks;
#[cfg(test)]
mod tests;
mod trick;
mod weights;
mod winning_cards;

use cardrules_rules::hokm::{Position, TRICKS_TO_WIN};

use self::goal::Goal;
use self::memory::Memory;
use self::search::Search;
use self::start::Start;
pub use self::winning_cards::winning_cards;
use crate::search::{Halt, Watch};

/// Answers questions on positions whose hands share no card and have the sizes that play leaves.
///
/// It costs nothing to make. What it proves is kept and holds for any deal and trump, which helps
/// with more questions on the same deal and with short endings. That never changes an answer.
#[derive(Clone)]
pub struct Solver {
    memory: Memory,
    /// The budget. Each position searched at the start of a trick uses one, and a question that
    /// finds none left ends in `Halt::OutOfNodes`. The solver can go on once it is given more.
    nodes_left: u64,
}

impl Default for Solver {
    fn default() -> Self {
        Self { memory: Memory::default(), nodes_left: u64::MAX }
    }
}

impl Solver {
    /// Whether `side` can take `tricks` more, if every card is played. It needs two sides.
    #[cfg(test)]
    fn can_take(
        &mut self,
        position: &Position,
        side: usize,
        tricks: u32,
        watch: &mut Watch,
    ) -> Result<bool, Halt> {
        self.reaches(position, side, Goal { tricks, within: tricks_left(position) }, watch)
    }

    /// Whether `side` wins the round. It needs two sides.
    pub fn wins(
        &mut self,
        position: &Position,
        side: usize,
        watch: &mut Watch,
    ) -> Result<bool, Halt> {
        self.reaches(position, side, goal_of_round(position, side), watch)
    }

    fn reaches(
        &mut self,
        position: &Position,
        side: usize,
        goal: Goal,
        watch: &mut Watch,
    ) -> Result<bool, Halt> {
        let seating = position.table.seating;
        assert_eq!(seating.sides(), 2, "the solver needs two sides");
        if let Some(is_reached) = goal.foregone() {
            return Ok(is_reached);
        }
        let is_to_move = seating.side(position.table.turn) == side;
        let movers_goal = if is_to_move { goal } else { goal.opposed() };
        let Start { layout, trick, .. } = Start::new(position);
        let mut search = self.search(watch);
        let proof = if trick.size == 0 {
            search.start_trick(&layout, movers_goal)?
        } else {
            search.follow(&layout, &trick, movers_goal)?
        };
        Ok(proof.is_reached == is_to_move)
    }

    fn search<'a, 'w>(&'a mut self, watch: &'a mut Watch<'w>) -> Search<'a, 'w> {
        Search { memory: &mut self.memory, nodes_left: &mut self.nodes_left, watch }
    }
}

/// The open trick counts as one.
fn tricks_left(position: &Position) -> u32 {
    position.hands[position.table.turn].len() as u32
}

fn goal_of_round(position: &Position, side: usize) -> Goal {
    let taken = position.table.tricks.of_side(position.table.seating, side);
    Goal { tricks: TRICKS_TO_WIN.saturating_sub(taken).into(), within: tricks_left(position) }
}
