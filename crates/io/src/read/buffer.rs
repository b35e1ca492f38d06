//! The text that has arrived and has not been read yet.

use std::io::{ErrorKind, Read};

use super::Result;
use super::characters::{is_plain, plain_text};
use crate::Diagnostic;
use crate::diagnostic::Spot;
use crate::diagnostic::facts::{Message, Oversized};

/// The most bytes in a line, a list or a JSON object. It keeps memory flat, and no game comes near it.
pub(super) const SIZE_LIMIT: usize = 1 << 20;
/// The bytes that the fast path may look at without a bounds check: more than any clean game has.
pub(super) const WINDOW: usize = 1024;
/// The bytes asked for in one read. A pipe holds fewer, so only a file gives them all.
pub(super) const READ_SIZE: usize = 80 << 10;

#[derive(Default)]
pub(super) struct Buffer {
    /// Plain UTF-8 from `start` to `end`. After the first read, `WINDOW` bytes are spare beyond it.
    bytes: Vec<u8>,
    start: usize,
    end: usize,
    /// How much of the unread text has been searched in vain, for the end of a line or an object.
    searched: usize,
    /// How many bytes have come since the last visible one.
    invisible: usize,
    /// How many lines have been read, and how many characters of the next.
    lines: usize,
    characters: usize,
    /// Whether the last line ended in CR, so that an LF now is only the rest of that line end.
    is_after_cr: bool,
    pub(super) has_ended: bool,
    /// Whether the last read took all that had arrived, so that the next may wait.
    pub(super) is_drained: bool,
}

impl Buffer {
    /// Reads once more from an input that gives whole characters of UTF-8.
    pub(super) fn fill(&mut self, input: &mut dyn Read) -> Result<()> {
        if self.start > 0 {
            self.bytes.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        // `resize` would write byte by byte in an unoptimised build.
        let lacking = (self.end + READ_SIZE + WINDOW).saturating_sub(self.bytes.len());
        self.bytes.append(&mut vec![0; lacking]);
        let room = &mut self.bytes[self.end..][..READ_SIZE];
        let count = match input.read(room) {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(()),
            count => count.map_err(Diagnostic::unreadable)?,
        };
        let mut length = count;
        if !is_plain(&room[..count]) {
            let text = plain_text(&String::from_utf8_lossy(&room[..count]));
            length = text.len();
            room[..length].copy_from_slice(text.as_bytes());
        }
        (self.end, self.has_ended, self.is_drained) =
            (self.end + length, count == 0, count < READ_SIZE);
        self.invisible = if length == 0 { self.invisible + count } else { 0 };
        self.finish_line_end();
        self.check_size(self.invisible, Oversized::Line)
    }

    fn finish_line_end(&mut self) {
        if self.is_after_cr
            && let Some(&next) = self.unread().first()
        {
            (self.start, self.is_after_cr) = (self.start + usize::from(next == b'\n'), false);
        }
    }

    pub(super) fn unread(&self) -> &[u8] {
        &self.bytes[self.start..self.end]
    }

    /// Exactly `WINDOW` bytes, for the fast path. They may run past the unread text, into stale bytes.
    #[inline]
    pub(super) fn window(&self) -> Option<&[u8; WINDOW]> {
        self.bytes[self.start..].first_chunk()
    }

    /// The number of the line that the unread text starts in, and its characters before that.
    pub(super) fn place(&self) -> (usize, usize) {
        (self.lines + 1, self.characters)
    }

    /// Moves past `length` bytes, which end `lines` lines.
    #[inline]
    pub(super) fn skip_lines(&mut self, length: usize, lines: usize) {
        (self.start, self.lines, self.characters) = (self.start + length, self.lines + lines, 0);
        self.searched = 0;
    }

    /// Moves to a place that is `length` bytes on.
    pub(super) fn skip_to(&mut self, length: usize, (line, column): (usize, usize)) {
        self.skip_lines(length, 0);
        (self.lines, self.characters) = (line - 1, column - 1);
    }

    /// The next line, if it has arrived whole.
    pub(super) fn take_line(&mut self) -> Result<Option<String>> {
        let (unread, end) =
            (self.end - self.start, self.search(|byte| matches!(byte, b'\n' | b'\r')));
        let length = end.unwrap_or(unread);
        self.check_size(length, Oversized::Line)?;
        if end.is_none() && (!self.has_ended || unread == 0) {
            return Ok(None);
        }
        let text = String::from_utf8_lossy(&self.unread()[..length]).into_owned();
        let is_cr = self.unread()[length..].starts_with(b"\r");
        self.skip_lines(unread.min(length + 1), 1);
        self.is_after_cr = is_cr;
        self.finish_line_end();
        Ok(Some(text))
    }

    /// Where such a byte stands in the text that has come since the last search.
    pub(super) fn search(&mut self, is_wanted: impl Fn(u8) -> bool) -> Option<usize> {
        let from = std::mem::replace(&mut self.searched, self.end - self.start);
        Some(from + self.unread()[from..].iter().position(|&byte| is_wanted(byte))?)
    }

    /// Refuses the line or the object that starts here, if its length is over the limit.
    pub(super) fn check_size(&self, length: usize, what: Oversized) -> Result<()> {
        if length <= SIZE_LIMIT {
            return Ok(());
        }
        let first_line =
            self.unread().split(|byte| b"\r\n".contains(byte)).next().unwrap_or_default();
        let spot = Spot::new(
            self.lines + 1,
            self.characters + 1,
            &String::from_utf8_lossy(first_line),
            0..1,
        );
        Err(Diagnostic::error(Message::TooLarge(what)).at(spot))
    }
}
