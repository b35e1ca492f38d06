//! Races stack representations for the puzzle New Game 2, ours and yours.

#[doc(hidden)]
pub mod harness;
