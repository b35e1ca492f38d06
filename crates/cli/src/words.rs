//! All that the commands themselves say, as facts. `english` and `korean` put them into words.
//!
//! Help and usage errors are clap's, and stay English.

mod english;
mod korean;

use std::{fmt, io};

use newgame_cases::ShapeError;
use newgame_cases::search::Progress;
use newgame_core::trace::TraceError;
use newgame_locale::Lang;

use crate::lang;

/// It displays in the chosen language. A `&str` in it is safe for the terminal.
#[derive(Clone, Copy)]
pub(crate) enum Message<'a> {
    /// The word before an error.
    Error,
    UnknownLang {
        variable: &'a str,
        value: &'a str,
    },
    File {
        action: FileAction,
        path: &'a str,
        cause: &'a io::Error,
    },
    Output(&'a io::Error),
    Waiting {
        is_windows: bool,
    },
    PlayedAnyway,
    // check
    NotReadFurther,
    Checked {
        name: &'a str,
        games: u64,
        illegal: u64,
    },
    // gen and suite
    BadShape(ShapeError),
    Searching(Progress),
    GaveUp {
        turn: u64,
        progress: Progress,
    },
    Writing {
        done: u64,
        total: u64,
    },
    Wrote {
        games: u64,
        folder: &'a str,
    },
    // trace
    Game(usize),
    OnlyTheFirstGame(&'a str),
    NoTrace(TraceError),
    #[cfg(feature = "judge")]
    PageTooLong(newgame_replay::TooLong),
    #[cfg(not(feature = "judge"))]
    NoPagesInThisBuild,
}

#[derive(Clone, Copy)]
pub(crate) enum FileAction {
    Read,
    Write,
    MakeFolder,
}

impl fmt::Display for Message<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match lang::chosen() {
            Lang::English => english::message(*self),
            Lang::Korean => korean::message(*self),
        })
    }
}
