//! What a program's output says.

use std::hash::{DefaultHasher, Hash, Hasher};

/// The little that the judge keeps of an output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Printed {
    /// One number, with nothing but spacing around it.
    Answer(i64),
    /// Anything else: its first and last numbers, and a hash to tell it from other outputs.
    Other { first: Option<i64>, last: Option<i64>, hash: u64 },
}

impl Printed {
    pub(crate) fn new(output: &[u8]) -> Self {
        let output = output.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(output).trim_ascii();
        if let Some(answer) = number(output) {
            return Self::Answer(answer);
        }
        let is_part = |byte: &u8| byte.is_ascii_digit() || matches!(byte, b'-' | b'.');
        let mut numbers = output.split(|byte| !is_part(byte)).filter_map(number);
        let (first, mut hasher) = (numbers.next(), DefaultHasher::new());
        output.hash(&mut hasher);
        Self::Other { first, last: numbers.next_back().or(first), hash: hasher.finish() }
    }

    /// The first and the last number: where an answer stands among debugging output.
    pub(crate) fn ends(self) -> [Option<i64>; 2] {
        match self {
            Self::Answer(answer) => [Some(answer); 2],
            Self::Other { first, last, .. } => [first, last],
        }
    }
}

/// A number written as the contest writes it: `07` and `+7` are not.
fn number(bytes: &[u8]) -> Option<i64> {
    str::from_utf8(bytes)
        .ok()?
        .parse()
        .ok()
        .filter(|value: &i64| value.to_string().as_bytes() == bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spacing_and_a_byte_order_mark_are_forgiven() {
        for output in ["7", "7\n", " 7 \r\n\r\n", "\u{FEFF}7\r\n"] {
            assert_eq!(Printed::new(output.as_bytes()), Printed::Answer(7));
        }
    }

    #[test]
    fn anything_else_is_not_an_answer() {
        let ends = |output: &[u8]| {
            Some(Printed::new(output))
                .filter(|it| matches!(it, Printed::Other { .. }))
                .unwrap()
                .ends()
        };
        assert_eq!(ends(b"turn=3\n\xFF\n-1\n"), [Some(3), Some(-1)]);
        assert_eq!(ends(b"07"), [None, None]);
        assert_eq!(ends(b"7.0"), [None, None]);
        assert_eq!(ends(b""), [None, None]);
    }
}
