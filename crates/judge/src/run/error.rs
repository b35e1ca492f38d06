//! Why there is no verdict.

use std::io;
use std::path::PathBuf;

/// Something that kept the judge from testing the program. The program's own faults are verdicts.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The source could not be read.
    #[error("cannot read {}: {}", .0.display(), .1)]
    Source(PathBuf, #[source] io::Error),
    /// The source's extension is none that the judge knows.
    #[error(
        "cannot tell the language of {} from its extension: expected .c, .cpp, .java, .py, .js or .rs",
        .0.display()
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
    #[error("cannot run `{}`: {}", .0.display(), .1)]
    Run(PathBuf, #[source] io::Error),
    /// The temporary folder could not be made or written to.
    #[error("cannot use a temporary folder: {0}")]
    Scratch(#[source] io::Error),
    /// [`crate::Options::cancel`] was set.
    #[error("interrupted")]
    Cancelled,
}
