//! Programs in each language, built and run as their authors saved them.

#[cfg(unix)]
mod checks;
mod child;
mod crashes;
mod habits;
mod languages;
#[cfg(unix)]
mod tools;
mod warm;
mod watch;
