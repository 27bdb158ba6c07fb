//! The search for whether a side reaches its goal.

use super::choices::Choices;
use super::goal::{Goal, Proof};
use super::layout::Layout;
use super::memory::{Memory, Recall};
use super::places::Places;
use super::sure_tricks;
use super::trick::Trick;
use crate::search::{Halt, Watch};

/// Shorter endings are searched again sooner than they are looked up.
const FEWEST_TRICKS_REMEMBERED: u32 = 2;

struct Tried {
    proof: Proof,
    /// The card that reached the goal.
    card: Option<Places>,
}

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
        let is_remembered = goal.within >= FEWEST_TRICKS_REMEMBERED;
        let hint = match is_remembered.then(|| self.memory.recall(layout, goal)) {
            Some(Recall::Proved(proof)) => return Ok(proof),
            Some(Recall::Hint(lead)) => lead,
            None => 0,
        };
        let mut choices = Choices::default();
        choices.add_leads(layout, hint);
        let Tried { proof, card } = self.try_each(layout, &Trick::default(), &mut choices, goal)?;
        if is_remembered {
            self.memory.store(layout, goal, proof, card);
        }
        Ok(proof)
    }

    pub fn follow(&mut self, layout: &Layout, trick: &Trick, goal: Goal) -> Result<Proof, Halt> {
        let mut choices = Choices::default();
        choices.add_answers(layout, trick);
        Ok(self.try_each(layout, trick, &mut choices, goal)?.proof)
    }

    /// Tries the mover's cards until one reaches the goal.
    #[inline(always)]
    fn try_each(
        &mut self,
        layout: &Layout,
        trick: &Trick,
        choices: &mut Choices,
        goal: Goal,
    ) -> Result<Tried, Halt> {
        let (mut decisive, mut refuted) = (0, 0);
        for choice in choices {
            if choice.card() & refuted != 0 {
                continue;
            }
            let proof = self.play(layout, trick, choice.card(), goal)?;
            if proof.is_reached {
                return Ok(Tried { proof, card: Some(choice.card()) });
            }
            decisive |= choice.kept_together(proof.decisive);
            refuted |= choice.alike(proof.decisive);
        }
        Ok(Tried { proof: Proof::missed(decisive), card: None })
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
            return Ok(self.follow(layout, &trick, goal.opposed())?.opposed());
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
