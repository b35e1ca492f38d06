//! Builds programs and runs them as processes, under limits. It knows nothing of rules and mistakes.

pub(crate) mod error;
pub(crate) mod process;
pub(crate) mod program;
pub(crate) mod runner;
