//! Cuts the input into lines, in a buffer that the fast paths can also read from directly.

use std::io::{self, ErrorKind, Read};

use encoding_rs::Encoding;
use newgame_locale::decode;

use super::Result;
use super::braces::Braces;
use super::characters::{hides_a_game, plain_text};
use super::comments::Comments;
use super::line::Line;
use super::mark::Mark;
use crate::Diagnostic;
use crate::diagnostic::Spot;
use crate::diagnostic::facts::{Hint, Message, Oversized};
use crate::encoding::Transcoded;

/// The most bytes in a line, a list or a JSON document. It keeps memory flat, and no game comes
/// near it.
pub(super) const SIZE_LIMIT: usize = 1 << 20;
/// The bytes that the fast path may look at without a bounds check: more than any clean game has.
pub(super) const WINDOW: usize = 1024;
/// The bytes asked for in one read. More would save system calls, but no longer fit in the cache.
const READ_SIZE: usize = 1 << 16;

/// The line ends besides LF. CRLF is listed before CR, so that it counts once, also with the zero of
/// UTF-16 inside it. The last three are NEL and Unicode's line and paragraph separators.
const OTHER_LINE_ENDS: [&str; 6] = ["\r\n", "\r\0\n", "\r", "\u{85}", "\u{2028}", "\u{2029}"];

/// The lines of any input. The formats take this type and no generic one, so they are compiled once.
pub(super) type Lines<'a> = LineBuffer<dyn Read + 'a>;

pub(super) struct LineBuffer<R: ?Sized> {
    /// It is empty until the first read. From then on it has `WINDOW` bytes to spare after `end`.
    buffer: Vec<u8>,
    /// The bytes from `start` to `end` have arrived, and have not been read yet.
    start: usize,
    end: usize,
    exhausted: bool,
    /// How many lines have ended.
    ended: usize,
    /// How many characters of the next line have been read, as when it holds several JSON games.
    indent: usize,
    /// Whether every line so far was blank.
    blank: bool,
    pub(super) comments: Comments,
    undo: Undo,
    input: R,
}

/// Whether what is being read can be put back, for [`Lines::unless_blocked`].
#[derive(Clone, Copy, PartialEq, Eq)]
enum Undo {
    /// Nobody has asked for that, and `WouldBlock` is an error like any other.
    Off,
    /// The buffer is kept from this index on.
    From(usize),
    /// The input has blocked, and the buffer has been kept from this index on.
    Due(usize),
    /// Too much has been read to keep, so a read that would block is simply tried again.
    TooLong,
}

impl<R: Read> LineBuffer<Transcoded<R>> {
    pub(super) fn new(input: R) -> Self {
        let buffer = Vec::new();
        Self {
            input: Transcoded::Starting(Some(input), Vec::new()),
            buffer,
            start: 0,
            end: 0,
            exhausted: false,
            ended: 0,
            indent: 0,
            blank: true,
            comments: Comments::new(),
            undo: Undo::Off,
        }
    }
}

impl Lines<'_> {
    /// Whether all lines so far were blank.
    pub(super) fn is_blank(&self) -> bool {
        self.blank
    }

    /// Two views of the unread bytes, for the fast paths: all that have arrived, and exactly
    /// `WINDOW`. The second may run past the first, into stale bytes. It returns `None` before the
    /// first read, and inside a `/* */` comment.
    #[inline]
    pub(super) fn at_hand(&self) -> Option<(&[u8], &[u8; WINDOW])> {
        let window =
            self.buffer[self.start..].first_chunk().filter(|_| self.comments.open.is_none())?;
        Some((&self.buffer[self.start..self.end], window))
    }

    /// Runs `read`. If the input would block meanwhile, all that it has read is put back, and there
    /// is no result.
    pub(super) fn unless_blocked<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> Option<T> {
        let before = (self.ended, self.indent, self.comments.clone());
        self.undo = Undo::From(self.start);
        let result = read(self);
        let Undo::Due(start) = std::mem::replace(&mut self.undo, Undo::Off) else {
            return Some(result);
        };
        (self.start, (self.ended, self.indent, self.comments)) = (start, before);
        None
    }

    /// Moves past `bytes` bytes, which hold `lines` line ends and then `indent` characters.
    #[inline]
    pub(super) fn consume(&mut self, bytes: usize, lines: usize, indent: usize) {
        (self.start, self.ended, self.indent) = (self.start + bytes, self.ended + lines, indent);
    }

    /// The next line, with its comments marked. It stops after a JSON object that starts it, so
    /// that a line may hold any number of those.
    pub(super) fn next_line(&mut self) -> Result<Option<Line>> {
        let (number, indent) = (self.ended + 1, self.indent);
        let braces = if self.comments.open.is_none() { Braces::default() } else { Braces::NONE };
        let Some(text) = self.next_text(braces)? else {
            let unclosed = |open: Mark| open.error(Message::UnclosedComment);
            return self.comments.open.take().map(unclosed).map_or(Ok(None), Err);
        };
        Ok(Some(self.comments.line(number, indent, text)))
    }

    /// The next line of a JSON object, in which `#` and `//` start no comment.
    pub(super) fn next_verbatim(&mut self, braces: Braces) -> Result<Option<Line>> {
        let (number, indent) = (self.ended + 1, self.indent);
        Ok(self.next_text(braces)?.map(|text| Line::new(number, indent, text, None)))
    }

    /// A quick way to read the usual line: one that has arrived whole, is ASCII, and has no brace.
    #[inline]
    fn next_ordinary_text(&mut self) -> Option<String> {
        let rest = &self.buffer[self.start..self.end];
        let length = rest.iter().position(|&byte| !matches!(byte, b' '..=b'z') && byte != b'\t')?;
        let line_end = match rest[length..] {
            [b'\n', ..] if length <= SIZE_LIMIT => 1,
            [b'\r', b'\n', ..] if length <= SIZE_LIMIT => 2,
            _ => return None,
        };
        let text = String::from_utf8(rest[..length].to_vec()).ok()?;
        self.blank = self.blank && text.trim().is_empty();
        self.consume(length + line_end, 1, 0);
        Some(text)
    }

    fn next_text(&mut self, braces: Braces) -> Result<Option<String>> {
        if let Some(text) = self.next_ordinary_text() {
            return Ok(Some(text));
        }
        let (length, line_end) = self.measure_line(braces).map_err(Diagnostic::unreadable)?;
        if length + line_end == 0 {
            return Ok(None);
        }
        let (number, bytes) = (self.ended + 1, &self.buffer[self.start..][..length]);
        if bytes.iter().any(|byte| matches!(byte, 1..=8 | 14..=25)) {
            return Err(
                Diagnostic::error(Message::Binary { line: number }).advise(Hint::SaveAsText)
            );
        }
        if length > SIZE_LIMIT {
            let beginning = String::from_utf8_lossy(&bytes[..WINDOW]);
            return Err(Diagnostic::error(Message::TooLarge(Oversized::Line)).at(Spot::new(
                number,
                self.indent + 1,
                &beginning,
                0..1,
            )));
        }
        // A zero is invisible, so that ASCII reads alike in UTF-16, such as PowerShell's `>>`
        // appends. Each line is decoded by itself, since the parts of a file may come from
        // different programs.
        let bytes: Vec<_> = bytes.iter().copied().filter(|&byte| byte != 0).collect();
        let text = decode(&bytes[Encoding::for_bom(&bytes).map_or(0, |(_, mark)| mark)..]);
        if hides_a_game(&text) {
            let error = Diagnostic::error(Message::MixedEncodings { line: number });
            return Err(error.advise(Hint::SaveAsText));
        }
        let text = plain_text(&text);
        self.blank = self.blank && text.trim().is_empty();
        self.start += length + line_end;
        (self.ended, self.indent) = if line_end > 0 {
            (number, 0)
        } else {
            (self.ended, self.indent + text.chars().count())
        };
        Ok(Some(text))
    }

    /// The length in bytes of the next line, and of its line end. A line that is cut short after a
    /// JSON object, or by the end of the input, has a line end of 0.
    fn measure_line(&mut self, mut braces: Braces) -> io::Result<(usize, usize)> {
        let mut length = 0;
        while length <= SIZE_LIMIT {
            self.fill(length + 1)?;
            let rest = &self.buffer[self.start + length..self.end];
            // NEL starts with 0xC2 in UTF-8, and the two Unicode separators with 0xE2.
            let may_end_line = |&byte: &u8| {
                matches!(byte, b'\n' | b'\r' | 0xC2 | 0xE2) || braces.closes_with(byte)
            };
            let Some(at) = rest.iter().position(may_end_line) else {
                if rest.is_empty() {
                    break;
                }
                length += rest.len();
                continue;
            };
            length += at;
            match rest[at] {
                b'\n' => return Ok((length, 1)),
                b'}' => return Ok((length + 1, 0)),
                _ => {}
            }
            if let Some(line_end) = self.other_line_end(length)? {
                return Ok((length, line_end));
            }
            braces.closes_with(self.buffer[self.start + length]);
            length += 1;
        }
        Ok((length, 0))
    }

    /// The length of the line end that stands `at` bytes on, if one does. It waits only for bytes
    /// that may still belong to one, as a pipe may send no more.
    fn other_line_end(&mut self, at: usize) -> io::Result<Option<usize>> {
        'ends: for end in OTHER_LINE_ENDS {
            for (index, byte) in end.bytes().enumerate() {
                self.fill(at + index + 1)?;
                if self.buffer[self.start..self.end].get(at + index) != Some(&byte) {
                    continue 'ends;
                }
            }
            return Ok(Some(end.len()));
        }
        Ok(None)
    }

    /// Reads until `wanted` bytes are at hand, or the input ends.
    fn fill(&mut self, wanted: usize) -> io::Result<()> {
        while self.end - self.start < wanted && !self.exhausted {
            self.make_room();
            match self.input.read(&mut self.buffer[self.end..][..READ_SIZE]) {
                Ok(0) => self.exhausted = true,
                Ok(count) => self.end += count,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) if error.kind() == ErrorKind::WouldBlock => {
                    if let Undo::From(start) = self.undo {
                        self.undo = Undo::Due(start);
                    }
                    if self.undo != Undo::TooLong {
                        return Err(error);
                    }
                }
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    /// Drops the bytes that are done with, and leaves room for one read and a window after the rest.
    fn make_room(&mut self) {
        let dropped;
        (dropped, self.undo) = match self.undo {
            Undo::From(kept) if self.end - kept <= SIZE_LIMIT => (kept, Undo::From(0)),
            Undo::From(_) => (self.start, Undo::TooLong),
            other => (self.start, other),
        };
        self.buffer.copy_within(dropped..self.end, 0);
        (self.start, self.end) = (self.start - dropped, self.end - dropped);
        // `resize` would write byte by byte in an unoptimised build, for every game that is parsed.
        let lacking = (self.end + READ_SIZE + WINDOW).saturating_sub(self.buffer.len());
        self.buffer.append(&mut vec![0; lacking]);
    }
}
