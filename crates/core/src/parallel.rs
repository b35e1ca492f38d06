//! Work on a stream with several threads, and hand the results over in order.
//!
//! It uses scoped threads, as rayon has no ordered pipeline with bounded memory.

use core::num::NonZeroUsize;
use core::ops::ControlFlow;
use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

/// How many results for each thread may wait for an earlier one. It bounds the memory.
const BACKLOG_PER_JOB: usize = 2;
/// About the time that reading a chunk of games takes.
const SHORT_WAIT: Duration = Duration::from_millis(2);

/// Runs `work` on each item, on up to `jobs` threads, and gives `deliver` the results in the order
/// of the items, until it breaks. Items are taken only as threads fall free, so an endless
/// stream needs flat memory, and producing one item overlaps with work on the others.
///
/// The calling thread is one of the jobs, so a single job starts no thread.
///
/// ```
/// use std::{num::NonZeroUsize, ops::ControlFlow};
///
/// let jobs = NonZeroUsize::new(4).unwrap();
/// let first_large = newgame_core::parallel::in_order(jobs, 1.., |n| n * n, |square| {
///     if square > 1000 { ControlFlow::Break(square) } else { ControlFlow::Continue(()) }
/// });
/// assert_eq!(first_large, ControlFlow::Break(1024));
/// ```
pub fn in_order<T, R: Send, B: Send>(
    jobs: NonZeroUsize,
    items: impl Iterator<Item = T> + Send,
    work: impl Fn(T) -> R + Sync,
    deliver: impl FnMut(R) -> ControlFlow<B> + Send,
) -> ControlFlow<B> {
    let items = Mutex::new(items.fuse().enumerate());
    let outbox = Outbox {
        queue: Mutex::new(Queue { deliver, waiting: BTreeMap::new(), next: 0, halt: None }),
        room: Condvar::new(),
        backlog: BACKLOG_PER_JOB * jobs.get(),
    };
    let take = || lock_eagerly(&items).next();
    let worker = || {
        let _release_others = HaltOnPanic(&outbox);
        while outbox.wait_for_room()
            && let Some((place, item)) = take()
        {
            outbox.post(place, work(item));
        }
    };
    thread::scope(|scope| {
        for _ in 1..jobs.get() {
            // If the system refuses a thread, the others do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, worker);
        }
        worker();
    });
    let halt = lock(&outbox.queue).halt.take();
    halt.flatten().map_or(ControlFlow::Continue(()), ControlFlow::Break)
}

/// A panic is passed on by the scope, so poisoning has nothing to add.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Stays awake for a short wait, because an idle core can take longer to wake than the wait lasts.
fn lock_eagerly<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    let started = Instant::now();
    while started.elapsed() < SHORT_WAIT {
        if let Ok(guard) = mutex.try_lock() {
            return guard;
        }
        thread::yield_now();
    }
    lock(mutex)
}

struct Queue<D, R, B> {
    deliver: D,
    waiting: BTreeMap<usize, R>,
    /// The place of the result that is due.
    next: usize,
    /// Set when `deliver` breaks, with its value, or when a thread panics.
    halt: Option<Option<B>>,
}

struct Outbox<D, R, B> {
    queue: Mutex<Queue<D, R, B>>,
    room: Condvar,
    backlog: usize,
}

impl<D: FnMut(R) -> ControlFlow<B>, R, B> Outbox<D, R, B> {
    /// Returns whether to go on.
    fn wait_for_room(&self) -> bool {
        let full = |queue: &mut Queue<D, R, B>| {
            queue.halt.is_none() && queue.waiting.len() >= self.backlog
        };
        let queue = self.room.wait_while(lock(&self.queue), full);
        queue.is_ok_and(|queue| queue.halt.is_none())
    }

    fn post(&self, place: usize, result: R) {
        let queue = &mut *lock(&self.queue);
        queue.waiting.insert(place, result);
        while queue.halt.is_none()
            && let Some(result) = queue.waiting.remove(&queue.next)
        {
            queue.next += 1;
            queue.halt = (queue.deliver)(result).break_value().map(Some);
        }
        self.room.notify_all();
    }
}

/// Without it the other threads would wait for ever for the result of one that panicked.
struct HaltOnPanic<'a, D, R, B>(&'a Outbox<D, R, B>);

impl<D, R, B> Drop for HaltOnPanic<'_, D, R, B> {
    fn drop(&mut self) {
        if thread::panicking() {
            lock(&self.0.queue).halt = Some(None);
            self.0.room.notify_all();
        }
    }
}
