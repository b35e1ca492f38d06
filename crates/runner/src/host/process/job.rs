//! Supervision on Windows: the process and all that it starts are in a job, which is killed as one.
//!
//! No one crate does it all without `unsafe`. process-wrap holds the process still until it is in the
//! job, win32job lists the job's members, and winsafe reads their memory.

use std::io::{self, Read};
use std::os::windows::io::AsRawHandle;
use std::process::{Child, Command};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

use process_wrap::std::{CommandWrap, JobObject};
use win32job::{ExtendedLimitInfo, Job};
use winsafe::guard::CloseHandleGuard;
use winsafe::{FILETIME, HPROCESS, co};

use super::{Capture, Finished, Stop, TICK, Watch};

/// How long to wait for the pipes to close after the job is killed. They close at once, unless a
/// process outside the job was handed one.
const LAST_OUTPUT_WAIT: Duration = Duration::from_secs(5);

/// Bytes, and the index of the stream that gave them.
type Chunk = (usize, Vec<u8>);

struct Running {
    job: Job,
    process: CloseHandleGuard<HPROCESS>,
    chunks: Receiver<Chunk>,
    captures: [Capture; 2],
}

pub(super) fn supervise(command: Command, watch: &mut Watch<'_>) -> io::Result<Finished> {
    // The job ends with its handle, so nothing outlives a runner that is killed.
    let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
    let mut child =
        CommandWrap::from(command).wrap(JobObject).spawn_with(|command| spawn_in(&job, command))?;
    let (sender, chunks) = mpsc::sync_channel(16);
    forward(0, child.stdout().take(), sender.clone())?;
    forward(1, child.stderr().take(), sender)?;
    let process = open(child.id())?;
    let mut running = Running { job, process, chunks, captures: watch.captures() };

    let stop = running.until_exit(watch);
    let time = watch.elapsed();
    child.start_kill()?;
    let status = child.inner_mut().wait()?;
    let Running { process, chunks, mut captures, .. } = running;
    while let Ok((index, bytes)) = chunks.recv_timeout(LAST_OUTPUT_WAIT) {
        captures[index].push(&bytes);
    }

    let own_peak = process.GetProcessMemoryInfo().map_or(0, |memory| memory.PeakWorkingSetSize);
    watch.peak_memory = watch.peak_memory.max(own_peak as u64);
    let (peak_memory, [stdout, stderr]) = (watch.peak_memory, captures);
    let stop = stop?.or_else(|| watch.reason_to_stop(&stdout));
    Ok(Finished {
        status,
        stop,
        stdout,
        stderr,
        time,
        cpu_time: cpu_time(&process),
        peak_memory,
        has_read_input: false,
    })
}

fn spawn_in(job: &Job, command: &mut Command) -> io::Result<Child> {
    let mut child = command.spawn()?;
    job.assign_process(child.as_raw_handle() as isize).inspect_err(|_| _ = child.kill())?;
    Ok(child)
}

fn open(id: u32) -> io::Result<CloseHandleGuard<HPROCESS>> {
    let rights = co::PROCESS::QUERY_INFORMATION | co::PROCESS::VM_READ | co::PROCESS::SYNCHRONIZE;
    HPROCESS::OpenProcess(rights, false, id).map_err(io::Error::other)
}

fn cpu_time(process: &HPROCESS) -> Duration {
    let (_, _, kernel, user) = process.GetProcessTimes().unwrap_or_default();
    let ticks =
        |time: FILETIME| u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime);
    Duration::from_nanos(100 * (ticks(kernel) + ticks(user)))
}

/// Anonymous pipes cannot be polled here, so each gets a thread.
fn forward(
    index: usize,
    pipe: Option<impl Read + Send + 'static>,
    chunks: SyncSender<Chunk>,
) -> io::Result<()> {
    let Some(mut pipe) = pipe else { return Ok(()) };
    let read = move || {
        let mut buffer = [0; 8192];
        while let Ok(count @ 1..) = pipe.read(&mut buffer)
            && chunks.send((index, buffer[..count].to_vec())).is_ok()
        {}
    };
    thread::Builder::new().spawn(read).map(drop)
}

impl Running {
    /// Drains the pipes until the process exits or must be stopped.
    fn until_exit(&mut self, watch: &mut Watch<'_>) -> io::Result<Option<Stop>> {
        loop {
            let mut wait = Duration::ZERO;
            match self.chunks.recv_timeout(TICK) {
                Ok((index, bytes)) => self.captures[index].push(&bytes),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => wait = TICK,
            }
            let waited = self.process.WaitForSingleObject(Some(wait.subsec_millis()));
            if waited.map_err(io::Error::other)? == co::WAIT::OBJECT_0 {
                return Ok(None);
            }
            watch.weigh(|| self.resident_bytes());
            if let Some(stop) = watch.reason_to_stop(&self.captures[0]) {
                return Ok(Some(stop));
            }
        }
    }

    fn resident_bytes(&self) -> u64 {
        let members = self.job.query_process_id_list().unwrap_or_default();
        let memory = |id: usize| open(id as u32).ok()?.GetProcessMemoryInfo().ok();
        members.into_iter().filter_map(memory).map(|it| it.WorkingSetSize as u64).sum()
    }
}
