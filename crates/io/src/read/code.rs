//! Reads the lines that are no game in another form: titles, and Python with lists in it.

use super::buffer::SIZE_LIMIT;
use super::comments::starts_with_triple_quotes;
use super::line::Mark;
use super::lists::Lists;
use super::strays::StrayRows;
use super::tables::{Tables, tokens};
use super::words::Words;
use super::{Entry, Result};
use crate::Diagnostic;
use crate::diagnostic::facts::{Message, Oversized};

#[derive(Default)]
pub(super) struct Code {
    pub(super) tables: Tables,
    pub(super) lists: Lists,
    strays: StrayRows,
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
        let text = words.line.text();
        let indent = text.len() - text.trim_start().len();
        let mut starts_a_statement = self.tables.open().is_none() && words.at == 0;
        for (token, is_quoted) in tokens_and_strings(words, is_in_a_string) {
            if self.tables.open().is_none() {
                self.check_strays()?;
            }
            if starts_a_statement && !is_quoted {
                let statement = text[token.span.start..].split(';').next().unwrap_or_default();
                self.lists.names.finish()?;
                self.lists.names.start(&words.line.mark_of(statement), indent);
            }
            starts_a_statement = token.text() == ";";
            self.strays.add(&token);
            if let Some(table) = (!is_quoted).then(|| self.tables.take(&token)).flatten() {
                if table.flaw.is_none() {
                    self.strays = StrayRows::default();
                }
                self.lists.take(table)?.map(&mut found);
            }
        }
        self.strays.end_line(words.rest());
        if self.tables.open().is_some() {
            return Ok(());
        }
        self.check_strays()?;
        self.lists.names.finish()
    }

    /// If a table has broken off among the stray rows, that is the better error.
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
            self.lists.take(table)?;
        }
        self.check_strays()?;
        self.strays = StrayRows::default();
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
