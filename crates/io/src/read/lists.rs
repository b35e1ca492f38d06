//! Reads the list form: pairs each board with the pieces that follow it. They count from zero.
//!
//! A table that could be either, and is left over, leaves two readings. So it is an error.

use newgame_core::MIN_SIZE;

use super::draft::{self, Base, Draft};
use super::line::Mark;
use super::names::Names;
use super::tables::{Flaw, Table};
use super::{Entry, Result};
use crate::diagnostic::facts::{Hint, Label, Message, Things};
use crate::{Diagnostic, Severity};

#[derive(Default)]
pub(super) struct Lists {
    pub(super) names: Names,
    /// A board that has no pieces yet.
    board: Option<Table>,
    /// The pieces of the last game, until a board or a game in another form follows.
    pub(super) last_pieces: Option<Mark>,
    has_a_game: bool,
    /// The error of the last table that broke off. It may be the one that a game lacks.
    pub(super) broken_table: Option<Diagnostic>,
}

impl Lists {
    /// Takes the next table, and returns the game that it ends.
    pub(super) fn take(&mut self, table: Table) -> Result<Option<Entry>> {
        let role = self.role(&table);
        if let Some(flaw) = table.flaw {
            return self.take_broken(&table, flaw, role).map(|()| None);
        }
        let Some(things) = role else { return Ok(None) };
        let length = table.items.len();
        let game = match (things, self.board.take(), &self.last_pieces) {
            (Things::Rows, Some(Table { open: first, .. }), _) => {
                return Err(rival(things, &first, &table));
            }
            (Things::Pieces, None, Some(first)) => return Err(rival(things, first, &table)),
            (Things::Pieces, None, None) => return Err(self.left_over(things, &table)),
            (Things::Pieces, Some(board), _) => Some(self.pair(&board, &table)?),
            (Things::Rows, None, _) => None,
        };
        self.last_pieces = None;
        self.names.written_out(things, length)?;
        match game {
            Some(_) => self.last_pieces = Some(table.open),
            None => self.board = Some(table),
        }
        Ok(game)
    }

    /// Whether a table could be a board or pieces, and which. One of 3×3 may be both, so its place
    /// decides. A short one with tuples is usual in code, as in `deque([(0, 0, 0)])`.
    fn role(&self, table: &Table) -> Option<Things> {
        let are_due = self.board.is_some() && table.could_be(Things::Pieces);
        let is_assigned = table.open.line.text()[..table.open.span.start].trim_end().ends_with('=');
        if table.items.len() < MIN_SIZE.into() && table.has_tuples() && !(are_due && is_assigned) {
            return None;
        }
        let shape = || [Things::Rows, Things::Pieces].into_iter().find(|&it| table.could_be(it));
        are_due.then_some(Things::Pieces).or_else(shape)
    }

    fn take_broken(&mut self, table: &Table, flaw: Flaw, role: Option<Things>) -> Result<()> {
        let end = &table.end;
        let error = match flaw {
            Flaw::CommaMissing => {
                end.error(Message::BrokenList(end.shown())).label(Label::CommaOrBracket)
            }
            Flaw::Unclosed => end.error(Message::UnclosedList),
            Flaw::Computed => end.error(Message::ComputedList).advise(Hint::WriteItOut),
        };
        // With one row it is usual code, such as `[[0, 0, 0] for _ in pieces]`.
        if role.is_some() && (table.items.len() > 1 || flaw == Flaw::CommaMissing) {
            return Err(error);
        }
        self.names.computed(self.broken_table.insert(error))
    }

    fn pair(&mut self, board: &Table, pieces: &Table) -> Result<Entry> {
        let size = draft::listed(Things::Rows, board.items.len(), &board.open)?;
        let mut draft = Draft::new(Base::Zero, size, board.open.clone());
        for row in &board.items {
            draft.row(&row.items, || row.end.clone())?;
        }
        draft::listed(Things::Pieces, pieces.items.len(), &pieces.open)?;
        for piece in &pieces.items {
            draft.numbered_piece(&piece.items, || piece.end.clone())?;
        }
        let mut entry = draft.finish(&pieces.open)?;
        if !self.has_a_game {
            let note = pieces.open.error(Message::ListForm).label(Label::CountsFromZero);
            entry.remarks.details().notes.push(note.with_severity(Severity::Note));
        }
        (self.has_a_game, self.broken_table) = (true, None);
        Ok(entry)
    }

    /// Ends a stretch of lists, because a game in another form starts or the input ends.
    pub(super) fn end(&mut self) -> Result<()> {
        if let Some(board) = self.board.take() {
            return Err(self.left_over(Things::Rows, &board));
        }
        if self.last_pieces.is_some() {
            self.names.check_k()?;
        }
        (self.last_pieces, self.broken_table) = (None, None);
        Ok(())
    }

    fn left_over(&mut self, things: Things, table: &Table) -> Diagnostic {
        let alone = || table.open.error(Message::LoneList(things)).advise(Hint::BoardThenPieces);
        self.broken_table.take().unwrap_or_else(alone)
    }
}

/// The error for a `second` table that could take the place of the `first`.
fn rival(things: Things, first: &Mark, second: &Table) -> Diagnostic {
    second.open.error(Message::RivalLists(things, first.place())).advise(Hint::OneListOfEach)
}
