//! A Python solution that has its game pasted in as lists, and reads no input.
//!
//! The reader says which lists could be a game's, and `pasted.py` puts each game in their place. That
//! runs wherever the solution does, so the two talk in JSON.

use newgame_core::{Setup, Start};
use newgame_io::{Lang, PastedLists};
use newgame_runner::Run;
use serde::Deserialize;

/// What `pasted.py` is told of a source: the rows of each list that could be a board or pieces, and
/// why those do not pair up, in English and in Korean.
pub fn found_in(source: &str) -> String {
    let PastedLists { boards, pieces, error } = PastedLists::in_python(source);
    let unpaired = error
        .map(|it| [Lang::English, Lang::Korean].map(|lang| it.clone().in_lang(lang).to_string()));
    serde_json::json!({ "boards": boards, "pieces": pieces, "unpaired": unpaired }).to_string()
}

/// The Python module that puts the game on standard input in place of this source's lists.
#[cfg(not(target_family = "wasm"))]
pub fn adapter(source: &str) -> String {
    // A JSON string is a Python string too.
    let lists = serde_json::Value::from(found_in(source));
    format!(
        "{}\nadapt = lambda tree, adapt=adapt: adapt(tree, {lists})\n",
        include_str!("pasted.py")
    )
}

/// Leaves a run only its last line, which is the result. No online judge sees such a file, so its
/// labels are no mistake.
pub fn drop_labels(run: &mut Run) {
    run.output =
        run.output.trim_end().lines().next_back().map_or(String::new(), |it| format!("{it}\n"));
}

/// What has become of a file with pasted lists.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pasted {
    /// Each game is put in place of the lists, which have these names.
    Names(Names),
    /// It cannot be judged as it is.
    Unclear(Unclear),
}

/// The names that a file gives its game. A list that it passes straight to a function has none.
#[derive(Clone, Debug, Deserialize)]
pub struct Names {
    size: Option<String>,
    count: Option<String>,
    board: Option<String>,
    pieces: Option<String>,
}

/// Why the judge cannot tell where to put a game.
#[derive(Clone, Debug, Deserialize)]
pub struct Unclear {
    pub(crate) doubt: Doubt,
    pub(crate) line: usize,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Doubt {
    /// There is a board and no pieces, or the other way round.
    LoneList,
    CountsFromOne,
    /// It holds the reader's error, in English and in Korean.
    Unpaired([String; 2]),
    SeveralGames,
    SeveralFunctions,
    /// A number is both that of the pieces and that of the rows, and its name does not say which.
    CountOrSize,
}

impl Names {
    /// The game as assignments, to paste into the file.
    pub(crate) fn lists(&self, setup: &Setup) -> String {
        let (board, starts) = (setup.board(), setup.starts());
        let colours = board.rows().map(|row| row.map(|cell| board.colour(cell).index()).collect());
        let piece = |&Start { cell, direction }: &Start| {
            vec![usize::from(cell.row() - 1), usize::from(cell.column() - 1), direction.index()]
        };
        let number = |name: &Option<String>, value: usize| {
            name.as_ref().map_or(String::new(), |name| format!("{name} = {value}\n"))
        };
        number(&self.size, board.size().into())
            + &number(&self.count, starts.len())
            + &assignment(self.board.as_deref().unwrap_or("board"), colours)
            + &assignment(self.pieces.as_deref().unwrap_or("pieces"), starts.iter().map(piece))
    }
}

/// A game in the list form, under the usual names.
pub fn lists(setup: &Setup) -> String {
    Names { size: None, count: Some("k".into()), board: None, pieces: None }.lists(setup)
}

fn assignment(name: &str, rows: impl Iterator<Item = Vec<usize>>) -> String {
    let rows: String = rows.map(|row| format!("    {row:?},\n")).collect();
    format!("{name} = [\n{rows}]\n")
}
