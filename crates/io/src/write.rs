//! Writes games, answers and traces as text and as JSON.

mod drawing;
pub mod json;
pub mod text;
pub mod words;
