//! Records to text and JSON.

pub(crate) mod block;
mod drawing;
pub mod json;
pub mod text;
pub mod words;
