//! Takes a JSON object from the unread text. The brackets and commas of an array are only
//! punctuation round its objects, so an array may have any length.

use newgame_core::{Board, Cell, Direction, Rules, Setup};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use super::buffer::{Buffer, SIZE_LIMIT};
use super::json::{named_rules, offset};
use super::line::Line;
use super::words::Words;
use super::{Entry, Result};
use crate::diagnostic::facts::Oversized;
use crate::json::VERSION;

/// What the unread text starts with.
pub(super) enum Start {
    /// A legal game just as we write one, which has been read already.
    Game(Entry),
    /// Any other object, whole or broken.
    Object(Words),
    Other,
    /// Too little has arrived to tell, or to read it.
    Unknown,
}

/// Takes an object, if one starts here. It needs no line end after it.
pub(super) fn take_object(buffer: &mut Buffer) -> Result<Start> {
    let unread = buffer.unread();
    let brace = unread.iter().position(|byte| !b" \t[,".contains(byte)).unwrap_or(unread.len());
    let is_whole = buffer.has_ended || unread.len() > SIZE_LIMIT;
    match unread[brace..].strip_prefix(b"{").map(|inside| inside.trim_ascii_start().first()) {
        Some(Some(b'"' | b'\'')) => {}
        Some(None) if !is_whole => return Ok(Start::Unknown),
        None if brace == unread.len() && !is_whole => return Ok(Start::Unknown),
        _ => return Ok(Start::Other),
    }
    if buffer.search(|byte| byte == b'}').is_none() && !is_whole {
        return Ok(Start::Unknown);
    }
    let object = &buffer.unread()[brace..];
    let mut games = serde_json::Deserializer::from_slice(object).into_iter::<CleanGame<'_>>();
    if let Some((setup, rules)) = games.next().and_then(|game| game.ok()?.checked()) {
        let rules = rules.map(|(rules, text)| {
            (rules, brace + text.as_ptr().addr() - object.as_ptr().addr(), text.len())
        });
        let (line, mut entry) = (take(buffer, brace + games.byte_offset())?, Entry::plain(setup));
        if let Some((rules, at, length)) = rules {
            entry.remarks.details().rules = Some((rules, line.mark(at..at + length).spot()));
        }
        return Ok(Start::Game(entry));
    }
    let mut values = serde_json::Deserializer::from_slice(object).into_iter::<IgnoredAny>();
    let length = match values.next() {
        // A broken object is taken as far as the first brace after its error.
        Some(Err(error)) => {
            let at = if error.is_eof() { object.len() } else { offset(object, &error) };
            match object[at..].iter().position(|&byte| byte == b'}') {
                Some(more) => at + more + 1,
                None if is_whole => object.len(),
                None => return Ok(Start::Unknown),
            }
        }
        _ => values.byte_offset(),
    };
    Ok(Start::Object(Words { line: take(buffer, brace + length)?, at: brace }))
}

fn take(buffer: &mut Buffer, length: usize) -> Result<Line> {
    buffer.check_size(length, Oversized::Json)?;
    let bytes = buffer.unread()[..length].trim_ascii_end().to_vec();
    let text = String::from_utf8(bytes).expect("an object ends at a brace, or with the text");
    let line = Line::new(buffer.place(), text, None);
    buffer.skip_to(line.text().len(), line.place(line.text().len()));
    Ok(line)
}

/// serde reads this in one pass, several times as fast as `json` reads an object that may need a
/// message.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CleanGame<'a> {
    kind: Option<&'a str>,
    version: Option<u32>,
    rules: Option<&'a RawValue>,
    board: Board,
    pieces: Vec<CleanPiece>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CleanPiece {
    row: u8,
    column: u8,
    direction: Direction,
}

impl<'a> CleanGame<'a> {
    /// The game, and its rules with the text that names them.
    fn checked(self) -> Option<(Setup, Option<(Rules, &'a str)>)> {
        let start = |it: &CleanPiece| {
            Some(newgame_core::Start {
                cell: Cell::new(it.row, it.column)?,
                direction: it.direction,
            })
        };
        let setup =
            Setup::new(self.board, &self.pieces.iter().map(start).collect::<Option<Vec<_>>>()?)
                .ok()?;
        let rules = match self.rules.map(RawValue::get) {
            Some(text) => Some((named_rules(text.trim_matches('"'))?, text)),
            None => None,
        };
        let is_known =
            self.kind.is_none_or(|it| it == "game") && self.version.is_none_or(|it| it == VERSION);
        (is_known && setup.is_legal()).then_some((setup, rules))
    }
}
