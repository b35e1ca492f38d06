//! Records to text and JSON.

mod drawing;
pub mod json;
pub mod text;
pub mod words;
