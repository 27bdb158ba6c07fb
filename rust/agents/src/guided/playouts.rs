//! Plays moves out in the same guesses at the hidden cards, on several threads.

use std::ops::Range;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use cardrules_rules::Position as _;

use super::contest::Sums;
use super::viewpoint::{MoveFor, PositionOf, Viewpoint};
use crate::net::{Learned, Player, Worth};
use crate::search::{Budget, Effort, Halt, Poll, QuickRandom, Watch, on_threads};

/// With less than either budget there is time for only a few guesses.
const HURRIED_TIME: Duration = Duration::from_millis(3);
const HURRIED_PLAYOUTS: u64 = 64;
/// With a budget of playouts, there is a guess for each this many, so that threads can share them.
const PLAYOUTS_FOR_A_GUESS: u64 = 500;
const MOST_GUESSES: u64 = 64;
/// A rival who cannot see the cards may miss a win, so the playout keeps the rest of the value.
const SOLVED_SHARE: f32 = 0.2;

fn is_hurried(budget: Budget) -> bool {
    match budget {
        Budget::Time(time) => time < HURRIED_TIME,
        Budget::Playouts(playouts) => playouts < HURRIED_PLAYOUTS,
    }
}

/// One thread's tools.
struct Worker<V: Viewpoint> {
    player: Player<'static, V::Game>,
    solver: V::Solver,
}

/// A run of guesses and what they showed, which does not depend on the thread that takes it.
struct Trail<V: Viewpoint> {
    guess: V::Guess,
    random: QuickRandom,
    /// The first candidate's worth in itself.
    baseline: Sums,
    /// For each move of the stage under way.
    sums: Vec<Sums>,
}

/// What one stage does on each trail.
struct Stage<'a, M> {
    /// The first candidate, which the others are counted against, and then those.
    moves: &'a [M],
    stops: &'static [usize],
    guesses: u64,
    deadline: Option<Instant>,
}

/// All the playouts of one search.
pub struct Playouts<'a, V: Viewpoint> {
    viewpoint: &'a V,
    workers: Vec<Worker<V>>,
    trails: Vec<Trail<V>>,
    /// The counts of choices after which a playout is judged.
    pub stops: &'static [usize],
    budget: Budget,
    began: Instant,
}

impl<V: Viewpoint> Worker<V> {
    fn play_out(
        &mut self,
        viewpoint: &V,
        position: &PositionOf<V>,
        made: MoveFor<V>,
        stops: &[usize],
        watch: &mut Watch,
    ) -> Result<Worth, Halt> {
        watch.check()?;
        let (seat, mut next) = (viewpoint.seat(), *position);
        next.play_unchecked(made);
        let played = self.player.play_out(next, seat, stops);
        let Some(wins) = viewpoint.solve(position, made, &mut self.solver, watch)? else {
            return Ok(played);
        };
        let change = SOLVED_SHARE * (if wins { 1.0 } else { -1.0 } - played.win);
        let points = played.points + change * V::Game::stake(&next, seat);
        Ok(Worth { win: played.win + change, points })
    }

    /// Follows `trail` until the stage has had its guesses, or the work is halted.
    fn follow(
        &mut self,
        viewpoint: &V,
        trail: &mut Trail<V>,
        stage: &Stage<MoveFor<V>>,
        watch: &mut Watch,
    ) -> Result<(), Halt> {
        let mut worths = Vec::new();
        for _ in 0..stage.guesses {
            viewpoint.guess_again(&mut trail.guess, &mut self.player, &mut trail.random, watch)?;
            let position = V::position_in(&trail.guess);
            worths.clear();
            for &made in stage.moves {
                worths.push(self.play_out(viewpoint, position, made, stage.stops, watch)?);
            }
            let stake = V::Game::stake(position, viewpoint.seat());
            trail.baseline.count(worths[0], Worth::default(), V::Game::TASTE, stake);
            for (sums, &worth) in trail.sums.iter_mut().zip(&worths) {
                sums.count(worth, worths[0], V::Game::TASTE, stake);
            }
        }
        Ok(())
    }
}

impl<'a, V: Viewpoint> Playouts<'a, V> {
    pub fn new(viewpoint: &'a V, Effort { key, budget, threads }: Effort) -> Self {
        let began = Instant::now();
        let trails = match budget {
            Budget::Time(_) => threads as u64,
            Budget::Playouts(playouts) => (playouts / PLAYOUTS_FOR_A_GUESS).clamp(1, MOST_GUESSES),
        };
        let trail = |index| {
            let mut random = QuickRandom::new(&key, index);
            let guess = viewpoint.first_guess(is_hurried(budget), &mut random);
            Trail { guess, random, baseline: Sums::default(), sums: Vec::new() }
        };
        let worker =
            |_| Worker { player: Player::new(viewpoint.networks()), solver: V::Solver::default() };
        let workers = (0..trails.min(threads as u64)).map(worker).collect();
        let stops = if is_hurried(budget) { V::TEMPER.early_stops } else { V::TEMPER.late_stops };
        Self { viewpoint, workers, trails: (0..trails).map(trail).collect(), stops, budget, began }
    }

    /// The calling thread's player.
    pub fn player(&mut self) -> &mut Player<'static, V::Game> {
        &mut self.workers[0].player
    }

    /// Plays `moves` out in the same guesses, for the `shares` of the budget.
    pub fn run_stage(
        &mut self,
        moves: &[MoveFor<V>],
        shares: Range<f64>,
        poll: Poll,
    ) -> Result<Vec<Sums>, Halt> {
        let (guesses, deadline) = match self.budget {
            Budget::Time(time) => (u64::MAX, Some(self.began + time.mul_f64(shares.end))),
            Budget::Playouts(playouts) => {
                let each = playouts as f64 / (moves.len() * self.trails.len()) as f64;
                ((each * (shares.end - shares.start)).ceil() as u64, None)
            }
        };
        let (stage, viewpoint) =
            (Stage { moves, stops: self.stops, guesses, deadline }, self.viewpoint);
        self.trails.iter_mut().for_each(|trail| trail.sums = vec![Sums::default(); moves.len()]);
        let trails = Mutex::new(self.trails.iter_mut());
        on_threads(&mut self.workers, poll, |worker, watch| {
            watch.deadline = stage.deadline;
            for trail in std::iter::from_fn(|| trails.lock().ok()?.next()) {
                // The deadline just ends the stage, and `on_threads` reports an interruption itself.
                let _ = worker.follow(viewpoint, trail, &stage, watch);
            }
        })?;
        let mut totals = vec![Sums::default(); moves.len()];
        for trail in &self.trails {
            totals.iter_mut().zip(&trail.sums).for_each(|(total, sums)| total.add(sums));
        }
        Ok(totals)
    }

    /// The first candidate's worth in all the guesses so far.
    pub fn baseline(&mut self, first: MoveFor<V>) -> Worth {
        let mut total = Sums::default();
        self.trails.iter().for_each(|trail| total.add(&trail.baseline));
        if total.is_empty() { self.glance(first) } else { total.gain() }
    }

    /// The value network's word on `made` in one guess, for when there is no time for more.
    pub fn glance(&mut self, made: MoveFor<V>) -> Worth {
        let mut position = *V::position_in(&self.trails[0].guess);
        position.play_unchecked(made);
        let seat = self.viewpoint.seat();
        self.player().play_out(position, seat, &[0])
    }
}
