//! The input as UTF-8, or as it stands if it is not UTF-16.

use std::io::{self, Chain, Cursor, ErrorKind, Read, Take};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::fields::SMALLEST_GAME;

/// How many bytes are looked at to tell the encoding.
const HEAD: usize = 512;

/// The bytes that were looked at, then the rest.
type Whole<R> = Chain<Cursor<Vec<u8>>, Take<R>>;

pub(super) enum Decoded<R> {
    /// The encoding is found on the first read, so that making a reader never waits for input.
    /// It has the bytes that have come so far.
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
                // A terminal that was asked again would wait for a second end of input.
                let rest =
                    unread.take().map(|input| input.take(if has_more { u64::MAX } else { 0 }));
                if let Some(rest) = rest {
                    *self = Self::detect(std::mem::take(head), rest);
                }
                self.read(buffer)
            }
            Self::Plain(input) => input.read(buffer),
            Self::Utf16(input) => input.read(buffer),
        }
    }
}

/// If so, its reader should not have to wait for more, and it shows its encoding well enough.
fn may_hold_a_game(head: &[u8]) -> bool {
    head.iter().filter(|byte| byte.is_ascii_digit()).count() >= SMALLEST_GAME
}

/// UTF-16 shows by its byte-order mark, or by the zero byte beside each ASCII character.
fn utf16(head: &[u8]) -> Option<&'static Encoding> {
    let zeros = |offset| head.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    let mostly = |many: usize, few: usize| many > head.len() / 16 && many > few * 4;
    match head {
        [0xFF, 0xFE, ..] => Some(UTF_16LE),
        [0xFE, 0xFF, ..] => Some(UTF_16BE),
        _ if mostly(zeros(1), zeros(0)) => Some(UTF_16LE),
        _ if mostly(zeros(0), zeros(1)) => Some(UTF_16BE),
        _ => None,
    }
}
