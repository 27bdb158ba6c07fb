//! The search for whether a side reaches its goal.

use super::choices::Choices;
use super::goal::{Goal, Proof};
use super::layout::Layout;
use super::memory::Memory;
use super::places::Places;
use super::sure_tricks;
use super::trick::Trick;
use crate::search::{Halt, Watch};

/// Shorter endings are searched again sooner than they are looked up.
const FEWEST_TRICKS_REMEMBERED: u32 = 2;

/// Each goal and proof is that of the side to move, and no goal is foregone.
pub struct Search<'a, 'w> {
    pub memory: &'a mut Memory,
    pub watch: &'a mut Watch<'w>,
    pub nodes_left: &'a mut u64,
}

impl Search<'_, '_> {
    /// A node of the search is a position at the start of a trick.
    pub fn start_trick(&mut self, layout: &Layout, goal: Goal) -> Result<Proof, Halt> {
        *self.nodes_left = self.nodes_left.checked_sub(1).ok_or(Halt::OutOfNodes)?;
        self.watch.tick()?;
        if let Some(proof) = sure_tricks::count(layout, goal) {
            return Ok(proof);
        }
        if goal.within < FEWEST_TRICKS_REMEMBERED {
            return self.choose(layout, &Trick::default(), goal);
        }
        if let Some(proof) = self.memory.recall(layout, goal) {
            return Ok(proof);
        }
        let proof = self.choose(layout, &Trick::default(), goal)?;
        self.memory.store(layout, goal, proof);
        Ok(proof)
    }

    /// Tries the mover's cards until one reaches the goal.
    pub fn choose(&mut self, layout: &Layout, trick: &Trick, goal: Goal) -> Result<Proof, Halt> {
        let mut choices = Choices::default();
        choices.fill(layout, trick);
        let (mut decisive, mut refuted) = (0, 0);
        for choice in &mut choices {
            if choice.card() & refuted != 0 {
                continue;
            }
            let proof = self.play(layout, trick, choice.card(), goal)?;
            if proof.is_reached {
                return Ok(proof);
            }
            decisive |= choice.kept_together(proof.decisive);
            refuted |= choice.alike(proof.decisive);
        }
        Ok(Proof::missed(decisive))
    }

    #[inline(always)]
    pub fn play(
        &mut self,
        layout: &Layout,
        trick: &Trick,
        card: Places,
        goal: Goal,
    ) -> Result<Proof, Halt> {
        let mover = trick.size;
        let trick = trick.with(card, layout.trumps);
        if trick.size < layout.players {
            return Ok(self.choose(layout, &trick, goal.opposed())?.opposed());
        }
        if trick.best_seat % 2 == mover % 2 {
            self.take_trick(layout, &trick, goal)
        } else {
            Ok(self.take_trick(layout, &trick, goal.opposed())?.opposed())
        }
    }

    /// Here the goal and the proof are those of the side that takes the complete `trick`.
    fn take_trick(&mut self, layout: &Layout, trick: &Trick, goal: Goal) -> Result<Proof, Halt> {
        let later = if goal.tricks == 1 {
            Proof::reached(0)
        } else {
            self.start_trick(&layout.after(trick), goal.after_taking())?
        };
        Ok(Proof { decisive: trick.decisive(later.decisive), ..later })
    }
}
