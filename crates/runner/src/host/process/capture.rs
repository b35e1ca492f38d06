//! Keeps the two ends of a stream, however long it is.

use std::collections::VecDeque;

/// The bytes kept at each end: enough for a long traceback. A report keeps hundreds of runs in
/// memory.
const KEPT: usize = 8192;

#[derive(Clone, Debug, Default)]
pub(crate) struct Capture {
    head: Vec<u8>,
    tail: VecDeque<u8>,
    total: u64,
}

impl Capture {
    pub(super) fn push(&mut self, bytes: &[u8]) {
        self.total += bytes.len() as u64;
        let (head, rest) = bytes.split_at(bytes.len().min(KEPT - self.head.len()));
        self.head.extend(head);
        self.tail.extend(rest);
        self.tail.drain(..self.tail.len().saturating_sub(KEPT));
    }

    pub(super) fn total(&self) -> u64 {
        self.total
    }

    /// The stream, with a line of dots where its middle was dropped.
    fn bytes(&self) -> Vec<u8> {
        let gap: &[u8] = if self.total > 2 * KEPT as u64 { b"\n...\n" } else { b"" };
        self.head.iter().chain(gap).chain(&self.tail).copied().collect()
    }

    /// Programs write CP949 on a Korean Windows. Each line is decoded by itself, as the one at the
    /// gap may be cut inside a character.
    pub(crate) fn text(&self) -> String {
        self.bytes().split_inclusive(|&byte| byte == b'\n').map(newgame_locale::decode).collect()
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_line_is_read_in_its_own_encoding() {
        let mut capture = super::Capture::default();
        capture.push(&["턴\n".as_bytes(), b"\xC5\xCF\n"].concat());
        assert_eq!(capture.text(), "턴\n턴\n");
    }
}
