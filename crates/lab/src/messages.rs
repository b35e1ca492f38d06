//! Notes, warnings and errors, which go to standard error.

use std::fmt::Display;
use std::io::{self, Write};

pub(crate) fn tell(message: impl Display) {
    // If that fails there is nowhere left to say so.
    let _ = writeln!(io::stderr(), "{message}");
}

/// The names as a message lists them: "`a`, `b`".
pub(crate) fn listed(names: impl IntoIterator<Item = impl Display>) -> String {
    names.into_iter().map(|name| format!("`{name}`")).collect::<Vec<_>>().join(", ")
}
