//! Keeps the two ends of a stream, however long it is.

use std::collections::VecDeque;

/// The bytes kept at each end.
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
    pub(crate) fn bytes(&self) -> Vec<u8> {
        let gap: &[u8] = if self.total > 2 * KEPT as u64 { b"\n...\n" } else { b"" };
        self.head.iter().chain(gap).chain(&self.tail).copied().collect()
    }

    pub(crate) fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes()).into_owned()
    }
}
