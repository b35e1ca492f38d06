//! Shows the judge the lists that a program has pasted in.

use super::code::tokens_and_strings;
use super::comments::Comments;
use super::lists::Lists;
use super::tables::{Table, Tables};
use super::words::Words;
use crate::Diagnostic;
use crate::diagnostic::facts::Things;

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
                found.error = found.error.take().or_else(|| lists.take(table).err());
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
