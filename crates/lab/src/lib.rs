//! Races stack representations for the puzzle New Game 2, ours and yours.
//!
//! ```no_run
//! # use newgame_core::stacks::Linked as Mine;
//! fn main() -> std::process::ExitCode {
//!     newgame_lab::Race::new().with::<Mine>("mine").main()
//! }
//! ```
//!
//! That program checks `Mine` against an oracle, times it beside the built-in representations, and
//! prints a ranking. Run it with `--release`; `--help` lists its flags.
//!
//! [`Race::with_engine`] enters a whole engine, for an idea that does not fit behind `Stacks`.
//!
//! The feature `criterion` adds `Race::criterion`, which hands the same work to criterion.

mod assembly;
mod binutils;
mod build_record;
mod callgrind;
mod ceiling;
mod comparison;
mod contender;
mod counts;
mod engine;
mod error;
mod games_file;
mod harness;
mod job;
mod line_costs;
mod messages;
mod mix;
mod new_file;
mod options;
mod output;
mod own_lines;
mod part;
mod program;
mod race;
mod sample;
mod saved;
mod verdict;

pub use race::Race;
