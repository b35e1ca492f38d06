//! Keeps the two ends of a stream, however long it is.

use std::collections::VecDeque;
use std::io;

/// The bytes that are usually kept at each end: enough for a long traceback. A report keeps hundreds
/// of runs in memory.
pub(crate) const KEPT: usize = 8192;

#[derive(Clone, Debug)]
pub(crate) struct Capture {
    kept: usize,
    head: Vec<u8>,
    tail: VecDeque<u8>,
    total: u64,
}

impl Capture {
    pub(crate) fn keeping(kept: usize) -> Self {
        Self { kept, head: Vec::new(), tail: VecDeque::new(), total: 0 }
    }

    pub(super) fn push(&mut self, bytes: &[u8]) {
        self.total += bytes.len() as u64;
        let (head, rest) = bytes.split_at(bytes.len().min(self.kept - self.head.len()));
        self.head.extend(head);
        self.tail.extend(rest);
        self.tail.drain(..self.tail.len().saturating_sub(self.kept));
    }

    pub(super) fn total(&self) -> u64 {
        self.total
    }

    /// The stream, with a line of dots where its middle was dropped. Programs write CP949 on a
    /// Korean Windows.
    pub(crate) fn text(&self) -> String {
        let (mut head, mut tail) = (self.head.clone(), self.tail.clone());
        if self.total > 2 * self.kept as u64 {
            // The gap starts and ends at ASCII, so that it cuts no character in two.
            while head.pop_if(|byte| !byte.is_ascii()).is_some() {}
            while tail.pop_front_if(|byte| !byte.is_ascii()).is_some() {}
            head.extend(b"\n...\n");
        }
        head.extend(tail);
        newgame_locale::decode(&head).into_owned()
    }
}

impl io::Write for Capture {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.push(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_long_stream_keeps_its_encoding_wherever_it_is_cut() {
        for padding in ["", " ", "  "] {
            let text = format!("{padding}{}{padding}", "세번째턴입니다\n".repeat(2000));
            for bytes in [text.as_bytes(), &encoding_rs::EUC_KR.encode(&text).0] {
                let mut capture = super::Capture::keeping(super::KEPT);
                capture.push(bytes);
                let kept = capture.text();
                assert!(
                    kept.lines().all(|line| "세번째턴입니다...".contains(line.trim())),
                    "{kept}"
                );
            }
        }
    }
}
