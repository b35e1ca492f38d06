//! Runs a program in hosts that are kept warm, since starting its runtime takes far longer than a short
//! run.
//!
//! For Java the other end is `Host.java`, which gives each run new copies of the program's classes. For
//! watched Python it is `host.py`, which forks. A run that a host
//! does not answer quickly is left to a process of its own, which also holds it to its limits.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{fs, thread};

use super::launcher::{Launcher, texts};
use super::process::{Capture, KEPT};
use super::program::Program;
use super::run_folder::{RunFile, RunFolder};
use crate::{End, Run};

/// How long a host may take to start.
const START_TIME: Duration = Duration::from_secs(5);
/// A run gets one part in this many of its time limit. A program that hangs costs that much more.
const SHARE_OF_THE_LIMIT: u32 = 5;

#[derive(Default)]
pub(super) struct WarmHosts {
    idle: Mutex<Vec<Host>>,
    /// The first run gets a process, so that its time and its memory are measured.
    has_measured: AtomicBool,
    /// Set once a host has refused the program.
    has_given_up: AtomicBool,
}

impl WarmHosts {
    /// Returns nothing if the run needs a process of its own.
    pub(super) fn run(
        &self,
        launcher: &Launcher,
        program: &Program,
        time: Duration,
        input: &str,
        files: &[RunFile],
    ) -> Option<Run> {
        program.warm_host.as_ref()?;
        let is_off = self.has_given_up.load(Ordering::Relaxed)
            || launcher.settings.cancel.load(Ordering::Relaxed);
        if is_off || !self.has_measured.swap(true, Ordering::Relaxed) {
            return None;
        }
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let host = idle().pop();
        let Some(mut host) = host.or_else(|| Host::start(launcher, program, files)) else {
            self.has_given_up.store(true, Ordering::Relaxed);
            return None;
        };
        host.folder.supply(input).ok()?;
        if let Some((path, script)) = host.folder.script.as_ref().zip(program.script.as_ref()) {
            fs::write(path, &script.text).ok()?;
        }
        let started = Instant::now();
        let reply = host.ask(input, time / SHARE_OF_THE_LIMIT).inspect_err(|&error| {
            self.has_given_up.fetch_or(error == RecvTimeoutError::Disconnected, Ordering::Relaxed);
        });
        let Reply { status, has_read, streams } = reply.ok()?;
        let [output, errors] = texts(program, &host.folder, &streams);
        idle().push(host);
        let (end, time) = (End::of_exit(status, &errors), started.elapsed());
        let has_read_input = Some(has_read).filter(|&has_read| has_read || files.is_empty());
        Some(Run { output, errors, end, time, has_read_input, ..Run::default() })
    }
}

struct Host {
    child: Child,
    replies: Receiver<Reply>,
    folder: RunFolder,
}

struct Reply {
    status: i32,
    has_read: bool,
    streams: [Capture; 2],
}

impl Host {
    fn start(launcher: &Launcher, program: &Program, files: &[RunFile]) -> Option<Self> {
        let (program, greeting) = program.warm_host.as_deref()?;
        let kept_errors = program.limits.kept_errors;
        let folder = launcher.folder(program, files).ok()?;
        let mut command = program.command(&folder);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let (sender, replies) = mpsc::channel();
        let mut host = Self { child: command.spawn().ok()?, replies, folder };
        let mut pipe = BufReader::new(host.child.stdout.take()?);
        // A pipe cannot be read with a time limit on every system, and a channel can.
        let forward = move || {
            while read_reply(&mut pipe, kept_errors).is_some_and(|it| sender.send(it).is_ok()) {}
        };
        thread::Builder::new().spawn(forward).ok()?;
        host.ask(greeting, START_TIME).ok().map(|_| host)
    }

    /// Sends a text after its length, as Java's `readUTF` expects it.
    fn ask(&mut self, text: &str, patience: Duration) -> Result<Reply, RecvTimeoutError> {
        let mut send = || {
            let length = u16::try_from(text.len()).ok()?.to_be_bytes();
            self.child.stdin.as_mut()?.write_all(&[&length, text.as_bytes()].concat()).ok()
        };
        send().ok_or(RecvTimeoutError::Disconnected)?;
        self.replies.recv_timeout(patience)
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

/// A reply is a line of numbers, and then the two streams.
fn read_reply(pipe: &mut BufReader<ChildStdout>, kept_errors: usize) -> Option<Reply> {
    let line = pipe.lines().next()?.ok()?;
    let numbers: Vec<i32> = line.split(' ').map(str::parse).collect::<Result<_, _>>().ok()?;
    let [status, bytes_read, output_bytes, error_bytes] = numbers[..] else { return None };
    let mut read = |bytes: i32, kept: usize| {
        let (mut capture, bytes) = (Capture::keeping(kept), u64::try_from(bytes).ok()?);
        (io::copy(&mut pipe.take(bytes), &mut capture).ok()? == bytes).then_some(capture)
    };
    // Unix keeps only the last byte of an exit status.
    let status = if cfg!(unix) { status & 0xFF } else { status };
    Some(Reply {
        status,
        has_read: bytes_read > 0,
        streams: [read(output_bytes, KEPT)?, read(error_bytes, kept_errors)?],
    })
}
