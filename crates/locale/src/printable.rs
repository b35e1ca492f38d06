//! Names that come from outside, made safe to print.

use std::ffi::OsStr;

/// The name with each control character replaced by `\u{FFFD}`, so that it cannot steer a terminal.
pub fn printable(name: impl AsRef<OsStr>) -> String {
    name.as_ref().to_string_lossy().replace(char::is_control, "\u{FFFD}")
}
