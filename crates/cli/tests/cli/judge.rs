//! `newgame judge`, on real processes and on the whole suite.

#[cfg(unix)]
mod diagnosis;
mod pasted;
#[cfg(unix)]
mod processes;
mod sources;
mod support;
mod systems;
