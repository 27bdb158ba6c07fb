//! Estimates each move by playing it out in the same sampled deals, dropping poor moves early.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use cardrules_cards::shuffle::Key;

use super::effort::{Budget, Effort};
use super::random::QuickRandom;
use super::values::put_first;
use super::work::{Halt, Poll, Watch, on_threads};

/// A choice that one seat faces, knowing only what it has seen.
pub trait Decision: Sync {
    /// One way that the hidden cards may lie.
    type World;
    /// One thread's tables. Results must not depend on what they hold.
    type Scratch: Send;

    fn scratch(&self) -> Self::Scratch;

    /// For each move, a small nudge that settles near ties in favour of the sensible one.
    fn nudges(&self, scratch: &mut Self::Scratch) -> Vec<f32>;

    /// Whether the seat knows every card and the ending is solved, so that one sample is enough.
    fn is_certain(&self) -> bool {
        false
    }

    fn sample(&self, random: &mut QuickRandom, scratch: &mut Self::Scratch) -> Self::World;

    /// The value in `world` of the move at place `choice`.
    fn play_out(
        &self,
        world: &Self::World,
        choice: usize,
        scratch: &mut Self::Scratch,
        watch: &mut Watch,
    ) -> Result<f32, Halt>;
}

/// Values are summed as integers, so that the order in which threads add them does not matter.
const UNIT: f32 = 4096.0;
/// Each stage drops the worse half of the moves, but keeps at least this many.
const FINALISTS: usize = 3;
/// A random stream is numbered by its sample and, in this many low bits, by its stage.
const STAGE_BITS: u32 = 8;

/// One round of sampling, shared by the threads.
struct Stage<'a> {
    number: u32,
    /// The moves that have not been dropped.
    live: &'a [usize],
    samples: u64,
    deadline: Option<Instant>,
    next_sample: AtomicU64,
}

/// One thread's totals over all the stages.
struct Worker<D: Decision> {
    scratch: D::Scratch,
    /// For each move, in `UNIT`s.
    sums: Vec<i64>,
    samples: u64,
    /// The live moves' values in the sample under way.
    pending: Vec<i64>,
}

impl<D: Decision> Worker<D> {
    fn new(scratch: D::Scratch, moves: usize) -> Self {
        Self { scratch, sums: vec![0; moves], samples: 0, pending: Vec::new() }
    }

    /// Takes samples until the stage has none left, or the work is halted.
    fn work(
        &mut self,
        decision: &D,
        key: &Key,
        stage: &Stage,
        watch: &mut Watch,
    ) -> Result<(), Halt> {
        watch.deadline = stage.deadline;
        loop {
            let sample = stage.next_sample.fetch_add(1, Ordering::Relaxed);
            if sample >= stage.samples {
                return Ok(());
            }
            watch.check()?;
            let mut random = QuickRandom::new(key, sample << STAGE_BITS | u64::from(stage.number));
            let world = decision.sample(&mut random, &mut self.scratch);
            self.add(decision, &world, stage.live, watch)?;
        }
    }

    /// Counts a sample for all the `live` moves, or for none.
    fn add(
        &mut self,
        decision: &D,
        world: &D::World,
        live: &[usize],
        watch: &mut Watch,
    ) -> Result<(), Halt> {
        self.pending.clear();
        for &choice in live {
            let value = decision.play_out(world, choice, &mut self.scratch, watch)?;
            self.pending.push((value * UNIT).round() as i64);
        }
        for (&choice, value) in live.iter().zip(&self.pending) {
            self.sums[choice] += value;
        }
        self.samples += 1;
        Ok(())
    }
}

/// The mean value of a move that has been in every sample so far.
fn mean<D: Decision>(workers: &[Worker<D>], choice: usize) -> f64 {
    let samples: u64 = workers.iter().map(|worker| worker.samples).sum();
    let sum: i64 = workers.iter().map(|worker| worker.sums[choice]).sum();
    sum as f64 / f64::from(UNIT) / samples.max(1) as f64
}

/// Each move's value. The best has the highest.
pub fn estimate<D: Decision>(decision: &D, effort: Effort, poll: Poll) -> Result<Vec<f64>, Halt> {
    let Effort { key, budget, threads } = effort;
    let began = Instant::now();
    let is_certain = decision.is_certain();
    let mut scratch = decision.scratch();
    let nudges = decision.nudges(&mut scratch);
    let moves = nudges.len();
    let mut workers = vec![Worker::<D>::new(scratch, moves)];
    let mut stages = 1;
    if !is_certain {
        workers.extend((1..threads).map(|_| Worker::new(decision.scratch(), moves)));
        stages += moves.div_ceil(FINALISTS).next_power_of_two().ilog2();
    }
    let mut live: Vec<usize> = (0..moves).collect();
    let mut values = vec![0.0; moves];
    for number in 0..stages {
        let samples = match budget {
            _ if is_certain => 1,
            Budget::Time(_) => u64::MAX,
            Budget::Playouts(all) => (all / u64::from(stages) / live.len() as u64).max(1),
        };
        let deadline = match budget {
            Budget::Time(time) => Some(began + time * (number + 1) / stages),
            Budget::Playouts(_) => None,
        };
        let stage =
            Stage { number, live: &live, samples, deadline, next_sample: AtomicU64::new(0) };
        on_threads(&mut workers, poll, |worker, watch| {
            // The deadline just ends the stage, and `on_threads` reports an interruption itself.
            let _ = worker.work(decision, &key, &stage, watch);
        })?;
        if is_certain {
            return Ok((0..moves).map(|choice| mean(&workers, choice)).collect());
        }
        for &choice in &live {
            values[choice] = mean(&workers, choice) + f64::from(nudges[choice]);
        }
        live.sort_by(|&one, &other| values[other].total_cmp(&values[one]));
        live.truncate(live.len().div_ceil(2).max(FINALISTS));
    }
    // A dropped move keeps its own mean, but never passes the best on its fewer samples.
    put_first(&mut values, live[0]);
    Ok(values)
}
