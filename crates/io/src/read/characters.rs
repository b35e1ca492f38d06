//! Turns a line's bytes into plain characters, so that `１` and `1` read alike.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, WINDOWS_1252};

/// The line's text, with look-alikes replaced by ASCII and invisible characters dropped.
///
/// Each line is decoded by itself, since a paste may mix encodings. `EUC_KR` is CP949.
pub(super) fn decode(bytes: &[u8]) -> String {
    let text = str::from_utf8(bytes).map(Cow::Borrowed).unwrap_or_else(|_| {
        let korean = EUC_KR.decode_without_bom_handling_and_without_replacement(bytes);
        korean.unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0)
    });
    text.chars().filter_map(plain).collect()
}

fn plain(character: char) -> Option<char> {
    match character {
        ' '..='~' | '\t' => Some(character),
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
