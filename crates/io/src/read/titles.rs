//! What a title may hold: an answer or a game after it, and never a game's numbers within it.

use newgame_core::{MAX_SIZE, MIN_PIECES, MIN_SIZE};

use super::Result;
use super::contest::NUMBERS_OF_A_PIECE;
use super::line::{Mark, Number, whole_number};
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
    let ends = title.iter().filter_map(|word| word.rfind(TITLE_ENDS).map(|at| &word[..=at]));
    ends.map(|end| title.line.mark_of(end).span.end).find(|&at| {
        let rest = Words { line: title.line.clone(), at };
        rest.count_numbers(SMALLEST_GAME) == SMALLEST_GAME
            && rest.iter().take(2).all(|amount| is_small(amount) && !amount.starts_with('0'))
            && rest.iter().nth(2).is_some_and(are_colours)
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
    let (label, value) =
        (before.trim_end_matches(is_separator), words.line.mark_of(&text[before.len()..]));

    let is_a_time =
        before.strip_suffix(':').is_some_and(|it| it.ends_with(|c: char| c.is_ascii_digit()));
    let mut label_words = label.split(|c: char| !c.is_alphabetic() && c != '_');
    let is_labelled = ARROWS.iter().any(|arrow| label.ends_with(arrow))
        || label.ends_with([':', '=']) && !is_a_time && label_words.any(names_an_answer);
    // A Korean word in CP949 is two such bytes or more, so `1번` stays a title. A number that
    // overflows is a game that has lost its spaces.
    let garbled = value.text().matches(char::REPLACEMENT_CHARACTER).count();
    let digits = whole_number(&value.text().replace(char::REPLACEMENT_CHARACTER, ""));
    let is_garbled = garbled == 1 && digits.is_some() || garbled > 1 && digits == Some(i64::MAX);
    if is_garbled && (is_labelled || label.is_empty()) {
        return Err(value.error(Message::NotText).advise(Hint::SaveAsText));
    }
    Ok(value.number().filter(|_| is_labelled))
}

/// Refuses a row whose gaps are bytes that are not text, such as the no-break space of Windows-1252.
pub(super) fn check_gaps(words: &Words) -> Result<()> {
    let parts = || words.rest().split(char::REPLACEMENT_CHARACTER).filter(|part| !part.is_empty());
    let is_digit = |c: char| c.is_ascii_digit();
    let mut gaps = parts().zip(parts().skip(1)).filter(|(before, after)| {
        before.trim_end_matches(',').ends_with(is_digit) && after.starts_with(is_digit)
    });
    let Some((before, _)) = gaps.next().filter(|_| gaps.count() + 2 >= MIN_SIZE.into()) else {
        return Ok(());
    };
    let at = words.line.mark_of(before).span.end;
    Err(words.line.mark(at..at + 1).error(Message::NotText).advise(Hint::SaveAsText))
}

/// Whether a word says that an answer follows. `expected_output` does, and `result_count` does not.
fn names_an_answer(word: &str) -> bool {
    word.trim_matches('_').split('_').all(|part| {
        ANSWER_WORDS.iter().any(|known| part.eq_ignore_ascii_case(known))
            || ANSWER_ENDINGS.iter().any(|ending| part.ends_with(ending))
    })
}

fn are_colours(word: &str) -> bool {
    matches!(whole_number(word), Some(0..=2)) || word.bytes().all(|digit| b"012".contains(&digit))
}

/// Whether a game could have this word: a number up to 12, or a row such as `0120`.
fn is_small(word: &str) -> bool {
    whole_number(word)
        .is_some_and(|value| (0..=MAX_SIZE.into()).contains(&value) || are_colours(word))
}

/// Refuses titles and code that hold a game's numbers, as a game quoted with `>` does.
///
/// It counts threes of small numbers, over lines that each have some. Two are the smallest game.
/// With commas they may be code, such as `WHITE, RED, BLUE = 0, 1, 2`, so it then takes four: the
/// contest's fewest pieces.
#[derive(Default)]
pub(super) struct StrayNumbers {
    /// The small numbers in a row so far, and whether a comma has stood between them.
    run: Vec<Mark>,
    has_commas: bool,
    /// The first number of the first three.
    first: Option<Mark>,
    /// A three without commas counts twice.
    threes: usize,
    line_has_a_three: bool,
    line_has_a_word: bool,
}

impl StrayNumbers {
    pub(super) fn add(&mut self, token: &Mark) {
        match token.text() {
            "," => self.has_commas = true,
            word if is_small(word) => {
                self.has_commas &= !self.run.is_empty();
                self.run.push(token.clone());
                if self.run.len() == NUMBERS_OF_A_PIECE {
                    self.threes += if self.has_commas { 1 } else { 2 };
                    self.first = self.first.take().or(self.run.drain(..).next());
                    self.line_has_a_three = true;
                }
            }
            // A sign such as `>` or `|` may quote a game, or draw a table round it.
            sign if !sign
                .contains(|c: char| c.is_alphanumeric() || "[](){}:=\u{FFFD}".contains(c)) => {}
            word => {
                self.run.clear();
                self.line_has_a_word |= word.contains(char::is_alphabetic);
            }
        }
    }

    pub(super) fn end_line(&mut self) {
        if self.line_has_a_word && !self.line_has_a_three && self.threes < MIN_PIECES {
            (self.threes, self.first) = (0, None);
        }
        (self.line_has_a_three, self.line_has_a_word) = (false, false);
    }

    pub(super) fn check(&self) -> Result<()> {
        match self.first.as_ref().filter(|_| self.threes >= MIN_PIECES) {
            Some(first) => Err(first.error(Message::StrayNumbers).advise(Hint::MendOrCommentOut)),
            None => Ok(()),
        }
    }
}
