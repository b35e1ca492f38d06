//! Turns a stream that starts with the byte-order mark of UTF-16 into UTF-8, as it is read.

use std::io::{self, Chain, Cursor, Read, Take};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

/// The bytes in the longest byte-order mark.
const MARK: usize = 3;

/// The first bytes, and then the rest.
type Whole<R> = Chain<Cursor<Vec<u8>>, Take<R>>;

/// An input as UTF-8 if its byte-order mark says UTF-16, and otherwise as it is.
///
/// The library looks for the mark in its first read, and loses those bytes if the input pauses. So
/// they are collected for it first.
pub(crate) enum Transcoded<R> {
    Starting(Option<R>, Vec<u8>),
    Running(DecodeReaderBytes<Whole<R>, Vec<u8>>),
}

impl<R: Read> Read for Transcoded<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let (slot, start) = match self {
            Self::Running(input) => return input.read(buffer),
            Self::Starting(slot, start) => (slot, start),
        };
        if let Some(input) = slot {
            input.take((MARK - start.len()) as u64).read_to_end(start)?;
        }
        let Some(input) = slot.take() else { return Ok(0) };
        // An input that has ended is not read again: a terminal would wait for a second Ctrl-D.
        let rest = input.take(if start.len() == MARK { u64::MAX } else { 0 });
        let whole = Cursor::new(std::mem::take(start)).chain(rest);
        *self = Self::Running(DecodeReaderBytesBuilder::new().utf8_passthru(true).build(whole));
        self.read(buffer)
    }
}
