//! What a caller hears from the judge while it works.

use crate::Stage;

/// How far a stage has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// The stage.
    pub stage: Stage,
    /// How many of its runs have finished.
    pub done: usize,
    /// The most runs that it will have.
    pub total: usize,
}
