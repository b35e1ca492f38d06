//! An input that says when it pauses. No system-neutral call does, so a thread waits on it.

use std::io::{self, Cursor, ErrorKind, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

const BLOCK: usize = 1 << 16;
/// How far the thread reads ahead.
const BLOCKS: usize = 32;
/// Waits add up to a pause, so that a steady trickle has them too.
const PAUSE: Duration = Duration::from_millis(1);
/// How often a pause is reported again while it lasts.
const REMINDER: Duration = Duration::from_millis(50);

/// Reading fails with `WouldBlock` at a pause, and can be tried again.
pub(super) struct Pipe {
    blocks: Receiver<io::Result<Vec<u8>>>,
    current: Cursor<Vec<u8>>,
    /// How much longer it will wait before it reports a pause.
    wait_left: Duration,
}

impl Pipe {
    pub(super) fn new(mut input: impl Read + Send + 'static) -> io::Result<Self> {
        let (sender, blocks) = mpsc::sync_channel(BLOCKS);
        thread::Builder::new().spawn(move || {
            let mut buffer = vec![0; BLOCK];
            loop {
                let block = match input.read(&mut buffer) {
                    Ok(0) => break,
                    Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                    block => block.map(|count| buffer[..count].to_vec()),
                };
                // A `WouldBlock` of the system's own is no pause: nothing follows it.
                let has_failed = block.is_err();
                if sender.send(block.map_err(io::Error::other)).is_err() || has_failed {
                    break;
                }
            }
        })?;
        Ok(Self { blocks, current: Cursor::default(), wait_left: PAUSE })
    }
}

impl Read for Pipe {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.current.position() == self.current.get_ref().len() as u64 {
            let started = Instant::now();
            match self.blocks.recv_timeout(self.wait_left) {
                Ok(block) => self.current = Cursor::new(block?),
                Err(RecvTimeoutError::Disconnected) => return Ok(0),
                Err(RecvTimeoutError::Timeout) => {
                    self.wait_left = REMINDER;
                    return Err(ErrorKind::WouldBlock.into());
                }
            }
            self.wait_left = self.wait_left.saturating_sub(started.elapsed()).min(PAUSE);
        }
        self.current.read(buffer)
    }
}
