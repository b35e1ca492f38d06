//! What the tests that start other programs share: a folder to run them in, the bundled examples,
//! and the rule for a program that is missing.

mod examples;
mod folder;
mod process;
mod programs;

pub use examples::{EXAMPLE, in_repository, right_python, solution};
pub use folder::Folder;
#[cfg(unix)]
pub use process::send;
pub use process::{Ran, wait_until};
pub use programs::{PYTHON, path_with, program, python_folder};
