//! Reads a JSON game, which is shaped like a trace's `game` record.
//!
//! serde hands over each value as raw text. So an error that is found later, such as a piece off
//! the board, can still point at its place in the input.

use std::borrow::Cow;
use std::fmt;

use newgame_core::{Direction, Rules};
use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::draft::{self, Base, Draft};
use super::line::{Line, Mark, Number, whole_number};
use super::{Entry, Result};
use crate::Diagnostic;
use crate::diagnostic::clip;
use crate::diagnostic::facts::{Hint, JsonError, Label, Message, Setting, Things};
use crate::json::VERSION;

const GAME_FIELDS: [&str; 5] = ["kind", "version", "rules", "board", "pieces"];
const PIECE_FIELDS: [&str; 3] = ["row", "column", "direction"];

/// Whether an object is only a title or code, as `{'level': 2}` is: it has no list, and names
/// neither a part of a game nor a rule set.
pub(super) fn is_a_title(object: &str) -> bool {
    let is_a_part =
        |word: &str| ["rules", "board", "pieces"].iter().any(|it| it.eq_ignore_ascii_case(word));
    object.ends_with('}')
        && !object.contains('[')
        && !object.split(['"', '\'']).any(|word| is_a_part(word) || named_rules(word).is_some())
}

/// Reads an object that is a slice of this line. A trace's other records are passed over.
pub(super) fn read(line: &Line, object: &str) -> Result<Option<Entry>> {
    let json = Json(line);
    let ([kind, version, rules, board, pieces], others) = json.fields(object, GAME_FIELDS)?;
    if let Some(kind) = kind.filter(|kind| !unquoted(kind).eq_ignore_ascii_case("game")) {
        let error = || line.mark_of(kind).error(Message::OtherRecord).label(Label::GameRecord);
        return if board.or(pieces).is_some() || holds_a_game(object) {
            Err(error())
        } else {
            Ok(None)
        };
    }
    json.check_own_fields(&others)?;
    if let Some(version) = version.map(|version| json.number(version)).transpose()?
        && !(1..=i64::from(VERSION)).contains(&version.value)
    {
        let error = version.mark.error(Message::UnknownVersion(version.mark.shown()));
        return Err(error.label(Label::Version(VERSION)));
    }
    let mut entry = json
        .game(json.required(object, "board", board)?, json.required(object, "pieces", pieces)?)?;
    if let Some(value) = rules {
        let mark = line.mark_of(value);
        let rules =
            named_rules(&unquoted(value)).ok_or_else(|| mark.error(Message::UnknownRules))?;
        entry.remarks.details().rules = Some((rules, mark.spot()));
    }
    Ok(Some(entry))
}

fn holds_a_game(value: &str) -> bool {
    let has = |field: &str| value.split('"').any(|word| word.eq_ignore_ascii_case(field));
    has("board") && has("pieces")
}

/// A string's content without spaces round it, or any other value as it is written.
fn unquoted(value: &str) -> Cow<'_, str> {
    let content = value.trim_matches(['"', ' ']);
    if content.contains('\\') {
        serde_json::from_str(value).unwrap_or(content.into())
    } else {
        content.into()
    }
}

pub(super) fn named_rules(word: &str) -> Option<Rules> {
    Rules::from_name(&word.to_ascii_lowercase())
}

/// The fields of an object in their order, as raw text.
struct Fields<'a>(Vec<(&'a str, &'a str)>);

impl<'a> Deserialize<'a> for Fields<'a> {
    fn deserialize<D: Deserializer<'a>>(object: D) -> std::result::Result<Self, D::Error> {
        object.deserialize_map(Self(Vec::with_capacity(GAME_FIELDS.len())))
    }
}

impl<'a> Visitor<'a> for Fields<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut map: A) -> std::result::Result<Self, A::Error> {
        while let Some((name, value)) = map.next_entry::<&RawValue, &RawValue>()? {
            self.0.push((name.get(), value.get()));
        }
        Ok(self)
    }
}

/// Parses slices of a line's text.
struct Json<'a>(&'a Line);

impl<'a> Json<'a> {
    fn game(&self, board: &'a str, pieces: &'a str) -> Result<Entry> {
        let rows: Vec<Vec<&RawValue>> = self.parse(board)?;
        let size = draft::listed(Things::Rows, rows.len(), &self.opening(board))?;
        let (mut draft, mut cells) =
            (Draft::new(Base::One, size, self.opening(board)), Vec::with_capacity(size));
        for row in rows {
            cells.clear();
            for cell in &row {
                cells.push(self.number(cell.get())?);
            }
            let end = || {
                cells.last().map_or(self.opening(board), |it| {
                    self.0.mark(it.mark.span.end..it.mark.span.end)
                })
            };
            draft.row(&cells, end)?;
        }
        let list: Vec<&RawValue> = self.parse(pieces)?;
        draft::listed(Things::Pieces, list.len(), &self.opening(pieces))?;
        for piece in list {
            let [row, column, direction] = self.piece(piece.get())?;
            let unknown = || {
                self.0
                    .mark_of(direction)
                    .error(Message::UnknownDirectionName)
                    .label(Label::DirectionName)
            };
            let direction = unquoted(direction).to_ascii_lowercase().parse::<Direction>().ok();
            draft.piece(
                &self.number(row)?,
                &self.number(column)?,
                direction.ok_or_else(unknown)?,
            )?;
        }
        draft.finish(&self.opening(pieces))
    }

    /// A piece is an object, or an array of its three values.
    fn piece(&self, piece: &'a str) -> Result<[&'a str; 3]> {
        if piece.starts_with('[') {
            return Ok(self.parse::<[&RawValue; 3]>(piece)?.map(RawValue::get));
        }
        let (values, others) = self.fields(piece, PIECE_FIELDS)?;
        self.check_own_fields(&others)?;
        let value = |index: usize| self.required(piece, PIECE_FIELDS[index], values[index]);
        Ok([value(0)?, value(1)?, value(2)?])
    }

    /// The values of the `known` fields, and all the other fields.
    fn fields<const N: usize>(
        &self,
        object: &'a str,
        known: [&str; N],
    ) -> Result<([Option<&'a str>; N], Fields<'a>)> {
        let (mut values, mut others) = ([None; N], Vec::new());
        for (name, value) in self.parse::<Fields<'_>>(object)?.0 {
            let word = unquoted(name);
            match known.iter().position(|known| known.eq_ignore_ascii_case(&word)) {
                Some(index) if values[index].is_some() => {
                    return Err(self
                        .0
                        .mark_of(name)
                        .error(Message::RepeatedField(known[index].into())));
                }
                Some(index) => values[index] = Some(value).filter(|&value| value != "null"),
                None => others.push((name, value)),
            }
        }
        Ok((values, Fields(others)))
    }

    /// Refuses a field of the user's own that holds a game, or asks for rules. In a field such as
    /// `name`, `"New Game 2"` is only a title.
    fn check_own_fields(&self, fields: &Fields<'a>) -> Result<()> {
        for (name, value) in &fields.0 {
            let (mark, shown) = (self.0.mark_of(name), clip(&unquoted(name)));
            if value.contains('{') && holds_a_game(value) {
                return Err(mark.error(Message::GameInOwnField(shown)).advise(Hint::Unwrap));
            }
            let gaps: &[char] =
                if name.to_ascii_lowercase().contains("rule") { &['_', ' '] } else { &['_'] };
            if value.split('"').any(|word| named_rules(&word.replace(gaps, "-")).is_some()) {
                return Err(mark.error(Message::RulesInOwnField(shown)).advise(Hint::CallItRules));
            }
        }
        Ok(())
    }

    fn required(&self, object: &str, name: &str, value: Option<&'a str>) -> Result<&'a str> {
        value.ok_or_else(|| self.opening(object).error(Message::MissingField(name.into())))
    }

    fn number(&self, value: &str) -> Result<Number> {
        let mark = self.0.mark_of(value);
        match whole_number(value).or_else(|| whole_number(&unquoted(value))) {
            Some(value) => Ok(Number { value, mark }),
            None => Err(mark.error(Message::NotANumber(mark.shown(), Setting::Json))),
        }
    }

    fn opening(&self, value: &str) -> Mark {
        self.0.mark_of(&value[..1])
    }

    fn parse<T: Deserialize<'a>>(&self, part: &'a str) -> Result<T> {
        serde_json::from_str(part).map_err(|error| self.explain(part, &error))
    }

    fn explain(&self, part: &str, error: &serde_json::Error) -> Diagnostic {
        let words = error.to_string();
        let words = words.rsplit_once(" at line ").map_or(&*words, |(cause, _)| cause);
        let kind = match error {
            _ if error.is_eof() => JsonError::CutShort,
            _ if error.is_syntax() => {
                JsonError::Syntax(words.split('`').skip(1).step_by(2).map(Into::into).collect())
            }
            _ => JsonError::WrongType,
        };
        let at = self.0.mark_of(part).span.start + offset(part.as_bytes(), error);
        self.0.mark(at..at + 1).error(Message::BadJson { kind, parsers_words: clip(words) })
    }
}

/// The byte of the text at which serde has found this error.
pub(super) fn offset(text: &[u8], error: &serde_json::Error) -> usize {
    let earlier_lines =
        text.split_inclusive(|&byte| byte == b'\n').take(error.line().saturating_sub(1));
    earlier_lines.map(<[u8]>::len).sum::<usize>() + error.column().saturating_sub(1)
}
