//! The errors that keep a program from being built or run.

mod korean;

use std::io;
use std::path::PathBuf;

use newgame_locale::{Lang, printable};

use crate::quoting::{harmless, quote};
use crate::source::ProgrammingLanguage;

/// How many lines of a broken tool's output are quoted.
const COMPLAINT_LINES: usize = 8;

/// Something that kept the program from being built or run. What the program itself does wrong is a
/// [`Complaint`](crate::Complaint) or the [`End`](crate::End) of a run.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The source could not be read.
    #[error("cannot read {}: {}", printable(.0), .1)]
    Source(PathBuf, #[source] io::Error),
    /// The source's extension is none that the runner knows.
    #[error(
        "cannot tell the language of {} from its extension: expected {}",
        printable(.0),
        ProgrammingLanguage::usual_extensions(" or ")
    )]
    Language(PathBuf),
    /// The compiler or interpreter is missing.
    #[error("judging {language} needs `{tool}`, which is not on the PATH")]
    MissingTool {
        /// The source's language.
        language: &'static str,
        /// The program that it needs.
        tool: &'static str,
    },
    /// The program could not be started or waited for.
    #[error("cannot run `{}`: {}", printable(.0), .1)]
    Run(PathBuf, #[source] io::Error),
    /// The program's input or output is a file that the runner cannot stand in for.
    #[error(
        "the program uses the file {} in place of standard input or output, so it cannot be tested. \
         Take out the line that opens it",
        harmless(.0)
    )]
    AbsolutePath(String),
    /// The temporary folder could not be made or written to.
    #[error("cannot use a temporary folder: {0}")]
    Scratch(#[source] io::Error),
    /// [`Settings::cancel`](crate::Settings::cancel) was set.
    #[error("interrupted")]
    Cancelled,
    /// Every compiler or interpreter that was found fails even on an empty program.
    #[error(
        "judging {language} needs a tool that works, and `{}` fails even on an empty program{}",
        printable(.tool),
        quoted(.complaints)
    )]
    BrokenTool {
        /// The source's language.
        language: &'static str,
        /// The first tool that was tried.
        tool: PathBuf,
        /// What that tool printed.
        complaints: String,
    },
}

/// Windows could not load a program, and gave this code.
#[derive(Debug, thiserror::Error)]
#[error("a DLL that it needs is missing or does not fit (code {0:#X})")]
pub(super) struct MissingLibrary(pub(super) u32);

impl Error {
    /// The message in any language. What the system or a tool has said is quoted as it is.
    pub fn message(&self, lang: Lang) -> String {
        match lang {
            Lang::English => self.to_string(),
            Lang::Korean => korean::error(self),
        }
    }
}

/// A colon and then a tool's first lines, quoted. It is empty if the tool printed nothing.
fn quoted(complaints: &str) -> String {
    let lines: String = complaints
        .trim()
        .lines()
        .take(COMPLAINT_LINES)
        .map(|line| format!("\n{}", quote(&harmless(line))))
        .collect();
    if lines.is_empty() { lines } else { format!(":{lines}") }
}
