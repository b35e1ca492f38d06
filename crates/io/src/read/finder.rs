//! Finds where each game starts, and what the lines between games mean.

use super::fields::Fields;
use super::headings::{self, Headings};
use super::labels::Labelled;
use super::line::Line;
use super::lists::ListScanner;
use super::mark::Number;
use super::source::Source;
use super::unread::Unread;
use super::{Entry, Result, clean, contest, json};
use crate::Diagnostic;

#[derive(Default)]
pub(super) struct Finder {
    pub(super) lists: ListScanner,
    headings: Headings,
    unread: Unread,
    /// What follows a free-form game on its last line.
    pub(super) leftover: Option<Fields>,
    /// The number of games that the input announces.
    pub(super) count: Option<Number>,
    pub(super) games: u64,
    /// The latest game, while lines after it may still belong to it.
    pub(super) held: Option<Entry>,
}

impl Finder {
    pub(super) fn next_game(&mut self, source: &mut Source<'_>) -> Result<Option<Entry>> {
        loop {
            let found = if let Some(fields) = self.leftover.take() {
                Some(self.contest_game(fields, source)?)
            } else if !self.lists.is_open()
                && let Some(setup) = clean::game(source)?
            {
                Some(Entry::plain(setup))
            } else if let Some(line) = source.next_line()? {
                self.between_games(line, source)?
            } else {
                return self.finish(source).map(|()| None);
            };
            let mut found = found;
            if let Some(entry) = found.as_mut().or(self.held.as_mut()) {
                for warnings in [&mut self.unread.warnings, &mut source.comments.unread.warnings] {
                    warnings
                        .drain(..)
                        .for_each(|warning| entry.remarks.details().notes.push(warning));
                }
            }
            if let Some(entry) = found {
                self.unread.end_stretch();
                source.comments.unread.end_stretch();
                self.headings = Headings::default();
                self.games += 1;
                return match &self.count {
                    Some(count) if count.value < self.games as i64 => Err(miscount(count, "more")),
                    _ => Ok(Some(entry)),
                };
            }
        }
    }

    /// Reads a line outside any game, and the rest of the game if it starts one.
    fn between_games(&mut self, line: Line, source: &mut Source<'_>) -> Result<Option<Entry>> {
        if !self.lists.is_open() && json::starts_here(&line) {
            return json::read(line, source, self.games > 0);
        }
        let fields = Fields::new(line, 0);
        if self.lists.is_open() || !fields.looks_like_numbers() {
            return self.prose(&fields);
        }
        match fields.peek() {
            None => Ok(None),
            Some(number) if fields.count(2) == 1 => self.lone_number(number).map(|()| None),
            Some(_) => self.contest_game(fields, source).map(Some),
        }
    }

    /// A heading, a labelled answer, or Python.
    fn prose(&mut self, fields: &Fields) -> Result<Option<Entry>> {
        if !self.lists.is_open() {
            self.headings.add(fields)?;
            if let Some(entry) = &mut self.held
                && let Some(Labelled { number: answer, is_an_answer: true }) =
                    Labelled::find(&fields.line)
            {
                entry.remarks.paste(&answer);
            }
        }
        let game = self.lists.scan(&fields.line, &mut self.unread);
        self.unread.end_line();
        game
    }

    fn lone_number(&mut self, number: Number) -> Result<()> {
        if self.games == 0 && self.count.is_none() {
            self.count = Some(number);
            return Ok(());
        }
        if self.held.as_mut().is_some_and(|entry| entry.remarks.paste(&number)) {
            return Ok(());
        }
        Err(number
            .error("a number stands alone where a game should start")
            .label(contest::A_HEADER)
            .hint("a count may stand before the first game, and one answer after each game"))
    }

    fn contest_game(&mut self, first: Fields, source: &mut Source<'_>) -> Result<Entry> {
        if let Some(error) =
            self.held.as_ref().and_then(|game| headings::extra_piece(&game.setup, &first))
        {
            // It is in doubt which pieces were meant, so that game gets no answer.
            self.held = None;
            return Err(error);
        }
        let game = contest::read(first.clone(), source, &mut self.unread);
        let (entry, leftover) =
            game.map_err(|error| self.headings.missing_header(&first).unwrap_or(error))?;
        self.leftover = leftover;
        Ok(entry)
    }

    fn finish(&mut self, source: &Source<'_>) -> Result<()> {
        self.lists.finish(self.games > 0)?;
        match (&self.count, self.games) {
            (Some(count), games) if count.value != games as i64 => Err(miscount(count, &games.to_string())),
            (_, 0) if source.is_blank() => Err(Diagnostic::error("the input is empty")),
            (_, 0) => Err(Diagnostic::error("there is no game in the input").hint(
                "a game starts with a line `N K`, or is two Python lists, or is a JSON object that starts a line",
            )),
            _ => Ok(()),
        }
    }
}

fn miscount(count: &Number, found: &str) -> Diagnostic {
    count
        .error(format!("the count of games is {}, but the input has {found}", count.shown()))
        .label("read as the number of games")
        .hint("correct it or remove it; if it is a title, put `#` before it")
}
