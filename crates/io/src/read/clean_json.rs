//! The fast path for JSON: a legal game with only known fields, read straight from the buffer.
//!
//! Like `clean` it reports nothing, and leaves anything else to the general path.
//!
//! It is about twice as fast as serde with derived types, and twenty times the general path, which keeps
//! each value's place for errors.

use newgame_core::{Board, Cell, Direction, MAX_PIECES, MAX_SIZE, Rules, Setup, Start};

use super::Entry;
use super::lines::Lines;
use crate::diagnostic::Spot;
use crate::json::VERSION;

/// The bytes that are looked at: room for the largest game with deep indentation. A longer one
/// takes the general path.
const MOST_BYTES: usize = 1 << 14;
/// The object must open within this many bytes. Otherwise each line of a long blank stretch would
/// have the rest of that stretch searched.
const MOST_BYTES_BEFORE: usize = 32;

pub(super) fn game(lines: &mut Lines<'_>) -> Option<Entry> {
    let (bytes, _) = lines.at_hand()?;
    bytes.iter().take(MOST_BYTES_BEFORE).find(|&&byte| byte == b'{')?;
    let (line, indent) = lines.place();
    let bytes = &bytes[..bytes.len().min(MOST_BYTES)];
    let mut cursor = Cursor { bytes, at: 0, line, line_start: 0, indent };
    cursor.skip_punctuation();
    let entry = cursor.game()?;
    let (length, line_ends, indent) = (cursor.at, cursor.line - line, cursor.column() - 1);
    lines.consume(length, line_ends, indent);
    Some(entry)
}

struct Cursor<'a> {
    bytes: &'a [u8],
    at: usize,
    /// The number of the current line.
    line: usize,
    /// Where that line starts in `bytes`.
    line_start: usize,
    /// How many of its characters came before `bytes`.
    indent: usize,
}

impl<'a> Cursor<'a> {
    /// Skips what may stand before an object of an array: a comma, or the opening bracket.
    fn skip_punctuation(&mut self) {
        self.takes(b',');
        self.skip_space();
        if self.bytes[self.at..].starts_with(b"[{") {
            self.at += 1;
        }
    }

    fn game(&mut self) -> Option<Entry> {
        let (mut board, mut rules, mut kind, mut version) = (None, None, None, None);
        let (mut starts, mut count) = ([Start::default(); MAX_PIECES], None);
        self.items(b'{', b'}', |cursor, _| match cursor.key()? {
            b"kind" => once(&mut kind, cursor.string().filter(|kind| kind == b"game")?),
            b"version" => {
                once(&mut version, cursor.number().filter(|&it| u32::from(it) == VERSION)?)
            }
            b"rules" => once(&mut rules, cursor.rules()?),
            b"board" => once(&mut board, cursor.board()?),
            b"pieces" => {
                let piece = |cursor: &mut Self, index| {
                    *starts.get_mut(index)? = cursor.piece()?;
                    Some(())
                };
                once(&mut count, cursor.items(b'[', b']', piece)?)
            }
            _ => None,
        })?;
        let mut entry =
            Entry::plain(Setup::new(board?, &starts[..count?]).ok().filter(Setup::is_legal)?);
        if rules.is_some() {
            entry.remarks.details().rules = rules;
        }
        Some(entry)
    }

    fn rules(&mut self) -> Option<(Rules, Spot)> {
        let name = self.string()?;
        let rules = *Rules::ALL.iter().find(|rules| rules.name().as_bytes() == name)?;
        let line = str::from_utf8(&self.bytes[self.line_start..self.at]).ok()?;
        let quoted = name.len() + 2;
        Some((
            rules,
            Spot::new(self.line, self.column() - quoted, line, line.len() - quoted..line.len()),
        ))
    }

    fn board(&mut self) -> Option<Board> {
        let (mut rows, mut width) = ([0; MAX_SIZE as usize], None);
        let size = self.items(b'[', b']', |cursor, index| {
            let row = rows.get_mut(index)?;
            let cells = cursor.items(b'[', b']', |cursor, column| {
                let colour =
                    cursor.digit().filter(|&colour| colour < 3 && column < MAX_SIZE.into())?;
                *row |= u32::from(colour) << (2 * column);
                Some(())
            })?;
            (*width.get_or_insert(cells) == cells).then_some(())
        })?;
        Board::from_packed_rows(&rows[..size]).filter(|_| width == Some(size))
    }

    fn piece(&mut self) -> Option<Start> {
        let (mut row, mut column, mut direction) = (None, None, None);
        self.items(b'{', b'}', |cursor, _| match cursor.key()? {
            b"row" => once(&mut row, cursor.number()?),
            b"column" => once(&mut column, cursor.number()?),
            b"direction" => {
                let name = cursor.string()?;
                let names: [&[u8]; 4] = [b"right", b"left", b"up", b"down"];
                once(&mut direction, Direction::ALL[names.iter().position(|it| *it == name)?])
            }
            _ => None,
        })?;
        Some(Start { cell: Cell::new(row?, column?)?, direction: direction? })
    }

    /// Reads an array or an object that is not empty, and returns how many items it has.
    #[inline(always)]
    fn items(
        &mut self,
        open: u8,
        close: u8,
        mut item: impl FnMut(&mut Self, usize) -> Option<()>,
    ) -> Option<usize> {
        self.takes(open).then_some(())?;
        let mut count = 0;
        loop {
            item(self, count)?;
            count += 1;
            if !self.takes(b',') {
                return self.takes(close).then_some(count);
            }
        }
    }

    #[inline(always)]
    fn key(&mut self) -> Option<&'a [u8]> {
        self.string().filter(|_| self.takes(b':'))
    }

    /// A string's bytes. Escapes are left as they are, so such a string matches no known word, and
    /// its game takes the general path.
    #[inline(always)]
    fn string(&mut self) -> Option<&'a [u8]> {
        self.takes(b'"').then_some(())?;
        let rest = &self.bytes[self.at..];
        let length = rest.iter().position(|&byte| byte == b'"')?;
        self.at += length + 1;
        Some(&rest[..length])
    }

    #[inline(always)]
    fn number(&mut self) -> Option<u8> {
        let first = self.digit().filter(|&digit| digit > 0)?;
        let Some(second @ b'0'..=b'9') = self.bytes.get(self.at) else { return Some(first) };
        self.at += 1;
        Some(10 * first + (second - b'0'))
    }

    #[inline(always)]
    fn digit(&mut self) -> Option<u8> {
        self.skip_space();
        let digit = self.bytes.get(self.at)?.wrapping_sub(b'0');
        self.at += 1;
        (digit < 10).then_some(digit)
    }

    /// Takes this byte, if it comes next after any space.
    #[inline(always)]
    fn takes(&mut self, byte: u8) -> bool {
        if self.bytes.get(self.at) != Some(&byte) {
            self.skip_space();
        }
        let is_next = self.bytes.get(self.at) == Some(&byte);
        if is_next {
            self.at += 1;
        }
        is_next
    }

    #[inline(always)]
    fn skip_space(&mut self) {
        while let Some(&byte @ ..=b' ') = self.bytes.get(self.at) {
            match byte {
                b' ' | b'\t' => {}
                b'\r' if self.bytes.get(self.at + 1) == Some(&b'\n') => {}
                b'\n' => {
                    (self.line, self.line_start, self.indent) = (self.line + 1, self.at + 1, 0)
                }
                _ => break,
            }
            self.at += 1;
        }
    }

    fn column(&self) -> usize {
        self.indent + self.at - self.line_start + 1
    }
}

/// Fills a field, unless the object has given it before.
fn once<T>(field: &mut Option<T>, value: T) -> Option<()> {
    field.replace(value).is_none().then_some(())
}
