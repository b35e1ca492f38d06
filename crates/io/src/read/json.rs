//! Reads a JSON game, which is shaped like a trace's `game` record.
//!
//! serde first hands over each value as raw text. So an error that is found later, such as a piece
//! off the board, can still point at its place in the input.

use std::collections::BTreeMap;

use newgame_core::{Direction, Rules};
use serde::Deserialize;
use serde_json::value::RawValue;

use super::braces::Braces;
use super::draft::{self, Base, Draft};
use super::line::Line;
use super::lines::{Lines, SIZE_LIMIT};
use super::mark::{Mark, Number};
use super::unread::Unread;
use super::{Entry, Result, labels};
use crate::diagnostic::facts::{JsonError, Label, Message, Oversized, Setting, Things};
use crate::json::VERSION;
use crate::{Diagnostic, Severity};

const PIECE_FIELDS: [&str; 3] = ["row", "column", "direction"];
const GAME_FIELDS: [&str; 5] = ["kind", "version", "rules", "board", "pieces"];

/// serde's message may quote a value of any length, and is cut to this many characters.
const LONGEST_CAUSE: usize = 200;

/// The fields that say whether a record is a game that this release can read.
#[derive(Deserialize)]
struct Envelope<'a> {
    #[serde(borrow)]
    kind: Option<&'a RawValue>,
    version: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct Game<'a> {
    #[serde(borrow)]
    rules: Option<&'a RawValue>,
    board: &'a RawValue,
    pieces: &'a RawValue,
}

#[derive(Deserialize)]
#[serde(expecting = "an object with `row`, `column` and `direction`")]
struct Piece<'a> {
    #[serde(borrow)]
    row: &'a RawValue,
    column: &'a RawValue,
    direction: &'a RawValue,
}

/// Whether the line opens a JSON object, rather than being a heading in braces.
pub(super) fn starts_here(line: &Line) -> bool {
    Braces::default().after(line.code()).is_an_object()
}

/// Where the title ends, if the line is a title and then a JSON game. A Python dictionary may have a
/// `"board"` too, but it has no `"direction"`, since its pieces are lists.
pub(super) fn after_a_title(line: &Line) -> Option<usize> {
    let brace = line.code().find('{')?;
    let (title, object) = line.code().split_at(brace);
    let is_a_game = [r#""board""#, r#""direction""#].iter().all(|field| object.contains(field))
        && object.trim_end().ends_with('}');
    labels::title_ends(line).find(|&end| is_a_game && end == title.trim_end().len())
}

/// Where an object stands. That decides whether one that is no game is passed over, or is an error.
#[derive(Clone, Copy)]
pub(super) struct Context {
    /// A game has come before it, so the object may be another record of that game's trace.
    pub(super) is_after_a_game: bool,
    /// A `[` is open, so the object may be a Python dictionary.
    pub(super) is_in_a_list: bool,
}

/// Reads the object that starts on `first`, or passes it over if it is clearly no game.
pub(super) fn read(
    first: Line,
    lines: &mut Lines<'_>,
    context: Context,
    unread: &mut Unread,
) -> Result<Option<Entry>> {
    let is_in_a_list = context.is_in_a_list || first.code().trim_start().starts_with(['[', ',']);
    let document = Document::gather(first, lines)?;
    let has_a_board = document.text.contains(r#""board""#);
    let mut pass_over = || {
        unread.end_stretch();
        document.lines.iter().for_each(|(_, line)| unread.read(&line.mark(0..line.code().len())));
        unread.end_stretch();
        Ok(None)
    };
    if is_in_a_list && !has_a_board {
        return pass_over();
    }
    let envelope: Envelope<'_> = document.parse(&document.text)?;
    if let Some(kind) = envelope.kind
        && document.parse::<String>(kind.get())? != "game"
    {
        if context.is_after_a_game && document.parse::<Game<'_>>(&document.text).is_err() {
            return pass_over();
        }
        let error = document.mark(kind.get()).error(Message::OtherRecord);
        return Err(error.label(Label::GameRecord));
    }
    if let Some(version) = envelope.version.map(|version| document.number(version)).transpose()?
        && !(1..=i64::from(VERSION)).contains(&version.value)
    {
        let error = version.error(Message::UnknownVersion(version.shown()));
        return Err(error.label(Label::Version(VERSION)));
    }
    document.game().map(Some)
}

/// One object's text, and the lines that it came from.
struct Document {
    text: String,
    /// Each line that is not blank, with its offset in `text`.
    lines: Vec<(usize, Line)>,
}

impl Document {
    /// Takes lines until the braces balance. Whatever is malformed is left for serde to name.
    fn gather(first: Line, lines: &mut Lines<'_>) -> Result<Self> {
        // What stands before the brace is blanked and not cut, so that columns stay right.
        let object = first.code().trim_start_matches(|character| character != '{');
        let text = " ".repeat(first.code().len() - object.len()) + object;
        let mut braces = Braces::default().after(object);
        let mut document = Self { text, lines: vec![(0, first.clone())] };
        while braces.is_open()
            && let Some(line) = lines.next_verbatim(braces)?
        {
            document.text.push('\n');
            let offset = document.text.len();
            document.text += line.code();
            if document.text.len() > SIZE_LIMIT {
                // A record with a brace missing swallows those after it. Its syntax error is the
                // real cause.
                return Err(match serde_json::from_str::<Envelope<'_>>(&document.text) {
                    Err(error) if error.is_syntax() => document.explain(&document.text, &error),
                    _ => document.mark_at(0, 1).error(Message::TooLarge(Oversized::Json)),
                });
            }
            braces = braces.after(line.code());
            if !line.code().is_empty() {
                document.lines.push((offset, line));
            }
        }
        document.text.truncate(document.text.trim_end().trim_end_matches(',').len());
        Ok(document)
    }

    fn game(&self) -> Result<Entry> {
        let game: Game<'_> = self.parse(&self.text)?;
        let (board_mark, pieces_mark) = (self.opening(game.board), self.opening(game.pieces));
        let rows: Vec<&RawValue> = self.parse(game.board.get())?;
        let mut draft = Draft::new(
            Base::One,
            draft::listed(Things::Rows, rows.len(), &board_mark)?,
            board_mark,
        );
        for row in rows.into_iter().map(RawValue::get) {
            let cells: Vec<&RawValue> = self.parse(row)?;
            let cells =
                cells.into_iter().map(|cell| self.number(cell)).collect::<Result<Vec<_>>>()?;
            draft.row(&cells, &self.mark(&row[row.len() - 1..]))?;
        }
        let pieces: Vec<Piece<'_>> = self.parse(game.pieces.get())?;
        draft::listed(Things::Pieces, pieces.len(), &pieces_mark)?;
        for piece in pieces {
            let direction: Direction = self.parse(piece.direction.get()).map_err(|_| {
                self.mark(piece.direction.get())
                    .error(Message::UnknownDirectionName)
                    .label(Label::DirectionName)
            })?;
            draft.piece(&self.number(piece.row)?, &self.number(piece.column)?, direction)?;
        }

        let mut entry = draft.finish(&pieces_mark)?;
        if let Some(rules) = game.rules.map(RawValue::get) {
            entry.remarks.details().rules =
                Some((self.parse::<Rules>(rules)?, self.mark(rules).spot()));
        }
        // A misspelt `rules` would change the answer in silence.
        let mut unknown = self.unknown_fields(&self.text, &GAME_FIELDS);
        for piece in self.parse::<Vec<&RawValue>>(game.pieces.get())?.into_iter().rev() {
            unknown.extend(self.unknown_fields(piece.get(), &PIECE_FIELDS));
        }
        for (name, value) in unknown {
            let message = Message::UnknownField(crate::diagnostic::clip(&name));
            entry.remarks.note(self.opening(value).error(message).with_severity(Severity::Warning));
        }
        Ok(entry)
    }

    fn unknown_fields<'a>(
        &self,
        object: &'a str,
        known: &[&str],
    ) -> BTreeMap<String, &'a RawValue> {
        // A piece may also be written as an array, which has no fields.
        let mut fields: BTreeMap<String, _> = serde_json::from_str(object).unwrap_or_default();
        fields.retain(|name, _| !known.contains(&name.as_str()));
        fields
    }

    fn number(&self, value: &RawValue) -> Result<Number> {
        let mark = self.mark(value.get());
        mark.clone()
            .into_number()
            .ok_or_else(|| mark.error(Message::NotANumber(mark.shown(), Setting::Json)))
    }

    /// Parses `part`, which is a slice of the document's text.
    fn parse<'a, T: Deserialize<'a>>(&self, part: &'a str) -> Result<T> {
        serde_json::from_str(part).map_err(|error| self.explain(part, &error))
    }

    fn explain(&self, part: &str, error: &serde_json::Error) -> Diagnostic {
        let earlier_lines = part.split_inclusive('\n').take(error.line().saturating_sub(1));
        let within = earlier_lines.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        let message = Message::BadJson {
            kind: kind_of(error, cause),
            parsers_words: cause.chars().take(LONGEST_CAUSE).collect(),
        };
        self.mark_at(self.offset(part) + within, 1).error(message)
    }

    fn offset(&self, part: &str) -> usize {
        part.as_ptr().addr() - self.text.as_ptr().addr()
    }

    fn opening(&self, value: &RawValue) -> Mark {
        self.mark_at(self.offset(value.get()), 1)
    }

    fn mark(&self, part: &str) -> Mark {
        self.mark_at(self.offset(part), part.len())
    }

    fn mark_at(&self, offset: usize, length: usize) -> Mark {
        let (start, line) =
            &self.lines[self.lines.partition_point(|(start, _)| *start <= offset) - 1];
        let within = |offset: usize| (offset - start).min(line.code().len());
        line.mark(within(offset)..within(offset + length))
    }
}

/// Sorts serde's error into a kind that can be put into Korean. Most differ only in their first word.
fn kind_of(error: &serde_json::Error, words: &str) -> JsonError {
    let mut quoted = words.split('`').skip(1).step_by(2).map(str::to_owned);
    match words.split(' ').next() {
        _ if error.is_eof() => JsonError::CutShort,
        _ if error.is_syntax() => JsonError::Syntax(quoted.collect()),
        Some("missing") => JsonError::MissingField(quoted.next().unwrap_or_default()),
        Some("duplicate") => JsonError::RepeatedField(quoted.next().unwrap_or_default()),
        Some("unknown") => JsonError::UnknownRules,
        _ => JsonError::WrongType,
    }
}
