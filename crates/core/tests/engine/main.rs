//! The engine on its own, with no other crate of the workspace.

mod parallel;
mod setup;
mod text;
