//! Reads the lines that are no game in another form: titles, and Python with lists in it.

use super::buffer::SIZE_LIMIT;
use super::comments::starts_with_triple_quotes;
use super::line::Mark;
use super::lists::{self, Lists};
use super::tables::{Tables, tokens};
use super::titles::StrayNumbers;
use super::words::Words;
use super::{Entry, Result};
use crate::Diagnostic;
use crate::diagnostic::facts::{Message, Oversized};

#[derive(Default)]
pub(super) struct Code {
    pub(super) tables: Tables,
    pub(super) lists: Lists,
    strays: StrayNumbers,
    /// The name that the latest statement assigns to.
    target: Option<Mark>,
    /// The bytes since the lists that are open began.
    open_bytes: usize,
}

impl Code {
    /// Reads the rest of a line, and gives `found` each game that ends in it. `is_in_a_string` says
    /// whether it starts between triple quotes.
    pub(super) fn read(
        &mut self,
        words: &Words,
        is_in_a_string: bool,
        mut found: impl FnMut(Entry),
    ) -> Result<()> {
        let mut change = None;
        if self.tables.open().is_none() && !is_in_a_string && words.at == 0 {
            self.target = lists::target(&words.line);
            change = self.lists.statement(&words.line, self.target.as_ref());
        }
        for (token, is_quoted) in tokens_and_strings(words, is_in_a_string) {
            if self.tables.open().is_none() {
                self.check_strays()?;
            }
            self.strays.add(&token);
            if let Some(table) = (!is_quoted).then(|| self.tables.take(&token)).flatten() {
                if table.flaw.is_none() {
                    self.strays = StrayNumbers::default();
                    change.take_if(|_| self.lists.role(&table, self.target.as_ref()).is_some());
                }
                self.lists.take(table, self.target.clone())?.map(&mut found);
            }
        }
        self.strays.end_line();
        if self.tables.open().is_some() {
            return Ok(());
        }
        change.map_or_else(|| self.check_strays(), Err)
    }

    /// If a table has broken off among the stray numbers, that is the better error.
    fn check_strays(&mut self) -> Result<()> {
        let line = |error: &Diagnostic| error.place().map(|(line, _)| line);
        let broken_table = &mut self.lists.broken_table;
        self.strays
            .check()
            .map_err(|error| broken_table.take_if(|it| line(it) >= line(&error)).unwrap_or(error))
    }

    /// Counts a line of any kind against the size of a list.
    pub(super) fn check_size(&mut self, line_length: usize) -> Result<()> {
        self.open_bytes = self.tables.open().map_or(0, |_| self.open_bytes + line_length + 1);
        match self.tables.open().filter(|_| self.open_bytes > SIZE_LIMIT) {
            Some(open) => Err(open.error(Message::TooLarge(Oversized::List))),
            None => Ok(()),
        }
    }

    /// Ends a stretch of titles and code, because a game in another form starts or the input ends.
    pub(super) fn end(&mut self) -> Result<()> {
        if let Some(table) = self.tables.close() {
            self.lists.take(table, self.target.take())?;
        }
        self.check_strays()?;
        self.strays = StrayNumbers::default();
        self.lists.end()
    }
}

/// The tokens of the rest of a line, each with whether it stands inside a string.
pub(super) fn tokens_and_strings(
    words: &Words,
    mut is_in_a_string: bool,
) -> impl Iterator<Item = (Mark, bool)> {
    let mut quoted_until = 0;
    tokens(words.rest()).map(move |text| {
        let token = words.line.mark_of(text);
        let is_quoted = is_in_a_string || token.span.start < quoted_until;
        if starts_with_triple_quotes(text) {
            is_in_a_string = !is_in_a_string;
        } else if !is_quoted && matches!(text, "\"" | "'") {
            let length = words.line.text()[token.span.end..].find(text);
            quoted_until = length.map_or(0, |length| token.span.end + length + 1);
        }
        (token, is_quoted)
    })
}
