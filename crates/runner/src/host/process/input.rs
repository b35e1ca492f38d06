//! A process's standard input. It is a file, as on a contest's judge, where programs map it, seek in
//! it and ask its size.

use std::fs::{File, FileTimes};
use std::io::{self, Seek, Write};
use std::process::Stdio;
use std::time::SystemTime;

const NEVER: SystemTime = SystemTime::UNIX_EPOCH;

/// The file has no name, so it cannot be left behind.
pub(super) struct Input(File);

impl Input {
    pub(super) fn new(bytes: &[u8]) -> io::Result<Self> {
        let mut file = nameless_file()?;
        file.write_all(bytes)?;
        file.rewind()?;
        file.set_times(FileTimes::new().set_accessed(NEVER))?;
        Ok(Self(file))
    }

    pub(super) fn handle(&self) -> io::Result<Stdio> {
        self.0.try_clone().map(Stdio::from)
    }

    /// Reading moves the position, which the process shares with us. Mapping the file, or opening
    /// `/dev/stdin` on Linux, changes only the time of its last access.
    pub(super) fn was_read(&mut self) -> io::Result<bool> {
        Ok(self.0.stream_position()? > 0 || self.0.metadata()?.accessed()? != NEVER)
    }
}

/// A file in memory keeps its time of access, which a disk may be mounted not to.
#[cfg(target_os = "linux")]
fn nameless_file() -> io::Result<File> {
    Ok(rustix::fs::memfd_create("input", rustix::fs::MemfdFlags::CLOEXEC)?.into())
}

#[cfg(not(target_os = "linux"))]
fn nameless_file() -> io::Result<File> {
    tempfile::tempfile()
}
