//! Reads the lines that are no game in another form: titles, and Python with lists in it.

use super::buffer::SIZE_LIMIT;
use super::comments::{Comments, starts_with_triple_quotes};
use super::line::Mark;
use super::lists::{self, Lists};
use super::tables::{Table, Tables, tokens};
use super::titles::StrayNumbers;
use super::words::Words;
use super::{Entry, Result};
use crate::Diagnostic;
use crate::diagnostic::facts::{Message, Oversized, Things};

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
        let near_miss = &mut self.lists.near_miss;
        self.strays
            .check()
            .map_err(|error| near_miss.take_if(|it| line(it) >= line(&error)).unwrap_or(error))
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
fn tokens_and_strings(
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
            let length = words.line.code()[token.span.end..].find(text);
            quoted_until = length.map_or(0, |length| token.span.end + length + 1);
        }
        (token, is_quoted)
    })
}

/// The lists of a Python source that could be a game's, as a [`Reader`](crate::Reader) sees them.
#[derive(Clone, Debug, Default)]
pub struct PastedLists {
    /// The rows of each list that could be a board.
    pub boards: Vec<Vec<Vec<i64>>>,
    /// The rows of each list that could be pieces.
    pub pieces: Vec<Vec<Vec<i64>>>,
    /// Why they do not pair up into games, if they do not.
    pub error: Option<Diagnostic>,
}

impl PastedLists {
    /// Finds the lists, and tries to pair them.
    pub fn in_python(source: &str) -> Self {
        let mut comments = Comments { is_python: true, ..Comments::default() };
        let (mut tables, mut lists, mut found) =
            (Tables::default(), Lists::default(), Self::default());
        for (index, text) in source.replace("\r\n", "\n").split(['\n', '\r']).enumerate() {
            let is_in_a_string = comments.is_in_a_string;
            let words = Words { line: comments.line((index + 1, 0), text.to_owned()), at: 0 };
            let code =
                tokens_and_strings(&words, is_in_a_string).filter(|(_, is_quoted)| !is_quoted);
            for table in code.filter_map(|(token, _)| tables.take(&token)) {
                found.add(&table);
                found.error = found.error.take().or_else(|| lists.take(table, None).err());
            }
        }
        found.error = found.error.take().or_else(|| lists.end().err());
        found
    }

    fn add(&mut self, table: &Table) {
        for (things, found) in
            [(Things::Rows, &mut self.boards), (Things::Pieces, &mut self.pieces)]
        {
            if table.could_be(things) {
                found.push(
                    table
                        .items
                        .iter()
                        .map(|row| row.items.iter().map(|it| it.value).collect())
                        .collect(),
                );
            }
        }
    }
}
