//! The small edits that are tried on a source, each within one line. Many will not compile.

use std::ops::Range;

use super::tokens::{Token, Tokenizer};
use crate::source::ProgrammingLanguage;

/// Each of a group may take the place of another.
const SWAPS: [&str; 10] = [
    "< <= > >= == !=",
    "+ -",
    "++ --",
    "= += -=",
    "^= |=",
    "&& ||",
    "and or",
    "break continue",
    "True False",
    "true false",
];
/// The same for functions, whose names a variable may have too.
const CALL_SWAPS: [&str; 2] = ["min max", "any all"];
/// The words that are no variable, beside those of `SWAPS` and those that are called.
const KEYWORDS: &str = "_ None as auto bool case char cin class const cout def default del do elif else \
    endl for from global if import in int is lambda long nonlocal not pass raise return self signed size_t \
    static std struct this unsigned void while";
/// A variable is replaced by each of this many others, the nearest before it or in its line.
const NEIGHBOURS: usize = 8;

/// Some bytes of a line, and what to put in their place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    /// The line, counted from 1.
    pub line: usize,
    /// It is 0 for a changed sign or number, or a statement left out. For a replaced variable, it
    /// grows with the distance to the other.
    pub boldness: usize,
    pub(crate) bytes: Range<usize>,
    pub(crate) new: String,
}

impl Edit {
    /// The whole source, edited.
    pub fn applied_to(&self, code: &str) -> String {
        [&code[..self.bytes.start], &self.new, &code[self.bytes.end..]].concat()
    }
}

/// Every edit of a source, always in the same order.
pub fn edits(code: &str, language: ProgrammingLanguage) -> Vec<Edit> {
    let tokens = &Tokenizer::of(language).tokens(code);
    let is_python = language == ProgrammingLanguage::Python;
    let lines = tokens.chunk_by(|one, other| one.line == other.line);
    let mut edits: Vec<_> = lines.filter_map(|line| left_out(line, is_python)).collect();
    for (at, token) in tokens.iter().enumerate() {
        let is_called = tokens.get(at + 1).is_some_and(|next| next.text == "(");
        let edit = |new| Edit { line: token.line, boldness: 0, bytes: token.bytes(), new };
        edits.extend(replacements(token.text, is_called).into_iter().map(edit));
    }
    edits.extend(negations(tokens, is_python));
    edits.extend(other_variables(tokens));
    edits
}

fn left_out(line: &[Token<'_>], is_python: bool) -> Option<Edit> {
    let (first, last) = (line.first()?, line.last()?);
    let is_whole = if is_python { ![":", ","].contains(&last.text) } else { last.text == ";" };
    let new = if is_python { "pass" } else { ";" }.to_owned();
    is_whole.then(|| Edit { line: first.line, boldness: 0, bytes: first.start..last.end(), new })
}

fn replacements(token: &str, is_called: bool) -> Vec<String> {
    if let Ok(number) = token.parse::<u32>() {
        let near = [number.checked_add(1), number.checked_sub(1)];
        return near.into_iter().flatten().map(|it| it.to_string()).collect();
    }
    let mut groups = SWAPS.into_iter().chain(CALL_SWAPS.into_iter().filter(|_| is_called));
    let group = groups.find(|group| group.split(' ').any(|it| it == token));
    let others = group.into_iter().flat_map(|group| group.split(' ')).filter(|&it| it != token);
    others.chain(["!", "not"].contains(&token).then_some("")).map(str::to_owned).collect()
}

/// A `not` before each part of a condition.
fn negations<'a>(tokens: &'a [Token<'a>], is_python: bool) -> impl Iterator<Item = Edit> {
    tokens.windows(3).filter_map(move |it| {
        let starts_a_part = ["and", "or", "&&", "||"].contains(&it[1].text)
            || ["if", "elif", "while"].contains(&it[usize::from(is_python)].text);
        let new = format!("{}{}", if is_python { "not " } else { "!" }, it[2].text);
        starts_a_part.then(|| Edit { line: it[2].line, boldness: 0, bytes: it[2].bytes(), new })
    })
}

/// A variable, or two that go together, as in `board[r][c]` and `is_inside(r, c)`.
struct Use<'a> {
    /// The index of its first token.
    at: usize,
    names: Vec<Token<'a>>,
    role: Role,
}

/// How a variable is used. Only one that is used alike can take its place.
#[derive(Clone, Copy, Default, PartialEq)]
struct Role {
    is_a_field: bool,
    subscripts: usize,
    has_a_field: bool,
}

fn uses<'a>(tokens: &[Token<'a>]) -> Vec<Use<'a>> {
    let text = |at: usize| tokens.get(at).map_or("", |token| token.text);
    let role = |at: usize| {
        let is_reserved = |words: &str| words.split_whitespace().any(|it| it == text(at));
        let is_a_variable = tokens.get(at)?.is_a_word()
            && !["(", "::"].contains(&text(at + 1))
            && !SWAPS.into_iter().chain([KEYWORDS]).any(is_reserved);
        let is_a_dot = |at: usize| [".", "->"].contains(&text(at));
        let (mut next, mut depth, mut subscripts) = (at + 1, 0, 0);
        while is_a_variable && next < tokens.len() && (depth > 0 || text(next) == "[") {
            subscripts += usize::from(depth == 0);
            depth += i32::from(text(next) == "[") - i32::from(text(next) == "]");
            next += 1;
        }
        let is_a_field = is_a_dot(at.checked_sub(1)?);
        // `cells[r][c].append(…)` uses a container as `cells[r][c] += …` does.
        let has_a_field = is_a_dot(next) && (subscripts == 0 || text(next + 2) != "(");
        is_a_variable.then_some(Role { is_a_field, subscripts, has_a_field })
    };
    let mut uses = Vec::new();
    for (at, own) in (0..tokens.len()).filter_map(|at| Some((at, role(at)?))) {
        uses.push(Use { at, names: vec![tokens[at]], role: own });
        let second = match (text(at + 1), text(at + 2)) {
            (",", _) => at + 2,
            ("]", "[") => at + 3,
            _ => continue,
        };
        if own == Role::default()
            && role(second) == Some(own)
            && tokens[second].line == tokens[at].line
        {
            uses.push(Use { at, names: vec![tokens[at], tokens[second]], role: own });
        }
    }
    uses
}

fn other_variables(tokens: &[Token<'_>]) -> Vec<Edit> {
    let (uses, mut edits) = (uses(tokens), Vec::new());
    let texts = |it: &Use<'_>| it.names.iter().map(|name| name.text.to_owned()).collect::<Vec<_>>();
    for own in &uses {
        let is_alike = |it: &&Use<'_>| it.role == own.role && it.names.len() == own.names.len();
        let mut others: Vec<_> = uses.iter().filter(is_alike).collect();
        others.sort_by_key(|other| {
            (other.names[0].line > own.names[0].line, other.at.abs_diff(own.at))
        });
        let swapped = texts(own).into_iter().rev().collect();
        let mut tried = vec![texts(own)];
        for names in [swapped].into_iter().chain(others.into_iter().map(texts)) {
            if tried.len() <= NEIGHBOURS && !tried.contains(&names) {
                let (first, last) = (own.names[0], own.names[own.names.len() - 1]);
                let new = names.join(if tokens[own.at + 1].text == "," { ", " } else { "][" });
                let bytes = first.start..last.end();
                edits.push(Edit { line: first.line, boldness: tried.len(), bytes, new });
                tried.push(names);
            }
        }
    }
    edits
}
