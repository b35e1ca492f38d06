//! Supervision on Unix: the process leads a group of its own, which is killed as one.
//!
//! One `poll` waits for output, for the exit and for the next tick, so a run needs no thread.

use std::fs::File;
use std::io::{self, Read};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::process::{
    Pid, Signal, WaitId, WaitIdOptions, kill_process, kill_process_group, waitid,
};
use wait4::Wait4;

use super::{Capture, Finished, Stop, TICK, Watch, tree};

/// The wait between looks at a process that has closed its pipes, where its exit cannot be polled.
const SHORT_TICK: Duration = Duration::from_micros(200);
const READ_SIZE: usize = 16 * 1024;
/// Enough reads to empty any pipe. A child that has left the group could otherwise write for ever.
const LAST_READS: usize = 256;

struct Stream {
    /// It is dropped once its end has been read.
    pipe: Option<File>,
    capture: Capture,
}

struct Running {
    pid: Pid,
    /// Readable once the process has exited.
    exit: Option<OwnedFd>,
    streams: [Stream; 2],
}

pub(super) fn supervise(mut command: Command, watch: &mut Watch<'_>) -> io::Result<Finished> {
    let mut child = command.process_group(0).spawn()?;
    let pid = Pid::from_child(&child);
    let [output, errors] = watch.captures();
    let streams = [
        Stream { pipe: child.stdout.take().map(|it| OwnedFd::from(it).into()), capture: output },
        Stream { pipe: child.stderr.take().map(|it| OwnedFd::from(it).into()), capture: errors },
    ];
    let mut running = Running { pid, exit: exit_handle(pid), streams };

    let stop = running.until_exit(watch);
    let time = watch.elapsed();
    // The leader is not reaped yet, so its id cannot have passed to a stranger. A kill fails only
    // where there is nobody left.
    if !matches!(stop, Ok(None)) {
        tree::members(pid).into_iter().for_each(|member| _ = kill_process(member, Signal::KILL));
    }
    let _ = kill_process_group(pid, Signal::KILL);
    if let Some((_, Some(folder))) = command.get_envs().find(|(name, _)| *name == "TMPDIR") {
        tree::strays(pid, folder.as_ref())
            .into_iter()
            .for_each(|it| _ = kill_process(it, Signal::KILL));
    }
    let usage = child.wait4()?;
    let stop = stop?;
    running.exit = None;
    for _ in 0..LAST_READS {
        if running.is_silent() || !running.pump(Duration::ZERO)? {
            break;
        }
    }

    // The kernel's peak for a child is never below the size of the runner that spawned it. So it
    // counts against the program only where it is above the runner's own.
    let peak_memory = watch.peak_memory.max(usage.rusage.maxrss);
    let is_too_large = peak_memory > watch.limits.memory && peak_memory > tree::own_peak();
    let [stdout, stderr] = running.streams.map(|stream| stream.capture);
    // Without `/proc`, as on macOS, a program that grows without end is stopped only by the clock.
    let stop = match stop {
        None | Some(Stop::Time) if is_too_large => Some(Stop::Memory),
        _ => stop.or_else(|| watch.reason_to_stop(&stdout)),
    };
    let cpu_time = usage.rusage.utime + usage.rusage.stime;
    Ok(Finished {
        status: usage.status,
        stop,
        stdout,
        stderr,
        time,
        cpu_time,
        peak_memory,
        has_read_input: false,
    })
}

impl Running {
    /// Drains the pipes until the leader exits or must be stopped.
    fn until_exit(&mut self, watch: &mut Watch<'_>) -> io::Result<Option<Stop>> {
        loop {
            self.pump(if self.exit.is_none() && self.is_silent() { SHORT_TICK } else { TICK })?;
            let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
            if waitid(WaitId::Pid(self.pid), peek)?.is_some() {
                return Ok(None);
            }
            watch.weigh(|| tree::resident_bytes(self.pid));
            if let Some(stop) = watch.reason_to_stop(&self.streams[0].capture) {
                return Ok(Some(stop));
            }
        }
    }

    fn is_silent(&self) -> bool {
        self.streams.iter().all(|stream| stream.pipe.is_none())
    }

    /// Waits for something to happen, and reads each pipe that is ready. Returns whether any was.
    fn pump(&mut self, patience: Duration) -> io::Result<bool> {
        let pipes = self.streams.iter().filter_map(|stream| stream.pipe.as_ref().map(File::as_fd));
        let handles = pipes.chain(self.exit.as_ref().map(OwnedFd::as_fd));
        let mut polled: Vec<_> =
            handles.map(|handle| PollFd::from_borrowed_fd(handle, PollFlags::IN)).collect();
        match poll(&mut polled, Some(&Timespec::try_from(patience).map_err(io::Error::other)?)) {
            Ok(_) | Err(Errno::INTR) => {}
            Err(error) => return Err(error.into()),
        }
        let ready: Vec<_> = polled.iter().map(|handle| !handle.revents().is_empty()).collect();

        let open = self.streams.iter_mut().filter(|stream| stream.pipe.is_some());
        let (mut buffer, mut any) = ([0; READ_SIZE], false);
        for (stream, _) in open.zip(ready).filter(|&(_, is_ready)| is_ready) {
            match stream.pipe.as_mut().map_or(Ok(0), |pipe| pipe.read(&mut buffer))? {
                0 => stream.pipe = None,
                count => stream.capture.push(&buffer[..count]),
            }
            any = true;
        }
        Ok(any)
    }
}

#[cfg(target_os = "linux")]
fn exit_handle(pid: Pid) -> Option<OwnedFd> {
    rustix::process::pidfd_open(pid, rustix::process::PidfdFlags::empty()).ok()
}

#[cfg(not(target_os = "linux"))]
fn exit_handle(_: Pid) -> Option<OwnedFd> {
    None
}
