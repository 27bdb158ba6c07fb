//! Has a solver judge a position's moves, which are shared out among threads.

use std::sync::Mutex;

use super::work::{Halt, Poll, Watch, on_threads};

/// What a solver is asked for, and what it may spend.
#[derive(Clone, Copy, Debug)]
pub struct Request {
    /// If not, only the first of the best moves is found.
    pub all_moves: bool,
    /// For each thread.
    pub max_nodes: u64,
    pub threads: usize,
}

struct Progress {
    all_moves: bool,
    /// For each move, whether it is among the best, once that is known.
    verdicts: Vec<Option<bool>>,
    begun: usize,
}

impl Progress {
    fn is_needed(&self, place: usize) -> bool {
        self.all_moves || !self.verdicts[..place].contains(&Some(true))
    }

    fn begin_next(&mut self) -> Option<usize> {
        let place = self.begun;
        if place == self.verdicts.len() || !self.is_needed(place) {
            return None;
        }
        self.begun += 1;
        Some(place)
    }

    fn end(&mut self, place: usize, verdict: Option<bool>) {
        self.verdicts[place] = verdict;
    }

    /// A needed move with no verdict ran out of nodes.
    fn answer(&self) -> Result<Vec<bool>, Halt> {
        let verdict =
            |place| if self.is_needed(place) { self.verdicts[place] } else { Some(false) };
        (0..self.verdicts.len()).map(verdict).collect::<Option<_>>().ok_or(Halt::OutOfNodes)
    }
}

/// Whether each of `moves` is among the best. Each thread judges with its own copy of `solver`.
pub fn best_moves<S: Clone + Send, M: Copy + Sync>(
    solver: S,
    moves: &[M],
    request: Request,
    poll: Poll,
    is_best: impl Fn(&mut S, M, &mut Watch) -> Result<bool, Halt> + Sync,
) -> Result<Vec<bool>, Halt> {
    let Request { all_moves, max_nodes, threads } = request;
    let verdicts = vec![None; moves.len()];
    let progress = Mutex::new(Progress { all_moves, verdicts, begun: 0 });
    let shared = || progress.lock().expect("no thread panics");
    let begin_next = || shared().begin_next();

    let mut solvers = vec![solver; threads.min(moves.len()).max(1)];
    on_threads(&mut solvers, poll, |solver, outer| {
        let mut nodes_left = max_nodes;
        while let Some(place) = begin_next() {
            let mut should_stop = || outer.check().is_err() || !shared().is_needed(place);
            let verdict = Watch::alone(&mut should_stop, |watch| {
                watch.max_nodes = nodes_left;
                let verdict = is_best(solver, moves[place], watch);
                nodes_left = watch.nodes_left();
                verdict.ok()
            });
            shared().end(place, verdict);
            if verdict.is_none() {
                break;
            }
        }
    })?;
    shared().answer()
}
