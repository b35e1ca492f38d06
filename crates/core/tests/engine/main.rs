//! The engine on its own, with no other crate of the workspace. `picture` explains the drawings.

mod endings;
mod loops;
mod moves;
mod parallel;
mod picture;
mod playing;
mod setup;
mod text;
