//! Makes a program's or a compiler's output safe to show in a report.

use super::printed::is_invisible;

/// A longer line is cut. This is two lines of a report, which is enough for most compilers' errors.
const LONGEST_LINE: usize = 176;

/// Marks a line as quoted. It must be [`harmless`] already.
pub(crate) fn quote(line: &str) -> String {
    format!("  | {line}")
}

/// The line, cut if it is long. A character that cannot be seen or could steer the terminal is spelt
/// out, as in `7<U+00A0>`.
pub(crate) fn harmless(line: &str) -> String {
    let shown = line.chars().take(LONGEST_LINE).map(|character| match character {
        '\t' => " ".to_owned(),
        _ if is_invisible(character) => format!("<U+{:04X}>", u32::from(character)),
        _ => character.to_string(),
    });
    shown.chain(line.chars().nth(LONGEST_LINE).map(|_| "…".to_owned())).collect()
}
