//! Writes games, answers and traces as text and as JSON.

pub(crate) mod block;
mod drawing;
pub mod json;
pub mod text;
pub mod words;
