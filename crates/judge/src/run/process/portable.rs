//! Supervision with the standard library alone, for systems without process groups.
//!
//! It kills only the process itself, and cannot see its memory.

use std::io::{self, Read};
use std::process::Command;
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;

use super::{Capture, Finished, TICK, Watch};

/// Sends what a pipe gives, marked with its stream's index. A child that holds the pipe open
/// keeps only this thread waiting.
fn forward(
    index: usize,
    pipe: Option<impl Read + Send + 'static>,
    chunks: SyncSender<(usize, Vec<u8>)>,
) {
    let Some(mut pipe) = pipe else { return };
    thread::spawn(move || {
        let mut buffer = [0; 8192];
        while let Ok(count @ 1..) = pipe.read(&mut buffer)
            && chunks.send((index, buffer[..count].to_vec())).is_ok()
        {}
    });
}

pub(super) fn supervise(mut command: Command, watch: &Watch<'_>) -> io::Result<Finished> {
    let mut child = command.spawn()?;
    let (sender, chunks) = mpsc::sync_channel(16);
    forward(0, child.stdout.take(), sender.clone());
    forward(1, child.stderr.take(), sender);

    let mut captures = [Capture::default(), Capture::default()];
    let stop = loop {
        // Once it has exited, its last output gets time to arrive.
        let has_exited = child.try_wait()?.is_some();
        match chunks.recv_timeout(if has_exited { 20 * TICK } else { TICK }) {
            Ok((index, bytes)) => captures[index].push(&bytes),
            Err(_) if has_exited => break None,
            Err(RecvTimeoutError::Disconnected) => thread::sleep(TICK / 10),
            Err(RecvTimeoutError::Timeout) => {}
        }
        if let Some(stop) = watch.reason_to_stop(&captures[0], 0) {
            child.kill()?;
            break Some(stop);
        }
    };
    let (status, [stdout, stderr]) = (child.wait()?, captures);
    Ok(Finished { status, stop, stdout, stderr, time: watch.elapsed(), peak_memory: None })
}

#[cfg(all(test, unix))]
mod tests {
    use std::sync::atomic::AtomicBool;
    use std::time::{Duration, Instant};

    use super::super::{Limits, Stop, connect};
    use super::*;

    fn run(words: &[&str], time: Duration) -> Finished {
        let mut command = Command::new(words[0]);
        connect(command.args(&words[1..]), b"7\n").unwrap();
        let limits = Limits { time, memory: u64::MAX, output: 100_000 };
        supervise(
            command,
            &Watch {
                limits,
                cancel: &AtomicBool::new(false),
                reading: (Instant::now(), Duration::ZERO).into(),
            },
        )
        .unwrap()
    }

    #[test]
    fn it_passes_input_and_keeps_to_the_limits() {
        let plenty = Duration::from_secs(60);
        let echoed = run(&["cat"], plenty);
        assert_eq!((echoed.stop, echoed.stdout.text().as_str()), (None, "7\n"));
        assert_eq!(run(&["yes"], plenty).stop, Some(Stop::Output));
        assert_eq!(run(&["sleep", "60"], Duration::from_millis(50)).stop, Some(Stop::Time));
    }
}
