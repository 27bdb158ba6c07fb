//! The search for two players, before the last deal. It follows every way that the deal can go
//! against a club player with any of many hands, and never acts on a card that it has not seen.

mod guesses;
mod prospect;
#[cfg(test)]
mod tests;
mod tree;
mod weights;

pub use prospect::{Prospect, ROWS, UNITS, Weights};

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Instant;

use super::seen::Seen;
use crate::search::{Budget, Halt, Poll, QuickRandom, on_threads};
use cardrules_cards::shuffle::Key;
use guesses::{Guess, guesses, thinned};
use tree::Tree;

/// A timed search starts with this many hands, and goes again with more while time allows.
const FIRST_HANDS: usize = 16;
const MOST_GROWTH: f32 = 12.0;
const LEAST_GROWTH: f32 = 1.5;
/// Settles near ties as a club player would.
const NUDGE: f32 = 0.002;

pub struct Duel<'a>(&'a Seen);

impl<'a> Duel<'a> {
    /// `None` at a larger table, or in the last deal.
    pub fn new(seen: &'a Seen) -> Option<Self> {
        (seen.setting.players == 2 && seen.position.deals_left > 0).then_some(Self(seen))
    }

    /// Each move's value. A playout is one move against one hand.
    pub fn estimate(
        &self,
        key: &Key,
        budget: Budget,
        threads: usize,
        poll: Poll,
    ) -> Result<Vec<f64>, Halt> {
        let (Self(seen), began) = (self, Instant::now());
        let (mut count, deadline) = match budget {
            Budget::Time(time) => (FIRST_HANDS, Some(began + time)),
            Budget::Playouts(all) => ((all as usize / seen.moves.len()).max(1), None),
        };
        let (all, offset) = (guesses(seen), QuickRandom::new(key, 0).fraction());
        let (mut values, mut started) = (vec![0.0; seen.moves.len()], Instant::now());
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
        let nudged = values.iter().zip(seen.shortfalls());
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
        let (Self(seen), next) = (self, AtomicUsize::new(0));
        let mut found = vec![Vec::new(); threads.min(seen.moves.len())];
        on_threads(&mut found, poll, |found, watch| {
            watch.deadline = deadline;
            while let choice = next.fetch_add(1, Ordering::Relaxed)
                && let Some(&made) = seen.moves.get(choice)
                && let Ok(value) = Tree::value_of(made, seen, hands, watch)
            {
                found.push((choice, value));
            }
        })?;
        let mut found = found.concat();
        found.sort_unstable_by_key(|&(choice, _)| choice);
        Ok((found.len() == seen.moves.len()).then(|| found.iter().map(|it| it.1).collect()))
    }
}
