//! The binary, run as a user runs it.

mod commands;
mod crashes;
#[cfg(unix)]
mod diagnosis;
mod habits;
mod korean;
mod languages;
mod manual;
mod pasted;
#[cfg(unix)]
mod processes;
mod streams;
mod support;
mod systems;
mod tools;
