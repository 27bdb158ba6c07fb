//! Many random rounds, written straight into the caller's buffer.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use cardrules_cards::Face;
use cardrules_cards::shuffle::Key;
use cardrules_rules::MOST_SEATS;

use super::random::QuickRandom;
use super::work::{Halt, Poll, on_threads};

const ROUNDS_IN_A_TASK: usize = 1024;
/// A whole task of rounds with wild cards takes too long for Ctrl-C to wait.
const ROUNDS_BETWEEN_CHECKS: usize = 64;

/// What a round reports to whoever wants to replay it.
pub enum Step<'a> {
    /// The cards of one seat or pile, in the order that the game's `deal` option lists them.
    Pile(&'a [Face]),
    /// A move's text, which is made only if it is asked for.
    Move(&'a dyn Fn() -> String),
}

/// What a random round came to.
pub struct Played {
    pub points: [i32; MOST_SEATS],
    /// How many moves the card play took.
    pub moves: u32,
}

/// Where `simulate` writes.
pub struct Scoreboard<'a> {
    /// Native-endian `i32`s, a row for each round.
    pub scores: &'a mut [u8],
    /// Each finished round adds one.
    pub done: &'a AtomicU64,
}

/// A game and its options, from which any number of rounds can be played at random.
pub trait RandomRound: Sync {
    fn seats(&self) -> usize;

    /// Deals and plays uniformly.
    fn play(&self, random: &mut QuickRandom, report: impl FnMut(Step)) -> Played;
}

/// Plays a round for each row of the scores, from `first_round` on, and counts the moves.
pub fn simulate(
    game: &impl RandomRound,
    key: &Key,
    first_round: u64,
    threads: usize,
    Scoreboard { scores, done }: Scoreboard,
    poll: Poll,
) -> Result<u64, Halt> {
    let row_size = size_of::<i32>() * game.seats();
    let tasks = scores.chunks_mut(ROUNDS_IN_A_TASK * row_size);
    let mut moves_by_thread = vec![0; threads.min(tasks.len())];
    let tasks = Mutex::new(tasks.enumerate());
    let next_task = || tasks.lock().ok()?.next();
    on_threads(&mut moves_by_thread, poll, |moves, watch| {
        while let Some((task, rows)) = next_task() {
            let mut task_moves = 0;
            for (row, round) in rows.chunks_exact_mut(row_size).zip(task * ROUNDS_IN_A_TASK..) {
                if round % ROUNDS_BETWEEN_CHECKS == 0 && watch.check().is_err() {
                    return;
                }
                let played =
                    game.play(&mut QuickRandom::new(key, first_round + round as u64), |_| {});
                for (cell, score) in row.as_chunks_mut().0.iter_mut().zip(played.points) {
                    *cell = score.to_ne_bytes();
                }
                task_moves += u64::from(played.moves);
            }
            *moves += task_moves;
            done.fetch_add((rows.len() / row_size) as u64, Ordering::Relaxed);
        }
    })?;
    Ok(moves_by_thread.iter().sum())
}
