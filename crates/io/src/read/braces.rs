//! Finds where a JSON object starts and ends, a byte at a time, without parsing it.
//!
//! The brackets and commas of an array are only punctuation around its objects.

/// Where in a JSON object the last byte stood.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Stage {
    #[default]
    Before,
    /// Just after the first `{`, which may yet turn out to open a heading such as `{Example}`.
    Opened,
    Inside,
    InString,
    Escaped,
    NoObject,
}

/// Follows the braces of one object, and ignores those in its strings.
#[derive(Clone, Copy, Default)]
pub(super) struct Braces {
    stage: Stage,
    depth: usize,
}

impl Braces {
    /// Finds no object. It is for a line that starts inside a comment.
    pub(super) const NONE: Self = Self { stage: Stage::NoObject, depth: 0 };

    /// The state after a whole line, which may start an object or go on with one.
    pub(super) fn after(mut self, line: &str) -> Self {
        _ = line.bytes().any(|byte| self.closes_with(byte));
        // A string does not go on in the next line.
        Self { stage: if self.depth > 0 { Stage::Inside } else { self.stage }, ..self }
    }

    /// Whether the object goes on in the next line.
    pub(super) fn is_open(self) -> bool {
        self.depth > 0
    }

    pub(super) fn is_an_object(self) -> bool {
        !matches!(self.stage, Stage::Before | Stage::NoObject)
    }

    /// Takes the next byte, and says whether it is the object's last.
    #[inline]
    pub(super) fn closes_with(&mut self, byte: u8) -> bool {
        use Stage::*;
        (self.stage, self.depth) = match (self.stage, byte) {
            (NoObject, _) | (_, 0) | (Before | Opened, b' ' | b'\t') => return false,
            // These bytes make up the byte-order marks.
            (Before, b'[' | b',' | 0xEF | 0xBB | 0xBF | 0xFE | 0xFF) => return false,
            (Before, b'{') => (Opened, 1),
            (Opened | Inside, b'}') => (Inside, self.depth.saturating_sub(1)),
            (Opened | Inside, b'"') | (Escaped, _) => (InString, self.depth),
            (Opened, b'\'') | (InString, b'"') => (Inside, self.depth),
            (Before | Opened, _) => (NoObject, 0),
            (Inside, b'{') => (Inside, self.depth + 1),
            (InString, b'\\') => (Escaped, self.depth),
            (Inside | InString, _) => return false,
        };
        self.stage == Inside && self.depth == 0
    }
}
