//! Recognises a label before a number, as in `Output: 7`, and a title before a game.

use super::line::{Line, is_separator};
use super::mark::Number;

const ARROWS: [&str; 3] = ["->", "=>", "→"];
const ANSWER_WORDS: [&str; 7] = ["answer", "ans", "expect", "expected", "output", "out", "result"];
/// Korean joins words up, as in `예제출력`, so these may end a longer one.
const ANSWER_ENDINGS: [&str; 7] = ["답", "출력", "결과", "출력값", "결과값", "결괏값", "기댓값"];

/// A number that ends its line, after a label that ends in `:`, `=` or an arrow.
pub(super) struct Labelled {
    pub(super) number: Number,
    pub(super) is_an_answer: bool,
}

impl Labelled {
    pub(super) fn find(line: &Line) -> Option<Self> {
        let end = line.end().span.end;
        let before = line.code()[..end].trim_end_matches(|c: char| c.is_ascii_digit());
        let before = before.strip_suffix('-').unwrap_or(before);
        let number = line.mark(before.len()..end).into_number()?;
        let label = before.trim_end_matches(is_separator);

        let is_a_time = before
            .strip_suffix(':')
            .is_some_and(|hour| hour.ends_with(|c: char| c.is_ascii_digit()));
        let has_an_arrow = ARROWS.iter().any(|arrow| label.ends_with(arrow));
        let is_labelled = has_an_arrow || label.ends_with([':', '=']) && !is_a_time;
        let mut words = label.split(|c: char| !c.is_alphabetic() && c != '_');
        is_labelled
            .then(|| Self { number, is_an_answer: has_an_arrow || words.any(names_an_answer) })
    }
}

/// Whether a word says that an answer follows. `expected_output` does, and `result_count` does not.
fn names_an_answer(word: &str) -> bool {
    word.trim_matches('_').split('_').all(|part| {
        ANSWER_WORDS.iter().any(|known| part.eq_ignore_ascii_case(known))
            || ANSWER_ENDINGS.iter().any(|ending| part.ends_with(ending))
    })
}

/// Where the rest of the line starts, for each way in which a title such as `[Example 2]` or
/// `Input:` could end.
pub(super) fn title_ends(line: &Line) -> impl Iterator<Item = usize> {
    // Each end costs an attempt to read a game, so a long line of prose is not searched all through.
    const LONGEST_TITLE: usize = 100;
    let bytes = line.code().bytes().take(LONGEST_TITLE).enumerate();
    bytes.filter(|(_, byte)| b"]):=>.".contains(byte)).map(|(at, _)| at + 1)
}
