//! What a caller tells the judge, and the stages of its work.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use newgame_core::Rules;

use crate::Source;

/// How to test a program. Start from [`Options::default`].
#[derive(Clone, Debug)]
pub struct Options {
    /// The puzzle that the program solves.
    pub rules: Rules,
    /// How many random games follow the suite.
    pub random: usize,
    /// The seed of the random games.
    pub seed: u64,
    /// The most games that run at once, up to one a core. The result does not depend on it.
    pub jobs: NonZeroUsize,
    /// The wall time for one game, in place of the language's default.
    pub time_limit: Option<Duration>,
    /// The memory for one game, in MiB, in place of the language's default.
    pub memory_limit: Option<u32>,
    /// More arguments for the compiler of a source, or for its interpreter. They follow the judge's
    /// own.
    pub compiler_flags: Vec<OsString>,
    /// Set this, from a Ctrl-C handler for example, to kill the program and stop.
    pub cancel: Arc<AtomicBool>,
    /// Whether the driver heeds [`Request::time_limit`](crate::Request::time_limit). Without that, a
    /// hang is too costly to place.
    pub can_hurry: bool,
    /// Whether the driver has a build that stops at undefined behaviour, and heeds
    /// [`Request::is_for_the_checked_build`](crate::Request::is_for_the_checked_build).
    pub has_checked_build: bool,
    /// The program's source, if the driver heeds [`Request::watch`](crate::Request::watch).
    pub watched: Option<Source>,
}

impl Options {
    /// The default of [`Options::random`].
    pub const RANDOM: usize = 60;
}

impl Default for Options {
    fn default() -> Self {
        Self {
            rules: Rules::default(),
            random: Self::RANDOM,
            seed: 1,
            jobs: std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN),
            time_limit: None,
            memory_limit: None,
            compiler_flags: Vec::new(),
            cancel: Arc::default(),
            can_hurry: false,
            has_checked_build: false,
            watched: None,
        }
    }
}

/// What the judge is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Compiling the source.
    Building,
    /// Running the suite and the random games.
    Testing,
    /// Running the suite again, in the checked build.
    Checking,
    /// Making the failing game smaller.
    Shrinking,
    /// Running more games to tell the mistakes apart.
    Diagnosing,
    /// Following the program's variables, and trying small edits.
    Watching,
}
