//! Estimates each move by playing it out in the same sampled deals, dropping poor moves early.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use super::random::QuickRandom;
use super::work::{Halt, Poll, Watch, on_threads};
use cardrules_cards::shuffle::Key;

/// A choice that one seat faces, knowing only what it has seen.
pub trait Decision: Sync {
    type World;
    /// One thread's tables. Results must not depend on what they hold.
    type Scratch: Send;
    /// How many samples one call of `sample` leads to, by way of `vary`.
    const RUN: u64 = 1;

    fn scratch(&self) -> Self::Scratch;

    /// For each move, a small nudge that settles near ties in favour of the sensible one.
    fn nudges(&self, scratch: &mut Self::Scratch) -> Vec<f32>;

    /// Whether the seat knows every card and the ending is solved, so that one sample is enough.
    fn is_certain(&self) -> bool {
        false
    }

    fn sample(&self, random: &mut QuickRandom, scratch: &mut Self::Scratch) -> Self::World;

    /// Makes `world` the next sample of its run, which costs less than a new one.
    fn vary(&self, _world: &mut Self::World, _random: &mut QuickRandom) {}

    fn play_out(
        &self,
        world: &Self::World,
        choice: usize,
        scratch: &mut Self::Scratch,
        watch: &mut Watch,
    ) -> Result<f32, Halt>;
}

#[derive(Clone, Copy)]
pub enum Budget {
    Time(Duration),
    Playouts(u64),
}

/// Values are summed as integers, so that the order in which threads add them does not matter.
const UNIT: f32 = 4096.0;
const FINALISTS: usize = 3;

struct Worker<S> {
    scratch: S,
    sums: Vec<i64>,
    samples: u64,
    values: Vec<i64>,
}

impl<S> Worker<S> {
    /// Counts a sample for all the `live` moves, or for none.
    fn add<D: Decision<Scratch = S>>(
        &mut self,
        decision: &D,
        world: &D::World,
        live: &[usize],
        watch: &mut Watch,
    ) -> Result<(), Halt> {
        self.values.clear();
        for &choice in live {
            let value = decision.play_out(world, choice, &mut self.scratch, watch)?;
            self.values.push((value * UNIT).round() as i64);
        }
        live.iter().zip(&self.values).for_each(|(&choice, value)| self.sums[choice] += value);
        self.samples += 1;
        Ok(())
    }
}

/// Each move's value. The best has the highest.
pub fn estimate<D: Decision>(
    decision: &D,
    key: &Key,
    budget: Budget,
    threads: usize,
    poll: Poll,
) -> Result<Vec<f64>, Halt> {
    let (began, certain) = (Instant::now(), decision.is_certain());
    let worker = |_| Worker {
        scratch: decision.scratch(),
        sums: Vec::new(),
        samples: 0,
        values: Vec::new(),
    };
    let mut workers: Vec<_> = (0..if certain { 1 } else { threads }).map(worker).collect();
    let nudges = decision.nudges(&mut workers[0].scratch);
    workers.iter_mut().for_each(|worker| worker.sums = vec![0; nudges.len()]);
    let mut live: Vec<usize> = (0..nudges.len()).collect();
    let stages =
        if certain { 1 } else { live.len().div_ceil(FINALISTS).next_power_of_two().ilog2() + 1 };
    let mut means = vec![0.0f64; nudges.len()];
    for stage in 0..stages {
        let (samples, deadline) = match budget {
            Budget::Time(time) => (u64::MAX, Some(began + time * (stage + 1) / stages)),
            Budget::Playouts(all) => ((all / u64::from(stages) / live.len() as u64).max(1), None),
        };
        let (samples, next) = (if certain { 1 } else { samples }, AtomicU64::new(0));
        on_threads(&mut workers, poll, |worker, watch| {
            watch.deadline = deadline;
            while let first = next.fetch_add(D::RUN, Ordering::Relaxed)
                && first < samples
                && watch.check().is_ok()
            {
                let mut random = QuickRandom::new(key, first << 8 | u64::from(stage));
                let mut world = decision.sample(&mut random, &mut worker.scratch);
                for index in 0..D::RUN.min(samples - first) {
                    if index > 0 {
                        if watch.check().is_err() {
                            return;
                        }
                        decision.vary(&mut world, &mut random);
                    }
                    if worker.add(decision, &world, &live, watch).is_err() {
                        return;
                    }
                }
            }
        })?;
        let samples = workers.iter().map(|worker| worker.samples).sum::<u64>().max(1);
        for &choice in &live {
            let sum: i64 = workers.iter().map(|worker| worker.sums[choice]).sum();
            let nudge = if certain { 0.0 } else { f64::from(nudges[choice]) };
            means[choice] = sum as f64 / f64::from(UNIT) / samples as f64 + nudge;
        }
        live.sort_by(|&one, &other| means[other].total_cmp(&means[one]));
        live.truncate(live.len().div_ceil(2).max(FINALISTS));
    }
    // A dropped move keeps its own mean, but never passes the best on its fewer samples.
    let best = means[live[0]];
    let below_best =
        |choice| if choice == live[0] { best } else { f64::min(means[choice], best - 1e-9) };
    Ok(if certain { means.clone() } else { (0..means.len()).map(below_best).collect() })
}
