//! Reads the list form: pairs each board with the pieces that follow it. They count from zero.
//!
//! The code around them is not run. So whatever leaves two readings is an error: a table that is
//! left over, a list that is computed or changed, or a `k` that is not the number of pieces.

use newgame_core::MIN_SIZE;

use super::draft::{self, Base, Draft};
use super::line::{Line, Mark, Number};
use super::tables::{Flaw, Table, tokens};
use super::{Entry, Result};
use crate::diagnostic::facts::{Hint, Label, Message, Things};
use crate::{Diagnostic, Severity};

/// A computed table that has one of these names, or the name of a game's list, is part of a game.
const USUAL_NAMES: [&str; 2] = ["board", "pieces"];

/// The start of a line that assigns to a name, or changes what it holds: `x =`, `x[`, `x.append`.
pub(super) fn target(line: &Line) -> Option<Mark> {
    let code = line.text().trim_start();
    let (name, rest) = code.split_at(code.find(|c: char| !c.is_alphanumeric() && c != '_')?);
    let is_assigned = rest.split_once('=').is_some_and(|(between, value)| {
        between.trim_start().chars().next().is_none_or(|sign| "[,:+-*".contains(sign))
            && !value.starts_with('=')
            && !value.trim().is_empty()
    });
    let is_called = rest.starts_with('.') && rest.contains('(');
    (name.starts_with(|c: char| !c.is_numeric()) && (is_assigned || is_called))
        .then(|| line.mark_of(name))
}

/// A name's indentation, which says what block of the code it belongs to.
fn indent(name: &Mark) -> usize {
    name.span.start
}

#[derive(Default)]
pub(super) struct Lists {
    /// A board that has no pieces yet, and its name.
    board: Option<(Table, Option<Mark>)>,
    /// The pieces of the last game, until a board or a game in another form follows.
    pub(super) last_pieces: Option<Mark>,
    has_a_game: bool,
    /// The names of the latest board and pieces, and of a table that is computed.
    names: [Option<Mark>; 2],
    computed: Option<(Mark, Diagnostic)>,
    /// The name and the number of a line `k = 4` that no game has been compared with yet.
    k: Option<(Mark, Number)>,
    /// The last game's number of pieces and indentation, until a `k` has been compared with it.
    count: Option<(i64, usize)>,
    /// Why the last table that broke off did so. It may be the one that a game lacks.
    pub(super) broken_table: Option<Diagnostic>,
}

impl Lists {
    /// Takes a line that starts outside all lists. Returns the error to give, unless the line goes on
    /// to write out a table.
    pub(super) fn statement(&mut self, line: &Line, target: Option<&Mark>) -> Option<Diagnostic> {
        // The names of a block are forgotten where it ends.
        let depth = line.text().find(|c| c != ' ' && c != '\t')?;
        for name in &mut self.names {
            name.take_if(|name| indent(name) > depth);
        }
        self.computed.take_if(|(name, _)| indent(name) > depth);
        self.k.take_if(|(name, _)| indent(name) > depth);

        let name = target?;
        let words: Vec<_> = tokens(line.text()).take(4).collect();
        if let ["k" | "K", "=", value] | ["k" | "K", "=", value, ";" | ","] = words[..]
            && let Some(k) = line.mark_of(value).number()
            && self.count.take_if(|count| *count == (k.value, depth)).is_none()
            && self.k.as_ref().is_none_or(|(outer, _)| indent(outer) == depth)
        {
            self.k = Some((name.clone(), k));
        }
        let is_this = |known: &Mark| known.text() == name.text() && indent(known) == depth;
        let error = || name.error(Message::ChangedList(name.shown())).advise(Hint::WriteItOut);
        self.names.iter().flatten().any(is_this).then(error)
    }

    /// Whether a table could be a board or pieces, and which. One of 3×3 may be both, so its place
    /// decides. A short one with tuples is usual in code, as in `deque([(0, 0, 0)])`.
    pub(super) fn role(&self, table: &Table, name: Option<&Mark>) -> Option<Things> {
        let is_due = self.board.is_some() && table.could_be(Things::Pieces);
        let is_short = table.items.len() < MIN_SIZE.into();
        let is_assigned = name.is_some()
            && table.open.line.text()[..table.open.span.start].trim_end().ends_with('=');
        match () {
            () if is_short && table.has_tuples() && !(is_due && is_assigned) => None,
            () if is_due => Some(Things::Pieces),
            () => [Things::Rows, Things::Pieces].into_iter().find(|&things| table.could_be(things)),
        }
    }

    /// Takes the next table, with the name that its line assigns to. Returns the game that it ends.
    pub(super) fn take(&mut self, table: Table, name: Option<Mark>) -> Result<Option<Entry>> {
        let role = self.role(&table, name.as_ref());
        if let Some(flaw) = table.flaw {
            return self.flawed(&table, flaw, role, name).map(|()| None);
        }
        match (role, self.board.take()) {
            (None, board) => self.board = board,
            (Some(Things::Rows), Some((first, _))) => {
                return Err(rival(Things::Rows, &first.open, &table));
            }
            (Some(Things::Rows), None) => {
                (self.board, self.last_pieces) = (Some((table, name)), None)
            }
            (Some(Things::Pieces), Some((board, board_name))) => {
                self.names = [board_name, name];
                return self.pair(&board, &table).map(Some);
            }
            (Some(Things::Pieces), None) => {
                return Err(match &self.last_pieces {
                    Some(first) => rival(Things::Pieces, first, &table),
                    None => self.left_over(Things::Pieces, &table),
                });
            }
        }
        Ok(None)
    }

    fn flawed(
        &mut self,
        table: &Table,
        flaw: Flaw,
        role: Option<Things>,
        name: Option<Mark>,
    ) -> Result<()> {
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
        let stem =
            |name: &str| name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '_').to_owned();
        let known: Vec<_> =
            self.names.iter().flatten().map(Mark::text).chain(USUAL_NAMES).map(stem).collect();
        if let Some(name) = name.filter(|name| known.contains(&stem(name.text()))) {
            let (first, _) = self.computed.get_or_insert((name.clone(), error.clone()));
            if stem(first.text()) != stem(name.text()) {
                return Err(error);
            }
        }
        self.broken_table = Some(error);
        self.check_computed()
    }

    /// A computed table matters if it stands in the same block as a game's lists.
    fn check_computed(&mut self) -> Result<()> {
        let is_beside =
            |name: &Mark| self.names.iter().flatten().any(|it| indent(it) == indent(name));
        self.computed.take_if(|(name, _)| is_beside(name)).map_or(Ok(()), |(_, error)| Err(error))
    }

    fn pair(&mut self, board: &Table, pieces: &Table) -> Result<Entry> {
        self.check_computed()?;
        let size = draft::listed(Things::Rows, board.items.len(), &board.open)?;
        let mut draft = Draft::new(Base::Zero, size, board.open.clone());
        board.items.iter().try_for_each(|row| draft.row(&row.items, || row.end.clone()))?;
        let count = draft::listed(Things::Pieces, pieces.items.len(), &pieces.open)?;
        pieces
            .items
            .iter()
            .try_for_each(|row| draft.numbered_piece(&row.items, || row.end.clone()))?;
        let mut entry = draft.finish(&pieces.open)?;

        self.count = Some((count as i64, self.names[1].as_ref().map_or(0, indent)));
        self.compare_k()?;
        if !self.has_a_game {
            let note = pieces.open.error(Message::ListForm).label(Label::CountsFromZero);
            entry.remarks.details().notes.push(note.with_severity(Severity::Note));
        }
        (self.has_a_game, self.last_pieces, self.broken_table) =
            (true, Some(pieces.open.clone()), None);
        Ok(entry)
    }

    /// A `k` that is indented further than the pieces is a variable of some function.
    fn compare_k(&mut self) -> Result<()> {
        let Some((pieces, depth)) = self.count else { return Ok(()) };
        let Some((_, k)) = self.k.take().filter(|(name, _)| indent(name) <= depth) else {
            return Ok(());
        };
        self.count = None;
        if k.value == pieces {
            return Ok(());
        }
        Err(k.mark.error(Message::OtherK { k: k.mark.shown(), pieces }).advise(Hint::MendK))
    }

    /// Ends a stretch of lists, because a game in another form starts or the input ends.
    pub(super) fn end(&mut self) -> Result<()> {
        if let Some((board, _)) = self.board.take() {
            return Err(self.left_over(Things::Rows, &board));
        }
        self.compare_k()?;
        (self.last_pieces, self.count, self.broken_table) = (None, None, None);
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
