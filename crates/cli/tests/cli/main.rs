//! The binary, run as a user runs it.

mod commands;
#[cfg(unix)]
mod diagnosis;
#[cfg(unix)]
mod manual;
mod replay;
mod support;
#[cfg(unix)]
mod verdicts;
