//! Spends a budget on one choice, in stages between which hopeless candidates are dropped.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use cardrules_cards::shuffle::Key;
use cardrules_rules::Position as _;

use super::contest::{Candidate, Sums, drop_the_hopeless, leader};
use super::guess::Guess;
use super::viewpoint::{MoveFor, PositionOf, Viewpoint};
use crate::net::{Learned, Player, Worth};
use crate::search::{Budget, Halt, Poll, QuickRandom, Watch, on_threads};

const MOST_CANDIDATES: usize = 5;
/// A move that the policy finds this many nats less likely than its best is no candidate.
const FAINTEST_OPINION: f64 = -9.0;
/// The share of the budget that is spent by the end of each stage.
const STAGES: [f64; 5] = [0.15, 0.3, 0.5, 0.75, 1.0];
/// The steps that a guess takes before it is first played out, and between playouts. With fewer,
/// the playouts are too much alike.
const FIRST_STEPS: usize = 32;
const NEXT_STEPS: usize = 8;
/// With less than either budget there is no time to read anything into the other seats' moves.
const HURRIED_TIME: Duration = Duration::from_millis(3);
const HURRIED_PLAYOUTS: u64 = 64;
/// With a budget of playouts, there is a guess for each this many, so that threads can share them.
const PLAYOUTS_FOR_A_GUESS: u64 = 500;
const MOST_GUESSES: u64 = 64;
/// A rival who cannot see the cards may miss a win, so the playout keeps the rest of the value.
const SOLVED_SHARE: f32 = 0.2;
/// The share of the budget for valuing the moves that are no candidates. With a budget of playouts
/// it comes on top, so that the best move is the same whether or not they are valued.
const SHARE_FOR_THE_REST: f64 = 0.3;

/// The counts of choices after which a playout asks the value network. With few guesses it pays to
/// ask early.
const LATE_STOPS: &[usize] = &[4, 8, 13, 22];
const EARLY_STOPS: &[usize] = &[0, 3, 8, 14];

fn is_hurried(budget: Budget) -> bool {
    match budget {
        Budget::Time(time) => time < HURRIED_TIME,
        Budget::Playouts(playouts) => playouts < HURRIED_PLAYOUTS,
    }
}

/// How much of a judgement is needed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    /// The search stops once it is sure, and values nothing.
    BestMove,
    Values,
}

pub struct Judgement<M> {
    pub best: M,
    /// For each of the moves that were asked about.
    pub worths: Vec<Worth>,
}

/// One thread's tools.
struct Worker<V: Viewpoint> {
    player: Player<'static, V::Game>,
    solver: V::Solver,
}

/// A run of guesses and what they showed, which does not depend on the thread that takes it.
struct Trail<V: Viewpoint> {
    guess: Guess<V>,
    random: QuickRandom,
    steps_due: usize,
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

struct Search<'a, V: Viewpoint> {
    viewpoint: &'a V,
    workers: Vec<Worker<V>>,
    trails: Vec<Trail<V>>,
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
        next.play(made);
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
            while trail.steps_due > 0 {
                watch.check()?;
                trail.guess.wander(viewpoint, &mut self.player, &mut trail.random);
                trail.steps_due -= 1;
            }
            trail.steps_due = NEXT_STEPS;
            let position = &trail.guess.position;
            worths.clear();
            for &made in stage.moves {
                worths.push(self.play_out(viewpoint, position, made, stage.stops, watch)?);
            }
            let stake = V::Game::stake(position, viewpoint.seat());
            trail.baseline.count(worths[0], Worth::default(), stake);
            for (sums, &worth) in trail.sums.iter_mut().zip(&worths) {
                sums.count(worth, worths[0], stake);
            }
        }
        Ok(())
    }
}

impl<'a, V: Viewpoint> Search<'a, V> {
    fn new(viewpoint: &'a V, key: &Key, budget: Budget, threads: usize) -> Self {
        let began = Instant::now();
        let trails = match budget {
            Budget::Time(_) => threads as u64,
            Budget::Playouts(playouts) => (playouts / PLAYOUTS_FOR_A_GUESS).clamp(1, MOST_GUESSES),
        };
        let moves_read = if is_hurried(budget) { 0 } else { usize::MAX };
        let trail = |index| {
            let mut random = QuickRandom::new(key, index);
            let guess = Guess::new(viewpoint, moves_read, &mut random);
            Trail {
                guess,
                random,
                steps_due: FIRST_STEPS,
                baseline: Sums::default(),
                sums: Vec::new(),
            }
        };
        let worker =
            |_| Worker { player: Player::new(V::networks()), solver: V::Solver::default() };
        let workers = (0..trails.min(threads as u64)).map(worker).collect();
        Self { viewpoint, workers, trails: (0..trails).map(trail).collect(), budget, began }
    }

    /// The policy's favourites, its best first, and the usual move; or else the certain wins.
    fn candidates(&mut self, offered: &[MoveFor<V>]) -> Vec<Candidate<MoveFor<V>>> {
        let usual = Some(self.viewpoint.usual_move()).filter(|usual| offered.contains(usual));
        let (usual, mut moves) = (usual.unwrap_or(offered[0]), self.viewpoint.certain_wins());
        moves.retain(|&made| offered.contains(&made) && self.viewpoint.is_thinkable(made));
        let mut liked: Vec<_> =
            self.workers[0].player.chances(&self.viewpoint.seen(), 1.0).collect();
        liked.retain(|&(made, _)| offered.contains(&made) && self.viewpoint.is_thinkable(made));
        if liked.is_empty() {
            liked.extend(offered.iter().map(|&made| (made, 1.0)));
        }
        liked.sort_by(|one, other| other.1.total_cmp(&one.1));
        let log_chance = |made| {
            let listed = liked.iter().find(|(listed, _)| *listed == made);
            listed.map_or(f64::NEG_INFINITY, |&(_, chance)| f64::from(chance / liked[0].1).ln())
        };
        if moves.is_empty() {
            let favourites = liked.iter().take(MOST_CANDIDATES).map(|&(made, _)| made);
            moves.extend(favourites.filter(|&made| log_chance(made) > FAINTEST_OPINION));
        }
        if !moves.contains(&usual) {
            moves.push(usual);
        }
        let first = log_chance(moves[0]).max(FAINTEST_OPINION);
        let candidate = |made| Candidate {
            made,
            opinion: log_chance(made).max(FAINTEST_OPINION) - first,
            is_usual: made == usual,
            is_in_the_running: true,
            sums: Sums::default(),
        };
        moves.into_iter().map(candidate).collect()
    }

    /// Plays `moves` out in the same guesses, for the `shares` of the budget.
    fn run_stage(
        &mut self,
        moves: &[MoveFor<V>],
        shares: std::ops::Range<f64>,
        poll: Poll,
    ) -> Result<Vec<Sums>, Halt> {
        let stops = if is_hurried(self.budget) { EARLY_STOPS } else { LATE_STOPS };
        let (guesses, deadline) = match self.budget {
            Budget::Time(time) => (u64::MAX, Some(self.began + time.mul_f64(shares.end))),
            Budget::Playouts(playouts) => {
                let each = playouts as f64 / (moves.len() * self.trails.len()) as f64;
                ((each * (shares.end - shares.start)).ceil() as u64, None)
            }
        };
        let (stage, viewpoint) = (Stage { moves, stops, guesses, deadline }, self.viewpoint);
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

    /// Plays the candidates out for that `share` of the budget, or until the best is plain.
    fn hold_contest(
        &mut self,
        candidates: &mut [Candidate<MoveFor<V>>],
        wanted: Wanted,
        share: f64,
        poll: Poll,
    ) -> Result<(), Halt> {
        let (mut running, mut spent) = (candidates.len(), 0.0);
        for end in STAGES.map(|end| end * share) {
            if running == 1 && wanted == Wanted::BestMove {
                break;
            }
            let is_played = |&place: &usize| place == 0 || candidates[place].is_in_the_running;
            let places: Vec<usize> = (0..candidates.len()).filter(is_played).collect();
            let moves: Vec<_> = places.iter().map(|&place| candidates[place].made).collect();
            let totals = self.run_stage(&moves, spent..end, poll)?;
            places.iter().zip(&totals).for_each(|(&place, sums)| candidates[place].sums.add(sums));
            (running, spent) = (drop_the_hopeless(candidates), end);
        }
        Ok(())
    }

    /// The first candidate's worth in all the guesses so far.
    fn baseline(&mut self, first: MoveFor<V>) -> Worth {
        let mut total = Sums::default();
        self.trails.iter().for_each(|trail| total.add(&trail.baseline));
        if total.is_empty() { self.glance(first) } else { total.gain() }
    }

    /// The value network's word on `made` in one guess, for when there is no time for more.
    fn glance(&mut self, made: MoveFor<V>) -> Worth {
        let mut position = self.trails[0].guess.position;
        position.play(made);
        self.workers[0].player.play_out(position, self.viewpoint.seat(), &[0])
    }
}

/// The best of some legal `moves`, and if values are `wanted`, the worth of each.
pub fn judge<V: Viewpoint>(
    viewpoint: &V,
    moves: &[MoveFor<V>],
    wanted: Wanted,
    key: &Key,
    budget: Budget,
    threads: usize,
    poll: Poll,
) -> Result<Judgement<MoveFor<V>>, Halt> {
    let mut search = Search::new(viewpoint, key, budget, threads);
    let mut candidates = search.candidates(moves);
    let is_timed = matches!(budget, Budget::Time(_));
    let share = if is_timed && wanted == Wanted::Values { 1.0 - SHARE_FOR_THE_REST } else { 1.0 };
    search.hold_contest(&mut candidates, wanted, share, poll)?;
    let best = candidates[leader(&candidates)].made;
    if wanted == Wanted::BestMove {
        return Ok(Judgement { best, worths: Vec::new() });
    }
    let first = candidates[0].made;
    let baseline = search.baseline(first);
    let mut sums: Vec<_> =
        candidates.iter().map(|candidate| (candidate.made, candidate.sums)).collect();
    let is_left = |made: &MoveFor<V>| candidates.iter().all(|candidate| candidate.made != *made);
    let rest: Vec<_> =
        std::iter::once(first).chain(moves.iter().copied().filter(is_left)).collect();
    if rest.len() > 1 {
        let totals = search.run_stage(&rest, 1.0 - SHARE_FOR_THE_REST..1.0, poll)?;
        sums.extend(rest.into_iter().zip(totals).skip(1));
    }
    let mut worth_of = |made: MoveFor<V>| match sums.iter().find(|(listed, _)| *listed == made) {
        Some((_, sums)) if !sums.is_empty() => baseline + sums.gain(),
        _ => search.glance(made),
    };
    Ok(Judgement { best, worths: moves.iter().map(|&made| worth_of(made)).collect() })
}
