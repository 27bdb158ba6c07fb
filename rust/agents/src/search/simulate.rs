//! Many random rounds, written straight into the caller's buffer.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use super::random::QuickRandom;
use super::work::{Halt, Poll, on_threads};
use cardrules_cards::Face;
use cardrules_cards::shuffle::Key;

const ROUNDS_IN_A_TASK: usize = 1024;

/// What a round reports to whoever wants to replay it.
pub enum Step<'a> {
    /// The cards of one seat or pile, in the order that the game's `deal` option lists them.
    Pile(&'a [Face]),
    Move(&'a dyn Fn() -> String),
}

pub trait RandomRound: Sync {
    fn seats(&self) -> usize;

    /// Deals and plays uniformly. Gives each seat's score, and how many moves the card play took.
    fn play(&self, random: &mut QuickRandom, report: impl FnMut(Step)) -> ([i32; 4], u32);
}

/// Fills `scores` with native-endian `i32`s, a row for each round, and counts the moves.
/// `done` is kept at the number of rounds finished.
pub fn simulate(
    game: &impl RandomRound,
    key: &Key,
    threads: usize,
    (scores, done): (&mut [u8], &AtomicU64),
    poll: Poll,
) -> Result<u64, Halt> {
    let row_size = 4 * game.seats();
    let tasks = scores.chunks_mut(ROUNDS_IN_A_TASK * row_size);
    let mut moves = vec![0; threads.min(tasks.len())];
    let tasks = Mutex::new(tasks.enumerate());
    let next_task = || tasks.lock().ok()?.next();
    on_threads(&mut moves, poll, |moves, watch| {
        while watch.check().is_ok()
            && let Some((task, rows)) = next_task()
        {
            let mut made = 0;
            for (row, round) in rows.chunks_exact_mut(row_size).zip(task * ROUNDS_IN_A_TASK..) {
                let (scores, count) = game.play(&mut QuickRandom::new(key, round as u64), |_| {});
                for (cell, score) in row.as_chunks_mut().0.iter_mut().zip(scores) {
                    *cell = score.to_ne_bytes();
                }
                made += u64::from(count);
            }
            *moves += made;
            done.fetch_add((rows.len() / row_size) as u64, Ordering::Relaxed);
        }
    })?;
    Ok(moves.iter().sum())
}
