//! Turns the whole of a source file, or of a program's output, into text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// The text of these bytes, in the encoding that their byte-order mark or `chardetng` names.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // The hint settles a short text in favour of Korean.
    detector.guess(Some(b"kr"), Utf8Detection::Allow).decode(bytes).0
}
