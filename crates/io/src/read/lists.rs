//! The zero-based list form: a board and pieces as Python lists, amid code that is never run.

mod brackets;

use super::draft::{self, Base, Draft};
use super::line::Line;
use super::mark::{Mark, Number};
use super::source::{SIZE_LIMIT, too_large};
use super::unread::Unread;
use super::{Entry, Result};
use crate::{Diagnostic, Severity};
use brackets::{Brackets, List};

/// Reads the lines between other games, in case they hold the input's one game in list form.
#[derive(Default)]
pub(super) struct ListScanner {
    brackets: Brackets,
    /// The bytes since the outermost bracket opened.
    open_bytes: usize,
    board: Option<List>,
    has_game: bool,
    /// The least indented `k = …`: the likeliest to be data rather than a variable.
    k: Option<(usize, Number)>,
    /// The first list after the pieces.
    unread: Option<Mark>,
}

impl ListScanner {
    /// Whether the next line continues a list.
    #[inline]
    pub(super) fn is_open(&self) -> bool {
        self.brackets.outermost.is_some()
    }

    /// Reads a line. Returns the game if the line completes it.
    pub(super) fn scan(&mut self, line: &Line, unread: &mut Unread) -> Result<Option<Entry>> {
        if let Some(open) = &self.brackets.outermost
            && self.open_bytes + line.length() > SIZE_LIMIT
        {
            return Err(too_large("list").at(open.spot()));
        }
        self.k = self.k.take().into_iter().chain(stated_k(line)).min_by_key(|(indent, _)| *indent);

        let mut pieces = None;
        self.brackets.scan(line, unread).into_iter().for_each(|list| {
            if self.has_game || pieces.is_some() {
                self.unread.get_or_insert(list.open);
            } else if self.board.is_some() {
                pieces = Some(list);
            } else {
                self.board = Some(list);
            }
        });
        self.open_bytes = if self.is_open() { self.open_bytes + line.length() + 1 } else { 0 };

        let Some((pieces, board)) = pieces.and_then(|pieces| Some((pieces, self.board.take()?)))
        else {
            return Ok(None);
        };
        self.has_game = true;
        game(&board, &pieces).map(Some)
    }

    /// Adds the warnings that had to wait for the lines after the lists.
    #[inline]
    pub(super) fn annotate(&mut self, entry: &mut Entry) {
        if !entry.remarks.is_from_lists() {
            return;
        }
        let count = entry.setup.starts().len();
        let miscount = self.k.take().filter(|(_, k)| k.value != count as i64).map(|(_, k)| {
            k.error(format!("k is {}, but the list has {count} pieces", k.shown()))
                .hint("all the pieces are played")
        });
        let unread = self.unread.take().map(|open| {
            open.error("this list and any after it are not read")
                .hint("the first two lists are the game")
        });
        let warnings = miscount.into_iter().chain(unread);
        entry
            .remarks
            .details()
            .notes
            .extend(warnings.map(|note| note.with_severity(Severity::Warning)));
    }

    /// At the end of the input, refuses half a game. Where there were other games, a lone list
    /// that is no board is just part of the code around them.
    pub(super) fn finish(&mut self, has_other_games: bool) -> Result<()> {
        let near_miss = self.brackets.near_miss.take();
        if let Some(open) = self.brackets.outermost.take().filter(|_| !self.has_game) {
            return Err(open.error("this list is never closed"));
        }
        match self.board.take() {
            Some(list) if !has_other_games || board(&list).is_ok() => Err(near_miss
                .unwrap_or_else(|| {
                    list.open
                        .error("this is the only list of lists, and a game needs two")
                        .hint("give the board, then the pieces as [[row, column, direction], ...]")
                })),
            _ => near_miss.filter(|_| !has_other_games).map_or(Ok(()), Err),
        }
    }
}

/// The indentation and the number of a line `k = 4`.
fn stated_k(line: &Line) -> Option<(usize, Number)> {
    let code = line.code();
    let statement = code.split([';', ',']).next()?.trim_end();
    let (name, value) = statement.split_once('=')?;
    let number =
        line.mark(statement.len() - value.trim_start().len()..statement.len()).into_number()?;
    name.trim().eq_ignore_ascii_case("k").then(|| (code.len() - code.trim_start().len(), number))
}

fn board(list: &List) -> Result<Draft> {
    let size = draft::listed_size(list.length, &list.open)?;
    let mut draft = Draft::new(Base::Zero, size, list.open.clone());
    list.rows.iter().try_for_each(|row| draft.row(&row.numbers, &row.close))?;
    Ok(draft)
}

fn game(first: &List, pieces: &List) -> Result<Entry> {
    let hint = |error: Diagnostic| error.hint("the first list of lists is read as the board");
    let mut draft = board(first).map_err(hint)?;
    draft::listed_count(pieces.length, &pieces.open)?;
    pieces.rows.iter().try_for_each(|row| draft.numbered_piece(&row.numbers, &row.close))?;
    let mut entry = draft.finish(&pieces.open)?;
    let note = pieces
        .open
        .error("read as the zero-based list form")
        .label("rows and columns count from 0; directions are 0 right, 1 left, 2 up, 3 down");
    let details = entry.remarks.details();
    details.notes.push(note.with_severity(Severity::Note));
    details.from_lists = true;
    Ok(entry)
}
