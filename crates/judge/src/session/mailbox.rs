//! Passes games from a session's steps to its driver, and runs back again.
//!
//! The driver is whoever calls the [`Session`](super::Session) and runs the program.

use std::collections::BTreeMap;
use std::future::poll_fn;
use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::Poll;
use std::time::Duration;

use newgame_runner::Run;
use newgame_runner::watch::Watch;

use crate::{Progress, Stage};

/// A game to run the program on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    id: u64,
    input: String,
    manner: Manner,
}

/// How a game is to be run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Manner {
    Plain,
    Hurried(Duration),
    Checked,
    Watched(Watch),
}

impl Request {
    /// The program's standard input.
    pub fn input(&self) -> &str {
        &self.input
    }

    /// A short limit on CPU time, for a program that is known to hang. It is far more than the
    /// program has needed for any game that it finished.
    pub fn time_limit(&self) -> Option<Duration> {
        if let Manner::Hurried(time) = self.manner { Some(time) } else { None }
    }

    /// It never is without [`Options::has_checked_build`](crate::Options::has_checked_build).
    pub fn is_for_the_checked_build(&self) -> bool {
        self.manner == Manner::Checked
    }

    /// What the run is to log. There is nothing without [`Options::watched`](crate::Options::watched).
    pub fn watch(&self) -> Option<Watch> {
        if let Manner::Watched(watch) = self.manner { Some(watch) } else { None }
    }
}

/// A handle that the steps and the driver each have a copy of. They never run at the same time, so
/// the lock is only there to let a session move to another thread.
#[derive(Clone, Default)]
pub(super) struct Mailbox(Arc<Mutex<Contents>>);

struct Contents {
    next_id: u64,
    awaited: BTreeMap<u64, Request>,
    delivered: BTreeMap<u64, Run>,
    progress: Progress,
}

impl Default for Contents {
    fn default() -> Self {
        let progress = Progress { stage: Stage::Testing, done: 0, total: 0, failure: None };
        Self { next_id: 0, awaited: BTreeMap::new(), delivered: BTreeMap::new(), progress }
    }
}

impl Mailbox {
    fn open(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Asks for runs on these inputs, in place of any that are still awaited. Returns their ids.
    pub(super) fn post(&self, inputs: Vec<(String, Manner)>) -> Range<u64> {
        let contents = &mut *self.open();
        let ids = contents.next_id..contents.next_id + inputs.len() as u64;
        let request = |(id, (input, manner))| (id, Request { id, input, manner });
        (contents.next_id, contents.awaited) =
            (ids.end, ids.clone().zip(inputs).map(request).collect());
        contents.delivered.clear();
        ids
    }

    pub(super) async fn receive(&self, id: u64) -> Run {
        poll_fn(|_| self.open().delivered.remove(&id).map_or(Poll::Pending, Poll::Ready)).await
    }

    pub(super) fn awaited(&self) -> Vec<Request> {
        self.open().awaited.values().cloned().collect()
    }

    pub(super) fn awaits(&self, request: &Request) -> bool {
        self.open().awaited.get(&request.id) == Some(request)
    }

    pub(super) fn deliver(&self, request: &Request, run: Run) {
        let mut contents = self.open();
        contents.awaited.remove(&request.id);
        contents.delivered.insert(request.id, run);
    }

    pub(super) fn progress(&self) -> Progress {
        self.open().progress.clone()
    }

    pub(super) fn edit_progress(&self, edit: impl FnOnce(&mut Progress)) {
        edit(&mut self.open().progress);
    }
}
