//! Why a command stopped early, and the exit status that says so.

use std::fmt::Display;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::ExitCode;

use anstyle::AnsiColor;
use newgame_locale::printable;

use crate::terminal;
use crate::words::{FileAction, Message};

pub(crate) type Result<T = ExitCode> = std::result::Result<T, Failure>;

/// The thing tested failed.
pub(crate) const FAILED: u8 = 1;
/// Bad usage or input.
pub(crate) const BAD_INPUT: u8 = 2;

pub(crate) enum Failure {
    /// A message, ready to print.
    Rendered(String),
    /// Whoever read our output has stopped, as `head` does.
    ClosedPipe,
}

impl Failure {
    pub(crate) fn new(message: impl Display) -> Self {
        let style = AnsiColor::BrightRed.on_default().bold();
        Self::Rendered(format!("{style}{}{style:#}: {message}", Message::Error))
    }

    pub(crate) fn file(action: FileAction, path: &Path, cause: &io::Error) -> Self {
        Self::new(Message::File { action, path: &printable(path), cause })
    }

    pub(crate) fn report(self) -> ExitCode {
        match self {
            Self::Rendered(message) => {
                terminal::tell(message);
                BAD_INPUT.into()
            }
            Self::ClosedPipe => ExitCode::SUCCESS,
        }
    }
}

/// An error on standard output. Files have [`Failure::file`].
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::new(Message::Output(&error)),
        }
    }
}
