//! Makes a program's or a compiler's output safe to show in a report.

/// A longer line is cut. This is two lines of a report, which is enough for most compilers' errors.
const LONGEST_LINE: usize = 176;

/// Marks a line as quoted. It must be [`harmless`] already.
pub fn quote(line: &str) -> String {
    format!("  | {line}")
}

/// The line, cut if it is long. A character that cannot be seen or could steer the terminal is spelt
/// out, as in `7<U+00A0>`.
pub fn harmless(line: &str) -> String {
    let shown = line.chars().take(LONGEST_LINE).map(|character| match character {
        '\t' => " ".to_owned(),
        _ if is_invisible(character) => format!("<U+{:04X}>", u32::from(character)),
        _ => character.to_string(),
    });
    shown.chain(line.chars().nth(LONGEST_LINE).map(|_| "…".to_owned())).collect()
}

/// Whether a terminal shows this character as a blank or not at all. A plain space does not count.
pub fn is_invisible(character: char) -> bool {
    let has_no_glyph = matches!(
        character,
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{206F}' | '\u{3164}' | '\u{FEFF}'
    );
    has_no_glyph || character.is_control() || character.is_whitespace() && character != ' '
}
