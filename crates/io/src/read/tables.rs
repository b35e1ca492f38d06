//! Finds the tables in Python source, a token at a time. A table is a list of lists of whole
//! numbers, at any depth, and a tuple may stand for either kind of list.

use newgame_core::{MAX_SIZE, MIN_SIZE};

use super::comments::starts_with_triple_quotes;
use super::line::{Mark, Number};
use crate::diagnostic::facts::Things;

/// A list, whole or so far: a row of numbers, or a table of rows.
pub(super) struct List<T> {
    pub(super) open: Mark,
    pub(super) items: Vec<T>,
    /// Its closing bracket, or the token that has broken it off.
    pub(super) end: Mark,
    pub(super) flaw: Option<Flaw>,
    is_comma_due: bool,
}

pub(super) type Table = List<List<Number>>;

/// Why a table is not one that is written out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Flaw {
    CommaMissing,
    /// Here `end` is the bracket that is left open.
    Unclosed,
    Computed,
}

impl<T> List<T> {
    fn new(open: &Mark) -> Self {
        Self {
            open: open.clone(),
            items: Vec::new(),
            end: open.clone(),
            flaw: None,
            is_comma_due: false,
        }
    }

    fn push(&mut self, item: T) {
        self.items.push(item);
        self.is_comma_due = true;
    }

    fn closes_with(&self, token: &str) -> bool {
        matches!((self.open.text(), token), ("[", "]") | ("(", ")")) && !self.items.is_empty()
    }
}

impl Table {
    /// Whether this could be a board's rows, or pieces. Most of its rows must look like those, so a
    /// table with a typo is still taken for what it is, and gets the error for that typo.
    pub(super) fn could_be(&self, things: Things) -> bool {
        let length = self.items.len();
        let fits = |row: &&List<Number>| {
            let (cells, most) = (&row.items, i64::from(MAX_SIZE));
            match things {
                Things::Rows => {
                    (cells.len() == length || cells.len() >= MIN_SIZE.into())
                        && cells.iter().all(|cell| (0..=2).contains(&cell.value))
                }
                Things::Pieces => {
                    let limits = cells.iter().zip([most, most, 4]);
                    cells.len() == 3
                        && limits.into_iter().all(|(it, most)| (0..=most).contains(&it.value))
                }
            }
        };
        2 * self.items.iter().filter(fits).count() > length
    }

    pub(super) fn has_tuples(&self) -> bool {
        self.open.text() == "(" || self.items.iter().any(|row| row.open.text() == "(")
    }
}

/// The two innermost lists that are open, for as long as they may be a table and its row.
#[derive(Default)]
pub(super) struct Tables {
    table: Option<Table>,
    row: Option<List<Number>>,
}

impl Tables {
    pub(super) fn open(&self) -> Option<&Mark> {
        self.table.as_ref().map(|table| &table.open).or(self.row.as_ref().map(|row| &row.open))
    }

    /// Whether a line of just numbers goes on with a list. A bracket on a line of its own is as
    /// likely a fence round a game.
    pub(super) fn goes_on_with(&self, numbers: &str) -> bool {
        self.row.as_ref().is_some_and(|row| {
            let is_a_fence = row.open.line.text().trim().len() == 1;
            let has_commas =
                numbers.trim_end().strip_suffix(',').is_some_and(|it| !it.ends_with(','))
                    || numbers.contains(',') && !is_a_fence;
            row.is_comma_due || !row.items.is_empty() || has_commas
        })
    }

    /// Takes the next token, and returns the table that it closes or breaks off.
    pub(super) fn take(&mut self, token: &Mark) -> Option<Table> {
        let (text, number) = (token.text(), token.number());
        let is_an_opening = matches!(text, "[" | "(");
        let is_comma_due = match (&mut self.table, &mut self.row) {
            (_, Some(row)) => &mut row.is_comma_due,
            (Some(table), None) => &mut table.is_comma_due,
            (None, None) => &mut false,
        };
        if *is_comma_due && text == "," {
            *is_comma_due = false;
            return None;
        }
        let lacks_a_comma = *is_comma_due && (is_an_opening || number.is_some());
        match (&mut self.table, &mut self.row, number) {
            _ if lacks_a_comma => return self.break_off(Flaw::CommaMissing, token),
            (_, Some(row), Some(number)) => row.push(number),
            (table, Some(row), _) if row.closes_with(text) => {
                let row = List { end: token.clone(), ..self.row.take()? };
                table.as_mut()?.push(row);
            }
            (Some(table), None, _) if table.closes_with(text) => {
                let flaw = is_an_operand(&table.open, token).then_some(Flaw::Computed);
                return Some(Table { end: token.clone(), flaw, ..self.table.take()? });
            }
            (_, None, _) if is_an_opening => self.row = Some(List::new(token)),
            // What was taken for a row is a table, and any list round it is only nesting.
            (_, Some(row), _) if is_an_opening && row.items.is_empty() => {
                let table = Table::new(&std::mem::replace(row, List::new(token)).open);
                let outer = self.table.replace(table).filter(|outer| !outer.items.is_empty());
                return outer.map(|outer| Table {
                    end: token.clone(),
                    flaw: Some(Flaw::Computed),
                    ..outer
                });
            }
            (None, None, _) => {}
            _ => {
                let starts_a_statement =
                    token.line.text()[..token.span.start].trim_end().is_empty()
                        && text.starts_with(char::is_alphabetic)
                        && text != "for";
                let flaw = if is_an_opening || starts_a_statement {
                    Flaw::Unclosed
                } else {
                    Flaw::Computed
                };
                return self.break_off(flaw, token);
            }
        }
        None
    }

    /// Gives up the lists that are open. A bracket that has broken them opens the next.
    pub(super) fn break_off(&mut self, flaw: Flaw, token: &Mark) -> Option<Table> {
        let next = matches!(token.text(), "[" | "(").then(|| List::new(token));
        let (row, mut table) = (std::mem::replace(&mut self.row, next), self.table.take()?);
        let innermost = row.as_ref().map_or(&table.open, |row| &row.open);
        (table.end, table.flaw) =
            (if flaw == Flaw::Unclosed { innermost } else { token }.clone(), Some(flaw));
        table.items.extend(row.filter(|row| !row.items.is_empty()));
        Some(table).filter(|table| !table.items.is_empty())
    }

    /// Gives up the lists that are open, because a game starts or the input ends.
    pub(super) fn close(&mut self) -> Option<Table> {
        let nothing = self.open()?.line.mark(0..0);
        self.break_off(Flaw::Unclosed, &nothing)
    }
}

/// Whether a table is only a part of a value, as in `[[0, 0]] * 4`, `… + [[0, 0]]` or `[[0, 0]][1:]`.
fn is_an_operand(open: &Mark, close: &Mark) -> bool {
    let before = open.line.text()[..open.span.start].trim_end();
    let after = close.line.text()[close.span.end..].trim_start();
    let operand = after.strip_prefix(['*', '+']).map(str::trim_start);
    before.ends_with(" +")
        || before.ends_with(" in")
        || operand.is_some_and(|it| it.starts_with(|c: char| c.is_alphanumeric() || c == '['))
        || after.strip_prefix('[').is_some_and(|index| !index.trim_start().starts_with(['[', '(']))
}

/// Splits text into words, numbers, triple quotes and single signs. A date such as `2024-1-2` and
/// `it's` are each one word.
pub(super) fn tokens(text: &str) -> impl Iterator<Item = &str> {
    let is_in_a_word = |c: char| c.is_alphanumeric() || matches!(c, '_' | '.' | '-' | '+');
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches([' ', '\t', '\\']);
        let first = rest.chars().next()?;
        let length = match rest.find(|c| !is_in_a_word(c)).unwrap_or(rest.len()) {
            0 if starts_with_triple_quotes(rest) => 3,
            0 => first.len_utf8(),
            length if first.is_alphabetic() && rest[length..].starts_with("'s ") => length + 2,
            length => length,
        };
        let token;
        (token, rest) = rest.split_at(length);
        Some(token)
    })
}
