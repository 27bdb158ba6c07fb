//! The search for two players, before the last deal. It follows every way that the deal can go
//! against any of many hands, and never acts on a card that it has not seen.

mod guesses;
mod prospect;
#[cfg(test)]
mod tests;
mod tree;

pub use prospect::{Prospect, ROWS, UNITS, Weights};

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Instant;

use super::situation::Situation;
use crate::search::{Budget, Effort, Halt, Poll, QuickRandom, on_threads};
use guesses::{Guess, guesses, thinned};
use tree::Tree;

/// A timed search starts with this many hands, and goes again with more while time allows.
const FIRST_HANDS: usize = 16;
/// Bounds on how many times more hands the next pass has.
const MOST_GROWTH: f32 = 12.0;
const LEAST_GROWTH: f32 = 1.5;
/// Settles near ties as a rule bot would.
const NUDGE: f32 = 0.002;

pub struct Duel<'a>(&'a Situation);

impl<'a> Duel<'a> {
    /// `None` at a larger table, or in the last deal.
    pub fn new(situation: &'a Situation) -> Option<Self> {
        let board = &situation.seen.board;
        (board.rules.seats() == 2 && board.deals_left() > 0).then_some(Self(situation))
    }

    /// Each move's value. A playout is one move against one hand.
    pub fn estimate(&self, effort: Effort, poll: Poll) -> Result<Vec<f64>, Halt> {
        let Effort { key, budget, threads } = effort;
        let (Self(situation), began) = (self, Instant::now());
        let (mut count, deadline) = match budget {
            Budget::Time(time) => (FIRST_HANDS, Some(began + time)),
            Budget::Playouts(all) => ((all as usize / situation.moves.len()).max(1), None),
        };
        let (all, offset) = (guesses(situation), QuickRandom::new(&key, 0).fraction());
        let (mut values, mut started) = (vec![0.0; situation.moves.len()], Instant::now());
        while let Some(found) = self.pass(&thinned(&all, count, offset), deadline, threads, poll)? {
            values = found;
            let Some(deadline) = deadline.filter(|_| count < all.len()) else { break };
            // Hands share branches, so a pass's time grows more slowly than their number.
            let now = Instant::now();
            let growth = (deadline - now).div_duration_f32(now - started).min(MOST_GROWTH);
            if growth < LEAST_GROWTH {
                break;
            }
            (count, started) = ((count as f32 * growth) as usize, now);
        }
        let nudged = values.iter().zip(situation.shortfalls());
        Ok(nudged.map(|(value, shortfall)| f64::from(value + NUDGE * shortfall)).collect())
    }

    /// Each move's value against `hands`, or `None` if time runs out.
    fn pass(
        &self,
        hands: &[Guess],
        deadline: Option<Instant>,
        threads: usize,
        poll: Poll,
    ) -> Result<Option<Vec<f32>>, Halt> {
        let (Self(situation), next) = (self, AtomicUsize::new(0));
        let values: Vec<OnceLock<f32>> = vec![OnceLock::new(); situation.moves.len()];
        on_threads(&mut vec![(); threads.min(values.len())], poll, |(), watch| {
            watch.deadline = deadline;
            while let choice = next.fetch_add(1, Ordering::Relaxed)
                && let Some(&made) = situation.moves.get(choice)
                && let Ok(value) = Tree::value_of(made, situation, hands, watch)
            {
                values[choice].get_or_init(|| value);
            }
        })?;
        Ok(values.into_iter().map(OnceLock::into_inner).collect())
    }
}
