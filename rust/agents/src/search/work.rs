//! Long work that can be stopped, on threads that end with it so that a later fork is safe.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

/// Reading the clock costs more than a node of a search, so it is not done at each.
const NODES_BETWEEN_CHECKS: u64 = 256;
const IDLE_WAIT: Duration = Duration::from_millis(10);

/// Called now and then on the calling thread. Returning true interrupts the work.
pub type Poll<'a> = &'a mut dyn FnMut() -> bool;

/// Why work stopped before it was done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    Interrupted,
    OutOfNodes,
    OutOfTime,
}

/// One thread's limits, and its way to learn that the work was interrupted.
pub struct Watch<'a> {
    interrupted: &'a AtomicBool,
    poll: Option<Poll<'a>>,
    nodes: u64,
    pub max_nodes: u64,
    pub deadline: Option<Instant>,
}

impl Watch<'_> {
    /// Counts a node of a search.
    #[inline]
    pub fn tick(&mut self) -> Result<(), Halt> {
        self.nodes += 1;
        if self.nodes > self.max_nodes {
            return Err(Halt::OutOfNodes);
        }
        if self.nodes.is_multiple_of(NODES_BETWEEN_CHECKS) { self.check() } else { Ok(()) }
    }

    pub fn nodes_left(&self) -> u64 {
        self.max_nodes.saturating_sub(self.nodes)
    }

    /// Whether the work may go on.
    pub fn check(&mut self) -> Result<(), Halt> {
        if self.interrupted.load(Ordering::Relaxed) || self.poll.as_mut().is_some_and(|poll| poll())
        {
            self.interrupted.store(true, Ordering::Relaxed);
            return Err(Halt::Interrupted);
        }
        match self.deadline {
            Some(deadline) if Instant::now() >= deadline => Err(Halt::OutOfTime),
            _ => Ok(()),
        }
    }

    /// Runs `work` on the calling thread.
    pub fn alone<T>(poll: Poll, work: impl FnOnce(&mut Watch) -> T) -> T {
        work(&mut Watch::new(&AtomicBool::new(false), Some(poll)))
    }

    fn new<'a>(interrupted: &'a AtomicBool, poll: Option<Poll<'a>>) -> Watch<'a> {
        Watch { interrupted, poll, nodes: 0, max_nodes: u64::MAX, deadline: None }
    }
}

/// Runs `work` once for each of `workers`, the first on the calling thread. They must share
/// out their tasks as they go, because a thread that the system refuses does not run.
pub fn on_threads<W: Send>(
    workers: &mut [W],
    poll: Poll,
    work: impl Fn(&mut W, &mut Watch) + Sync,
) -> Result<(), Halt> {
    let (interrupted, work) = (&AtomicBool::new(false), &work);
    let Some((first, others)) = workers.split_first_mut() else { return Ok(()) };
    thread::scope(|scope| {
        // Nothing is sent. The channel closes when the last of the other threads ends.
        let (at_work, all_ended) = mpsc::channel::<()>();
        for worker in others {
            let at_work = at_work.clone();
            let task = move || {
                work(worker, &mut Watch::new(interrupted, None));
                drop(at_work);
            };
            let _ = thread::Builder::new().spawn_scoped(scope, task);
        }
        drop(at_work);
        let mut poll = || poll();
        let mut watch = Watch::new(interrupted, Some(&mut poll));
        work(first, &mut watch);
        // Only this thread hears of an interruption, so it keeps listening.
        while all_ended.recv_timeout(IDLE_WAIT) == Err(RecvTimeoutError::Timeout) {
            let _ = watch.check();
        }
    });
    if interrupted.load(Ordering::Relaxed) { Err(Halt::Interrupted) } else { Ok(()) }
}
