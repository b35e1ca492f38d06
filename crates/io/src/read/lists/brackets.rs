//! Finds the top-level lists of integer lists in Python source, a line at a time.

use newgame_core::{MAX_PIECES, MAX_SIZE};

use super::super::line::Line;
use super::super::mark::{Mark, Number, whole_number};
use super::super::unread::{self, Unread};
use crate::Diagnostic;
use crate::diagnostic::facts::{Label, Message};

/// Rows and numbers past this many are counted but not kept: no game has so many.
const MOST_KEPT: usize = 16;
const _: () = assert!(
    MOST_KEPT > MAX_SIZE as usize && MOST_KEPT > MAX_PIECES,
    "a list must keep a whole game, and one number more to point at"
);

/// A list of non-empty lists of integers.
pub(super) struct List {
    pub(super) open: Mark,
    pub(super) rows: Vec<Row>,
    pub(super) length: usize,
    /// What its numbers add to the score of [`Unread`], should it turn out to be no part of a game.
    pub(super) points: isize,
    /// How many warnings [`Unread`] had given when this list opened. If a board and its pieces
    /// differ in that, a damaged list may stand between them.
    pub(super) warnings_before: usize,
}

pub(super) struct Row {
    pub(super) numbers: Vec<Number>,
    pub(super) close: Mark,
}

/// A list that has been well formed so far.
struct Candidate {
    list: List,
    numbers: Vec<Number>,
    comma_due: bool,
}

#[derive(Default)]
pub(crate) struct Brackets {
    depth: usize,
    /// The outermost bracket that is open.
    pub(super) outermost: Option<Mark>,
    candidate: Option<Candidate>,
    /// The quotes that will close the string that is open.
    string_end: Option<&'static str>,
    /// The error for the last list that began like a board or pieces, and then broke off. It is
    /// reported if no game is found.
    pub(super) near_miss: Option<Diagnostic>,
    /// Whether a list has broken off for want of a comma.
    pub(super) lacks_a_comma: bool,
}

impl Brackets {
    /// Reads a line, and returns the lists that close in it. The rest of the line goes to `unread`.
    pub(super) fn scan(&mut self, line: &Line, unread: &mut Unread) -> Vec<List> {
        let (code, mut at, mut lists) = (line.code(), 0, Vec::new());
        let is_a_title = !self.is_open()
            && code
                .trim_start()
                .strip_prefix('[')
                .is_some_and(|it| it.starts_with(char::is_alphabetic));
        while at < code.len() {
            let rest = &code[at..];
            if let Some(quotes) = self.string_end {
                let length = rest.find(quotes).map(|end| end + quotes.len());
                let string = line.mark(at..at + length.unwrap_or(rest.len()));
                unread.read(&string);
                (at, self.string_end) =
                    (string.span.end, self.string_end.filter(|_| length.is_none()));
                continue;
            }
            let token = line.mark(at..at + token_length(rest));
            self.string_end = ["\"\"\"", "'''"].into_iter().find(|&quotes| token.text() == quotes);
            at = token.span.end;
            lists.extend(self.take(&token, unread));
            if self.candidate.is_none() {
                unread.read(&token);
            }
        }
        // A list that goes on in the next line ends this one with punctuation. Any other bracket
        // that is left open is part of a heading.
        let code = code.trim_end();
        let may_go_on = code.is_empty() || code.ends_with(['[', ']', ',', '(', '{', '}']);
        if self.candidate.is_none() && (is_a_title || !may_go_on) {
            self.close(unread);
        }
        lists
    }

    /// Whether the next line continues a list.
    #[inline]
    pub(crate) fn is_open(&self) -> bool {
        self.outermost.is_some()
    }

    /// Gives up on the brackets that are open.
    pub(crate) fn close(&mut self, unread: &mut Unread) {
        (self.depth, self.outermost) = (0, None);
        if let Some(Candidate { list, .. }) = self.candidate.take() {
            unread.add(list.points, &list.open);
        }
    }

    /// Takes the next token. Returns the list that it closes, if that is well formed.
    fn take(&mut self, token: &Mark, unread: &mut Unread) -> Option<List> {
        let depth = self.depth;
        match token.text() {
            " " | "\t" | "\\" => return None,
            "[" => self.depth += 1,
            "]" => self.depth = depth.saturating_sub(1),
            _ => {}
        }
        if self.depth == 0 {
            self.outermost = None;
            return self.candidate.take().map(|done| done.list).filter(|list| list.length > 0);
        }
        if depth == 0 {
            self.outermost = Some(token.clone());
            let list = List {
                open: token.clone(),
                rows: Vec::new(),
                length: 0,
                points: 0,
                warnings_before: unread.warnings,
            };
            self.candidate = Some(Candidate { list, numbers: Vec::new(), comma_due: false });
        } else if let Some(broken) = self.candidate.take_if(|list| !list.extend(token, depth)) {
            self.note_break(&broken, token, depth, unread);
        }
        None
    }

    fn note_break(&mut self, broken: &Candidate, token: &Mark, depth: usize, unread: &mut Unread) {
        let has_begun = broken.list.length > 0 || !broken.numbers.is_empty();
        if has_begun && (depth == 2 || token.text() == "[") {
            let expected =
                if broken.comma_due { Label::CommaOrBracket } else { Label::WholeNumber };
            let error = token.error(Message::BrokenList(token.shown())).label(expected);
            // `[[0] * n]` is good Python, but a missing comma, as in `[[0 1]]`, is a typo and gets
            // a warning.
            if broken.comma_due && (token.text() == "[" || whole_number(token.text()).is_some()) {
                unread.warn_of_stretch(error.clone());
                self.lacks_a_comma = true;
            }
            self.near_miss = Some(error);
        }
        unread.add(broken.list.points, &broken.list.open);
    }
}

impl Candidate {
    /// Takes a token that stands `depth` brackets deep. Returns whether the list is still good.
    fn extend(&mut self, token: &Mark, depth: usize) -> bool {
        let was_due = std::mem::replace(&mut self.comma_due, true);
        match (token.text(), depth, was_due, token.clone().into_number()) {
            (",", _, true, _) | ("[", 1, false, _) => self.comma_due = false,
            ("]", 2, _, _) if !self.numbers.is_empty() => {
                let row = Row { numbers: std::mem::take(&mut self.numbers), close: token.clone() };
                self.list.rows.extend((self.list.length < MOST_KEPT).then_some(row));
                self.list.length += 1;
            }
            (_, 2, false, Some(number)) => {
                self.list.points += unread::points(number.value);
                self.numbers.extend((self.numbers.len() < MOST_KEPT).then_some(number));
            }
            _ => {
                self.comma_due = was_due;
                return false;
            }
        }
        true
    }
}

/// The length of the next token: a word, a number, a string on one line, a triple quote, or any other
/// single character.
fn token_length(rest: &str) -> usize {
    let is_word = |c: char| c.is_alphanumeric() || matches!(c, '_' | '.' | '-' | '+');
    match rest.chars().next() {
        _ if rest.starts_with("\"\"\"") || rest.starts_with("'''") => 3,
        Some(quote @ ('"' | '\'')) => rest[1..].find(quote).map_or(1, |end| end + 2),
        // An apostrophe inside a word opens no string, but `r'''` does.
        Some(first) if is_word(first) => {
            let length = rest.find(|c| !is_word(c)).unwrap_or(rest.len());
            let after = &rest[length..];
            length + usize::from(length > 1 && after.starts_with('\'') && !after.starts_with("'''"))
        }
        first => first.map_or(0, char::len_utf8),
    }
}
