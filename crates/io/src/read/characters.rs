//! Turns a line into plain characters, so that `１` and `1` read alike.

/// Read as UTF-16, each two bytes of an ASCII game become one odd character. The smallest game gives
/// this many in a row, so [`hides_a_game`] asks for as many. Real text might have fewer by chance.
const HIDDEN_PAIRS: usize = 5;

/// The text with look-alikes replaced by ASCII, and invisible characters dropped.
pub(super) fn plain_text(text: &str) -> String {
    text.chars().filter_map(plain).collect()
}

/// Whether this is a game that was appended to a file in UTF-16, and not in that encoding. Each two
/// of its bytes have then become one character: `4 ` is `‴`. It would pass for a heading.
pub(super) fn hides_a_game(text: &str) -> bool {
    // The last three are bytes of the no-break and the wide space, in one encoding or another.
    let is_a_gap = |byte: &u8| b" \t\r\n,;\xA0\xA1\xE3".contains(byte);
    // Besides them come JSON's brackets, the other bytes of those spaces, and the zeros of UTF-16.
    let is_a_sign =
        |byte: &u8| byte.is_ascii_digit() || is_a_gap(byte) || b"[]\xC2\x80\0".contains(byte);
    let is_two_signs = |character: char| {
        u16::try_from(character).is_ok_and(|it| it > 0xFF && it.to_le_bytes().iter().all(is_a_sign))
    };
    // In UTF-16 of the other byte order, a wide space has become `0`.
    text.split(|character| !is_two_signs(character) && character != '0').any(|run| {
        let bytes = || run.encode_utf16().flat_map(u16::to_le_bytes);
        run.matches(is_two_signs).count() >= HIDDEN_PAIRS
            && bytes().any(|it| is_a_gap(&it))
            && bytes().any(|it| it.is_ascii_digit())
    })
}

fn plain(character: char) -> Option<char> {
    match character {
        ' '..='~' | '\t' => Some(character),
        // A byte that fits no encoding is nearly always the no-break space of Windows-1252.
        char::REPLACEMENT_CHARACTER => Some(' '),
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
