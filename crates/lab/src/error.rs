//! Why a race did not finish, and the exit status that says so.

use std::io;
use std::process::ExitCode;

use crate::harness::WrongAnswer;
use crate::messages::tell;

pub(crate) type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    /// Bad usage or input.
    #[error("error: {0}")]
    Refused(String),
    /// Bad input, in a message from the reader that already starts with `error:`.
    #[error("{0}")]
    Rendered(String),
    #[error("error: {0}")]
    Nonconforming(String),
    #[error("error: {0}, though it conformed before: does it keep anything between games?")]
    WrongAnswer(#[from] WrongAnswer),
    #[error("error: cannot write the output: {0}")]
    Output(io::Error),
}

impl Error {
    pub(crate) fn report(self) -> ExitCode {
        let status = match &self {
            Self::Nonconforming(_) | Self::WrongAnswer(_) => 1,
            _ => 2,
        };
        tell(self);
        status.into()
    }
}
