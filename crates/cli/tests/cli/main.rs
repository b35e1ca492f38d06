//! The binary, run as a user runs it.

mod commands;
#[cfg(feature = "judge")]
mod judge;
mod korean;
#[cfg(feature = "judge")]
mod manual;
mod streams;
mod support;
