//! What a caller hears from the judge while it works.

use std::sync::Arc;

use crate::{Report, Stage};

/// How far a stage has come.
#[derive(Clone, Debug)]
pub struct Progress {
    /// The stage.
    pub stage: Stage,
    /// How many of its runs have finished.
    pub done: usize,
    /// The most runs that it will have.
    pub total: usize,
    /// The verdict and the first failing game, while the judge goes on to look for the cause.
    pub failure: Option<Arc<Report>>,
}
