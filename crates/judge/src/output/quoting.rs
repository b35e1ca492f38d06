//! Shows text that is not ours, so that it stays text.

use super::printed::is_invisible;

const LONGEST_LINE: usize = 176;

/// A harmless line, as a terminal shows it.
pub(crate) fn quote(line: &str) -> String {
    format!("  | {line}")
}

/// A line of the program's, cut to a sane length. What cannot be seen, or could steer the terminal,
/// is spelt out.
pub(crate) fn harmless(line: &str) -> String {
    let shown = line.chars().take(LONGEST_LINE).map(|character| match character {
        '\t' => " ".to_owned(),
        _ if is_invisible(character) => format!("<U+{:04X}>", u32::from(character)),
        _ => character.to_string(),
    });
    shown.chain(line.chars().nth(LONGEST_LINE).map(|_| "…".to_owned())).collect()
}
