//! Finds the top-level lists of integer lists in Python source, a line at a time. A tuple may stand
//! for either kind of list.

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
    pub(super) has_tuples: bool,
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
    /// The bracket of the row that is being read.
    row_open: Option<Mark>,
    numbers: Vec<Number>,
    comma_due: bool,
}

/// What a token does to a [`Candidate`].
enum Effect {
    Continues,
    Closes,
    Breaks,
}

#[derive(Default)]
pub(crate) struct Brackets {
    /// How many square brackets are open.
    depth: usize,
    /// Whether the last token was `=`. Only there does `(` open a tuple of rows, and not a call.
    is_after_equals: bool,
    /// The outermost bracket that is open.
    pub(super) outermost: Option<Mark>,
    candidate: Option<Candidate>,
    /// The quotes that will close the string that is open.
    string_end: Option<&'static str>,
    /// The error for the last list that began like a board or pieces, and then broke off. It is
    /// reported if no game is found.
    pub(super) near_miss: Option<Diagnostic>,
    /// Whether a list has broken off for want of a comma or a bracket.
    pub(super) has_a_typo: bool,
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
        let text = token.text();
        match text {
            " " | "\t" | "\\" => return None,
            "[" => self.depth += 1,
            "]" => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
        let is_after_equals = std::mem::replace(&mut self.is_after_equals, text == "=");
        if self.outermost.is_none() {
            if text == "[" || text == "(" && is_after_equals {
                self.outermost = Some(token.clone());
                self.candidate = Some(Candidate::new(token, unread));
            }
            return None;
        }
        match self.candidate.as_mut().map(|candidate| candidate.extend(token)) {
            Some(Effect::Continues) => return None,
            Some(Effect::Closes) => {
                self.outermost = None;
                return self.candidate.take().map(|done| done.list).filter(|list| list.length > 0);
            }
            Some(Effect::Breaks) => self.give_up(token, unread),
            None => {}
        }
        if self.depth == 0 && self.candidate.is_none() {
            self.outermost = None;
        }
        None
    }

    /// Drops the candidate that this token has broken, and notes the error if it was nearly a list.
    fn give_up(&mut self, token: &Mark, unread: &mut Unread) {
        let Some(Candidate { list, row_open, numbers, comma_due }) = self.candidate.take() else {
            return;
        };
        let text = token.text();
        if list.length == 0 && numbers.is_empty() {
            if list.open.text() == "(" {
                // It was no tuple of rows, but may hold lists, as `([[0]], [[0, 0, 0]])` does.
                (self.depth, self.outermost) = (0, None);
                for inner in row_open.iter().chain([token]) {
                    self.take(inner, unread);
                }
            }
            return;
        }
        let starts_its_line = token.line.code().trim_start().as_ptr() == text.as_ptr();
        let is_a_bracket = matches!(text, "[" | "(");
        let is_a_statement =
            starts_its_line && text.starts_with(char::is_alphabetic) && text != "for";
        let expected = if comma_due { Label::CommaOrBracket } else { Label::WholeNumber };
        let broken = || token.error(Message::BrokenList(token.shown())).label(expected);
        // `[[0] * n]` is good Python, but `[[0 1]]` is a typo, and gets a warning.
        if comma_due && (is_a_bracket || whole_number(text).is_some()) {
            unread.warn_of_stretch(broken());
            (self.near_miss, self.has_a_typo) = (Some(broken()), true);
        } else if is_a_statement && (comma_due || row_open.is_none()) {
            let open = row_open.as_ref().unwrap_or(&list.open);
            (self.near_miss, self.has_a_typo) = (Some(open.error(Message::UnclosedList)), true);
            self.depth = 0;
        } else if let Some(open) = &row_open {
            self.near_miss =
                Some(if is_a_bracket { open.error(Message::UnclosedList) } else { broken() });
        }
        unread.add(list.points, &list.open);
    }
}

impl Candidate {
    fn new(open: &Mark, unread: &Unread) -> Self {
        let list = List {
            open: open.clone(),
            rows: Vec::new(),
            length: 0,
            has_tuples: open.text() == "(",
            points: 0,
            warnings_before: unread.warnings,
        };
        Self { list, row_open: None, numbers: Vec::new(), comma_due: false }
    }

    fn extend(&mut self, token: &Mark) -> Effect {
        let open = self.row_open.as_ref().unwrap_or(&self.list.open);
        let is_the_close = matches!((open.text(), token.text()), ("[", "]") | ("(", ")"));
        match (token.text(), self.row_open.is_some(), self.comma_due) {
            (",", _, true) => self.comma_due = false,
            (bracket @ ("[" | "("), false, false) => {
                self.list.has_tuples |= bracket == "(";
                self.row_open = Some(token.clone());
            }
            (_, false, _) if is_the_close => return Effect::Closes,
            (_, true, _) if is_the_close && !self.numbers.is_empty() => {
                let row = Row { numbers: std::mem::take(&mut self.numbers), close: token.clone() };
                self.list.rows.extend((self.list.length < MOST_KEPT).then_some(row));
                self.list.length += 1;
                (self.row_open, self.comma_due) = (None, true);
            }
            (_, true, false) if let Some(number) = token.clone().into_number() => {
                self.list.points += unread::points(number.value);
                self.numbers.extend((self.numbers.len() < MOST_KEPT).then_some(number));
                self.comma_due = true;
            }
            _ => return Effect::Breaks,
        }
        Effect::Continues
    }
}

/// The length of the next token: a word, a number, a string on one line, a triple quote, or any
/// other single character.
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
