//! What a title may have after it on its line: a game, or an answer.

use newgame_core::MAX_SIZE;

use super::Result;
use super::contest::NUMBERS_OF_A_PIECE;
use super::line::{Number, whole_number};
use super::words::{Words, is_separator};
use crate::diagnostic::facts::{Hint, Message};

/// The numbers in the smallest game: `N K`, one cell and one piece.
pub(super) const SMALLEST_GAME: usize = 3 + NUMBERS_OF_A_PIECE;
/// What ends a title that has a game after it, as in `[Example 2]`, `Input:` or `1.`.
const TITLE_ENDS: [char; 6] = [']', ')', ':', '=', '>', '.'];
const ARROWS: [&str; 3] = ["->", "=>", "→"];
const ANSWER_WORDS: [&str; 7] = ["answer", "ans", "expect", "expected", "output", "out", "result"];
/// Korean joins words up, as in `예제출력`, so these may end a longer one.
const ANSWER_ENDINGS: [&str; 7] = ["답", "출력", "결과", "출력값", "결과값", "결괏값", "기댓값"];

/// Where a game in the contest format starts, if one follows a title on this line.
pub(super) fn contest_game_after(title: &Words) -> Option<usize> {
    let is_an_amount =
        |word: &str| whole_number(word).is_some_and(|it| (1..=MAX_SIZE.into()).contains(&it));
    let are_colours = |word: &str| {
        matches!(whole_number(word), Some(0..=2)) || word.bytes().all(|it| b"012".contains(&it))
    };
    let ends = title.iter().filter_map(|word| word.rfind(TITLE_ENDS).map(|at| &word[..=at]));
    ends.map(|end| title.line.mark_of(end).span.end).find(|&at| {
        let rest = Words { line: title.line.clone(), at };
        rest.count_numbers(SMALLEST_GAME) == SMALLEST_GAME
            && rest.iter().take(2).all(is_an_amount)
            && rest.iter().skip(2).take(2).all(are_colours)
    })
}

/// Where a JSON game starts, if one follows a title on this line. A Python dictionary may have a
/// `"board"` too, but it has no `"direction"`, since its pieces are lists.
pub(super) fn json_game_after(title: &Words) -> Option<usize> {
    let brace = title.rest().find('{')?;
    let (before, object) = title.rest().split_at(brace);
    let is_a_game =
        || ["\"board\"", "\"direction\""].iter().all(|it| object.to_ascii_lowercase().contains(it));
    (before.trim_end().ends_with(TITLE_ENDS) && is_a_game()).then_some(title.at + brace)
}

/// The number that ends the line, if it follows an arrow or a label such as `Output:`.
///
/// # Errors
///
/// If a byte that is not text sticks to that number, or to one that is alone on its line.
pub(super) fn labelled_answer(words: &Words) -> Result<Option<Number>> {
    let text = words.rest().trim_matches(is_separator);
    let before =
        text.trim_end_matches(|c: char| c.is_ascii_digit() || c == char::REPLACEMENT_CHARACTER);
    let before = before.strip_suffix('-').unwrap_or(before);
    let (label, value) = (
        before.trim_end_matches(|c| is_separator(c) || c == '*'),
        words.line.mark_of(&text[before.len()..]),
    );

    let is_a_time =
        before.strip_suffix(':').is_some_and(|it| it.ends_with(|c: char| c.is_ascii_digit()));
    let mut label_words = label.split(|c: char| !c.is_alphabetic() && c != '_');
    let is_labelled = ARROWS.iter().any(|arrow| label.ends_with(arrow))
        || label.ends_with([':', '=']) && !is_a_time && label_words.any(names_an_answer);
    // A Korean word in CP949 is two such bytes or more, so `1번` stays a title.
    let is_garbled = value.number().is_none()
        && whole_number(&value.text().replacen(char::REPLACEMENT_CHARACTER, "", 1)).is_some();
    if is_garbled && (is_labelled || label.is_empty()) {
        return Err(value.error(Message::NotText).advise(Hint::SaveAsText));
    }
    Ok(value.number().filter(|_| is_labelled))
}

/// Whether a word says that an answer follows. `expected_output` does, and `result_count` does not.
fn names_an_answer(word: &str) -> bool {
    word.trim_matches('_').split('_').all(|part| {
        ANSWER_WORDS.iter().any(|known| part.eq_ignore_ascii_case(known))
            || ANSWER_ENDINGS.iter().any(|ending| part.ends_with(ending))
    })
}
