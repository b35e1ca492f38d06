//! Reads the list form: a board and its pieces as Python lists that count from zero.
//!
//! `brackets` finds the lists amid the code, which is never run. This file pairs them up into games.

mod brackets;

use std::collections::VecDeque;

use newgame_core::MIN_SIZE;

use super::draft::{self, Base, Draft};
use super::line::Line;
use super::lines::SIZE_LIMIT;
use super::mark::Number;
use super::unread::Unread;
use super::{Entry, Result};
use crate::diagnostic::facts::{Hint, Label, Message, Oversized, Things};
use crate::{Diagnostic, Severity};
use brackets::{Brackets, List};

/// Reads the lines between other games, and pairs up the lists in them.
#[derive(Default)]
pub(super) struct ListScanner {
    pub(super) brackets: Brackets,
    /// The games that the last line has completed.
    pub(super) games: VecDeque<Entry>,
    /// The bytes since the outermost bracket opened.
    open_bytes: usize,
    /// The last list, taken to be a board until the next list shows whether the two are a game.
    board: Option<List>,
    has_game: bool,
    /// A line `k = …` that no game has been compared with yet, and its indentation. Of several, the
    /// least indented is kept, as one inside a function is more likely a variable of the code.
    k: Option<(usize, Number)>,
    /// The last game's number of pieces, until a line `k = …` has been compared with it.
    unclaimed_count: Option<i64>,
}

impl ListScanner {
    pub(super) fn scan(&mut self, line: &Line, unread: &mut Unread) -> Result<()> {
        if let Some(open) = &self.brackets.outermost
            && self.open_bytes + line.text().len() > SIZE_LIMIT
        {
            return Err(open.error(Message::TooLarge(Oversized::List)));
        }
        match stated_k(line) {
            Some((_, k)) if self.unclaimed_count == Some(k.value) => self.unclaimed_count = None,
            k => self.k = self.k.take().into_iter().chain(k).min_by_key(|(indent, _)| *indent),
        }
        let lists = self.brackets.scan(line, unread);
        self.open_bytes =
            if self.brackets.is_open() { self.open_bytes + line.text().len() + 1 } else { 0 };
        lists.into_iter().try_for_each(|list| self.pair(list, unread))
    }

    /// Takes the next list. The first two must make a game, or it is an error. A later list that is
    /// part of no game may belong to the code, and gets only a warning.
    fn pair(&mut self, list: List, unread: &mut Unread) -> Result<()> {
        if list.has_tuples && !self.may_be_next(&list) {
            unread.add(list.points, &list.open);
            return Ok(());
        }
        let Some(first) = self.board.take() else {
            self.board = Some(list);
            return Ok(());
        };
        match game(&first, &list) {
            Ok(entry) => {
                if first.warnings_before != list.warnings_before {
                    let message = Message::DistantPieces { line: list.open.line.number() };
                    unread.warn(first.open.error(message).advise(Hint::DifferentGames));
                }
                self.accept(entry, &list, unread);
            }
            Err(error) if !self.has_game => {
                let typo = self.brackets.near_miss.take().filter(|_| self.brackets.has_a_typo);
                return Err(typo.unwrap_or(error));
            }
            Err(error) if board(&first).is_ok() && board(&list).is_err() => {
                unread.warn(error.advise(Hint::NotPlayed));
            }
            Err(_) => {
                unread.warn(not_read(&first));
                self.board = Some(list);
            }
        }
        Ok(())
    }

    /// Whether a list has the shape of the one that is due. Tuples are usual in code too, as in
    /// `steps = [(0, 1), (1, 0)]`, so other lists of them are passed over.
    fn may_be_next(&self, list: &List) -> bool {
        let Some(first) = list.rows.first() else { return false };
        let has_negatives = list.rows.iter().flat_map(|row| &row.numbers).any(|it| it.value < 0);
        let is_a_board = list.length >= MIN_SIZE.into() && first.numbers.len() == list.length;
        !has_negatives && (is_a_board || self.board.is_some() && first.numbers.len() == 3)
    }

    fn accept(&mut self, mut entry: Entry, pieces: &List, unread: &mut Unread) {
        if !self.has_game {
            let note = pieces.open.error(Message::ListForm).label(Label::CountsFromZero);
            entry.remarks.note(note.with_severity(Severity::Note));
        }
        (self.has_game, self.unclaimed_count) = (true, Some(pieces.length as i64));
        // A `k` that is not indented is data. An indented one waits, in case a better one follows.
        if let Some((0, _)) = self.k {
            self.compare_k(unread);
        }
        self.games.push_back(entry);
    }

    /// Warns if `k = …` is not the number of pieces in the last game.
    fn compare_k(&mut self, unread: &mut Unread) {
        if let (Some(count), Some((_, k))) = (self.unclaimed_count.take(), self.k.take())
            && k.value != count
        {
            let message = Message::OtherK { k: k.shown(), pieces: count };
            unread.warn(k.error(message).advise(Hint::AllPiecesPlayed));
        }
    }

    /// At the end of the input, gives an error or a warning for a list that is left over. A list
    /// that is no board counts only as unread text if there were games in other formats, as it is
    /// likely code.
    pub(super) fn finish(&mut self, has_other_games: bool, unread: &mut Unread) -> Result<()> {
        let near_miss = self.brackets.near_miss.take();
        if let Some(open) = self.brackets.outermost.as_ref().filter(|_| !self.has_game) {
            let unclosed = open.error(Message::UnclosedList);
            // An open row leaves its list open too, and is the better place to point at.
            return Err(near_miss.filter(|it| it.place() > unclosed.place()).unwrap_or(unclosed));
        }
        self.compare_k(unread);
        self.brackets.close(unread);
        match self.board.take() {
            Some(list) if self.has_game => unread.warn(not_read(&list)),
            Some(list) if !has_other_games || board(&list).is_ok() => {
                let alone = list.open.error(Message::LoneList).advise(Hint::GiveBothLists);
                return Err(near_miss.unwrap_or(alone));
            }
            Some(list) => unread.add(list.points, &list.open),
            None => {}
        }
        near_miss.filter(|_| !has_other_games).map_or(Ok(()), Err)
    }
}

fn not_read(list: &List) -> Diagnostic {
    list.open.error(Message::UnreadList).advise(Hint::BoardThenPieces)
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
    let size = draft::listed(Things::Rows, list.length, &list.open)?;
    let mut draft = Draft::new(Base::Zero, size, list.open.clone());
    list.rows.iter().try_for_each(|row| draft.row(&row.numbers, &row.close))?;
    Ok(draft)
}

fn game(first: &List, pieces: &List) -> Result<Entry> {
    let hint = |error: Diagnostic| error.advise(Hint::FirstListIsTheBoard);
    let mut draft = board(first).map_err(hint)?;
    draft::listed(Things::Pieces, pieces.length, &pieces.open)?;
    pieces
        .rows
        .iter()
        .try_for_each(|row| draft.numbered_piece(&row.numbers, || row.close.clone()))?;
    draft.finish(&pieces.open)
}
