//! The binary, run as a user runs it.

mod commands;
#[cfg(unix)]
mod diagnosis;
mod korean;
mod manual;
mod pasted;
#[cfg(unix)]
mod processes;
mod sources;
mod streams;
mod support;
mod systems;
