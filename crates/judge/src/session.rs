//! One judging as a state machine: it asks for games, is told how they went, and makes the report.
//!
//! It starts no process and reads no clock, so a process pool, a closure and a browser can all drive
//! it. Start reading at `examination`, which calls the other steps in order.
//!
//! The steps are `async` functions only so that they read from top to bottom. A step that needs
//! runs leaves its games in the `mailbox` and waits, and [`Session::record`] polls it when a run
//! comes back.

mod checking;
mod examination;
mod leads;
mod mailbox;
mod naming;
mod placing;
mod shrink;
mod symptom;
mod tally;
mod trial;
mod trials;
mod watching;
mod whole_program;

use std::fmt;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

use newgame_runner::Run;

use crate::{Options, Progress, Report};
use mailbox::Mailbox;
pub use mailbox::Request;
use trials::Trials;

/// A judging that you drive, by running the program in any way that you like.
///
/// ```
/// use newgame_judge::{Options, Run, Session, Verdict};
///
/// let mut session = Session::new(&Options::default());
/// while let Some(games) = session.next_games() {
///     for game in games {
///         // Give the program `game.input()`. This one always prints 7.
///         session.record(&game, Run::new("7\n"));
///     }
/// }
/// assert_eq!(session.report().verdict, Verdict::WrongAnswer);
/// ```
pub struct Session {
    mailbox: Mailbox,
    steps: Pin<Box<dyn Future<Output = Report> + Send>>,
    report: Option<Report>,
}

impl Session {
    /// Starts a judging. It uses the options' rules and random games, and leaves the limits to you.
    pub fn new(options: &Options) -> Self {
        let mailbox = Mailbox::default();
        let trials = Trials::new(mailbox.clone(), options);
        let steps = Box::pin(examination::examine(trials, options.clone()));
        let mut session = Self { mailbox, steps, report: None };
        session.advance();
        session
    }

    /// The games that it waits for, or `None` once the report is ready. They may be run at the same
    /// time and recorded in any order: the report is the same.
    pub fn next_games(&self) -> Option<Vec<Request>> {
        self.report.is_none().then(|| self.mailbox.awaited())
    }

    /// Whether the session still needs a run on this game. A failure makes the games after it
    /// needless, and skipping them saves the wait for a program that hangs.
    pub fn awaits(&self, game: &Request) -> bool {
        self.report.is_none() && self.mailbox.awaits(game)
    }

    /// Takes note of a run. One that is not awaited is ignored.
    pub fn record(&mut self, game: &Request, run: Run) {
        if self.awaits(game) {
            self.mailbox.deliver(game, run);
            self.advance();
        }
    }

    /// How far it has come.
    pub fn progress(&self) -> Progress {
        self.mailbox.progress()
    }

    /// The result.
    ///
    /// # Panics
    ///
    /// If [`Session::next_games`] still has games.
    pub fn report(self) -> Report {
        self.report.expect("the session still waits for games")
    }

    fn advance(&mut self) {
        if let Poll::Ready(report) =
            self.steps.as_mut().poll(&mut Context::from_waker(Waker::noop()))
        {
            self.report = Some(report);
        }
    }
}

impl fmt::Debug for Session {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Session").field("progress", &self.progress()).finish_non_exhaustive()
    }
}
