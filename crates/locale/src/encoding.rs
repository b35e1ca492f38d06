//! Turns the whole of a file or a line into text.
//!
//! `encoding_rs` reads a byte-order mark, and `chardetng` tells UTF-8 from CP949 and Windows-1252,
//! which have none.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{EUC_KR, GBK};

/// The text of a file, or of one line.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // The hint settles a short text in favour of Korean.
    let encoding = detector.guess(Some(b"kr"), Utf8Detection::Allow);
    // Digits between no-break spaces happen to be characters of Chinese GBK, which would swallow
    // them.
    if encoding == GBK { EUC_KR } else { encoding }.decode(bytes).0
}
