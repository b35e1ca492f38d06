//! Reads an input that must hold exactly one game.

use std::str::FromStr;

use newgame_core::Setup;

use super::{Entry, Reader};
use crate::Diagnostic;
use crate::diagnostic::facts::{Hint, Message};

/// The one game in a text or in a file's bytes, in any format that a [`Reader`] reads.
///
/// For what came with the game, such as warnings or stored rules, parse an [`Entry`] instead.
///
/// ```
/// let setup = newgame_io::parse("2 1  00 01  1 1 4")?;
/// assert_eq!(setup.board().size(), 2);
/// # Ok::<(), newgame_io::Diagnostic>(())
/// ```
///
/// # Errors
///
/// If the input is malformed, or has no game or more than one.
pub fn parse(input: impl AsRef<[u8]>) -> Result<Setup, Diagnostic> {
    only_entry(input.as_ref()).map(|entry| entry.setup)
}

/// As [`parse`], with the remarks.
impl FromStr for Entry {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self, Diagnostic> {
        only_entry(text.as_bytes())
    }
}

fn only_entry(input: &[u8]) -> Result<Entry, Diagnostic> {
    let mut reader = Reader::from_reader(input);
    let entry = reader.next().expect("an input without a game is an error")?;
    match reader.next().transpose()? {
        None => Ok(entry),
        Some(_) => Err(Diagnostic::error(Message::SeveralGames).advise(Hint::UseAReader)),
    }
}
