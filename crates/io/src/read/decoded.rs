//! Turns an input in UTF-16 into UTF-8, and passes any other on as it is.

use std::io::{self, Chain, Cursor, ErrorKind, Read, Take};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::fields::SMALLEST_GAME;

/// How many bytes are looked at to tell the encoding. More would see past a longer title that is not
/// ASCII, but the first game could not be read until they had come.
const HEAD: usize = 512;
/// Without a byte-order mark, UTF-16 needs a zero in more than one byte of this many. That lets
/// most of the text be Korean, which has no zeros, while one stray zero changes nothing.
const BYTES_FOR_A_ZERO: usize = 16;
/// The zeros must also be this many times as common in the even bytes as in the odd, or the other way
/// round. In a binary file they are in both.
const LOPSIDED: usize = 4;

/// The bytes that were looked at, then the rest.
type Whole<R> = Chain<Cursor<Vec<u8>>, Take<R>>;

pub(super) enum Decoded<R> {
    /// The encoding is found on the first read, so that making a reader never waits for input.
    /// Until then this holds the input, and the bytes that have come from it.
    Unread(Option<R>, Vec<u8>),
    Plain(Whole<R>),
    Utf16(DecodeReaderBytes<Whole<R>, Vec<u8>>),
}

impl<R: Read> Decoded<R> {
    fn detect(head: Vec<u8>, rest: Take<R>) -> Self {
        let encoding = utf16(&head);
        let whole = Cursor::new(head).chain(rest);
        match encoding {
            Some(_) => Self::Utf16(DecodeReaderBytesBuilder::new().encoding(encoding).build(whole)),
            None => Self::Plain(whole),
        }
    }
}

impl<R: Read> Read for Decoded<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::Unread(unread, head) => {
                let Some(input) = unread else { return Ok(0) };
                let has_more = match input.take((HEAD - head.len()) as u64).read_to_end(head) {
                    Ok(_) => head.len() == HEAD,
                    Err(error)
                        if error.kind() == ErrorKind::WouldBlock && may_hold_a_game(head) =>
                    {
                        true
                    }
                    Err(error) => return Err(error),
                };
                // An input that has ended is not read again: a terminal would wait for a second
                // Ctrl-D.
                if let Some(input) = unread.take() {
                    let rest = input.take(if has_more { u64::MAX } else { 0 });
                    *self = Self::detect(std::mem::take(head), rest);
                }
                self.read(buffer)
            }
            Self::Plain(input) => input.read(buffer),
            Self::Utf16(input) => input.read(buffer),
        }
    }
}

/// Whether these first bytes have enough digits for a game in the contest format. If the input
/// pauses after them, its writer may be waiting for an answer, so the encoding is told from what
/// there is.
fn may_hold_a_game(head: &[u8]) -> bool {
    head.iter().filter(|byte| byte.is_ascii_digit()).count() >= SMALLEST_GAME
}

/// UTF-16 shows by its byte-order mark, or by the zero byte beside each ASCII character.
fn utf16(head: &[u8]) -> Option<&'static Encoding> {
    let zeros = |offset| head.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    let mostly =
        |many: usize, few: usize| many > head.len() / BYTES_FOR_A_ZERO && many > few * LOPSIDED;
    match head {
        [0xFF, 0xFE, ..] => Some(UTF_16LE),
        [0xFE, 0xFF, ..] => Some(UTF_16BE),
        _ if mostly(zeros(1), zeros(0)) => Some(UTF_16LE),
        _ if mostly(zeros(0), zeros(1)) => Some(UTF_16BE),
        _ => None,
    }
}
