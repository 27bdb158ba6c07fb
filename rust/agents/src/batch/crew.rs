//! The threads of a batch. A step takes less time than starting a thread, so they are kept.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use rayon_core::{ThreadPool, ThreadPoolBuilder};

use crate::search::{Halt, Poll};

/// The caller waits this long for its helpers without sleeping, since waking would take longer.
const LONGEST_SPIN: Duration = Duration::from_micros(200);

pub struct Crew {
    helpers: usize,
    /// With the process that started it: a fork leaves the threads behind.
    pool: Option<(u32, ThreadPool)>,
}

impl Crew {
    /// The calling thread is one of the `threads`.
    pub fn new(threads: usize) -> Self {
        Self { helpers: threads.saturating_sub(1), pool: None }
    }

    fn forget_a_parents_pool(&mut self) {
        // Dropping it would signal threads that this process does not have.
        std::mem::forget(self.pool.take_if(|(process, _)| *process != std::process::id()));
    }

    /// `None` if there is no helper, or the system refuses the threads.
    fn pool(&mut self) -> Option<&ThreadPool> {
        self.forget_a_parents_pool();
        if self.pool.is_none() && self.helpers > 0 {
            let started = ThreadPoolBuilder::new().num_threads(self.helpers).build();
            self.pool = started.ok().map(|pool| (std::process::id(), pool));
        }
        self.pool.as_ref().map(|(_, pool)| pool)
    }

    /// Does every task once. The caller starts from the first and its helpers from the last, so
    /// that a table tends to stay in one core's cache. An interruption drops the tasks not begun.
    pub fn share<T: Send>(
        &mut self,
        tasks: Vec<T>,
        poll: Poll,
        work: impl Fn(T) + Sync,
    ) -> Result<(), Halt> {
        let helpers = self.helpers.min(tasks.len().saturating_sub(1));
        let (tasks, busy) = (Mutex::new(tasks.into_iter()), AtomicUsize::new(helpers));
        let mut work_from_the_first = || {
            for task in std::iter::from_fn(|| tasks.lock().ok()?.next()) {
                work(task);
                if poll() {
                    tasks.lock().expect("no thread panics").by_ref().for_each(drop);
                    return Err(Halt::Interrupted);
                }
            }
            Ok(())
        };
        let Some(pool) = self.pool().filter(|_| helpers > 0) else { return work_from_the_first() };
        pool.in_place_scope(|scope| {
            for _ in 0..helpers {
                scope.spawn(|_| {
                    std::iter::from_fn(|| tasks.lock().ok()?.next_back()).for_each(&work);
                    busy.fetch_sub(1, Ordering::Relaxed);
                });
            }
            work_from_the_first()?;
            let began = Instant::now();
            while busy.load(Ordering::Relaxed) > 0 && began.elapsed() < LONGEST_SPIN {
                std::thread::yield_now();
            }
            Ok(())
        })
    }
}

impl Drop for Crew {
    fn drop(&mut self) {
        self.forget_a_parents_pool();
    }
}
