//! Turns text into plain characters, so that `１` and `1` read alike, and refuses what is no text.

use super::Result;
use crate::Diagnostic;
use crate::diagnostic::facts::{Hint, Message};

/// Read as UTF-16, each two bytes of an ASCII game become one odd character. The smallest game gives
/// this many in a row, so [`hides_a_game`] asks for as many. Real text might have fewer by chance.
const HIDDEN_PAIRS: usize = 5;

/// Whether [`plain_text`] has nothing to change. Unlike `all`, a fold has no early exit, so the
/// compiler can look at many bytes at a time.
pub(super) fn is_plain(bytes: &[u8]) -> bool {
    let is_plain =
        |byte: u8| (byte as i8 >= b' ' as i8) | (byte == b'\n') | (byte == b'\r') | (byte == b'\t');
    bytes.iter().fold(true, |are_plain, &byte| are_plain & is_plain(byte))
}

/// The text with look-alikes replaced by ASCII, and invisible characters dropped.
pub(super) fn plain_text(text: &str) -> String {
    text.chars().filter_map(plain).collect()
}

/// Refuses a line that would pass for a title only because it is garbled.
pub(super) fn check_text(text: &str, line: usize) -> Result<()> {
    let message = match text {
        _ if is_plain(text.as_bytes()) => return Ok(()),
        _ if text.bytes().any(|byte| matches!(byte, 1..=8 | 14..=25)) => Message::Binary { line },
        _ if hides_a_game(text) => Message::MixedEncodings { line },
        _ => return Ok(()),
    };
    Err(Diagnostic::error(message).advise(Hint::SaveAsText))
}

/// Whether this is a game that was appended to a file in UTF-16, and not in that encoding. Each two
/// of its bytes have then become one character: `4 ` is `‴`. It would pass for a heading.
fn hides_a_game(text: &str) -> bool {
    // A game's bytes are digits, gaps and brackets. The ones outside ASCII belong to the no-break
    // space and the wide space.
    let is_a_gap = |byte: &u8| b" \t\r\n,;\0\xA0\xA1\xE3".contains(byte);
    let is_of_a_game =
        |byte: &u8| byte.is_ascii_digit() || is_a_gap(byte) || b"[]\xC2\x80".contains(byte);
    let hides_two_bytes = |character: char| {
        u16::try_from(character)
            .is_ok_and(|it| it > 0xFF && it.to_le_bytes().iter().all(is_of_a_game))
    };
    // In UTF-16 of the other byte order, a space has stayed one, and a wide space has become `0`.
    text.split(|character| !hides_two_bytes(character) && !"0 ".contains(character)).any(|run| {
        let bytes =
            || run.matches(hides_two_bytes).flat_map(str::encode_utf16).flat_map(u16::to_le_bytes);
        run.matches(hides_two_bytes).count() >= HIDDEN_PAIRS
            && bytes().any(|it| is_a_gap(&it))
            && bytes().any(|it| it.is_ascii_digit())
    })
}

fn plain(character: char) -> Option<char> {
    match character {
        ' '..='~' | '\t' | '\n' | '\r' => Some(character),
        '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        // Without its zeros, the UTF-16 that PowerShell's `>>` appends to a file is ASCII.
        '\0' => None,
        // DOS's end-of-file mark, then Unicode's default-ignorable characters.
        '\u{1A}' | '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{17B4}' | '\u{17B5}' | '\u{FEFF}' => None,
        '\u{180B}'..='\u{180F}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' => None,
        '\u{2060}'..='\u{206F}' | '\u{FE00}'..='\u{FE0F}' | '\u{FFF0}'..='\u{FFFC}' => None,
        '\u{1BCA0}'..='\u{1BCA3}' | '\u{1D173}'..='\u{1D17A}' | '\u{E0000}'..='\u{E0FFF}' => None,
        // Hangul fillers and the blank Braille cell take up room, as a space does.
        '\u{115F}' | '\u{1160}' | '\u{3164}' | '\u{FFA0}' | '\u{2800}' => Some(' '),
        // Full-width forms, as East Asian keyboards type them.
        '！'..='～' => char::from_u32(character as u32 - '！' as u32 + '!' as u32),
        '\u{2010}'..='\u{2013}' | '\u{2212}' => Some('-'),
        '“' | '”' => Some('"'),
        _ if character.is_whitespace() => Some(' '),
        _ => Some(character),
    }
}
