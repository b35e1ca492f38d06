//! Takes a JSON object from the unread text. The brackets and commas of an array are only
//! punctuation round its objects, so an array may have any length.

use serde::de::IgnoredAny;

use super::Result;
use super::buffer::Buffer;
use super::json::offset;
use super::line::Line;
use crate::diagnostic::facts::Oversized;

/// What the unread text starts with.
pub(super) enum Start {
    Object(Line),
    Other,
    /// Too little has arrived to tell, or to read it.
    Unknown,
}

/// Takes an object, if one starts here. It needs no line end after it.
pub(super) fn take_object(buffer: &mut Buffer) -> Result<Start> {
    let unread = buffer.unread();
    let brace = unread.iter().position(|byte| !b" \t[,".contains(byte)).unwrap_or(unread.len());
    let is_whole = buffer.has_ended || buffer.check_size(unread.len(), Oversized::Json).is_err();
    match unread[brace..].strip_prefix(b"{").map(|inside| inside.trim_ascii_start().first()) {
        Some(Some(b'"' | b'\'')) => {}
        Some(None) if !is_whole => return Ok(Start::Unknown),
        None if brace == unread.len() && !is_whole => return Ok(Start::Unknown),
        _ => return Ok(Start::Other),
    }
    if buffer.search(|byte| byte == b'}').is_none() && !is_whole {
        return Ok(Start::Unknown);
    }
    let (unread, object) = (buffer.unread(), &buffer.unread()[brace..]);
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
    buffer.check_size(length, Oversized::Json)?;
    let text = String::from_utf8_lossy(unread[..brace + length].trim_ascii_end()).into_owned();
    let line = Line::new(buffer.place(), text, None);
    buffer.skip_to(line.code().len(), line.place(line.code().len()));
    Ok(Start::Object(line))
}
