//! What the signals of Unix and the exit codes of Windows say about a process.

use std::io;

use super::Finished;
use crate::host::error::MissingLibrary;
use crate::quoting::harmless;
use crate::{Cause, Code, Crash};

impl Finished {
    /// How the process crashed, if it did.
    pub(crate) fn crash(&self) -> Option<Crash> {
        #[cfg(unix)]
        if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&self.status) {
            use rustix::process::Signal;
            let cause = match Signal::from_named_raw(signal) {
                Some(Signal::SEGV | Signal::BUS) => Some(Cause::BadAccess),
                Some(Signal::ABORT) => Some(Cause::Abort),
                Some(Signal::FPE) => Some(Cause::DivisionByZero),
                Some(Signal::ILL | Signal::TRAP) => Some(Cause::BadInstruction),
                _ => None,
            };
            return Some(Crash { code: Some(Code::Signal(signal)), cause });
        }
        windows_crash(self.status.code()?.cast_unsigned())
    }

    /// Why the system or a shell could not start the program, if that is how it ended.
    pub(crate) fn failure_to_start(&self) -> Option<io::Error> {
        match self.status.code()?.cast_unsigned() {
            // These mean "cannot execute" or "not found", from a shell, the loader, or the
            // placeholder that Windows has for `python`. A program that has read its input did
            // start, and chose the status.
            126 | 127 | 9009 if !self.has_read_input => self
                .stderr
                .text()
                .trim()
                .lines()
                .next()
                .map(|line| io::Error::other(harmless(line))),
            code @ (0xC000_007B | 0xC000_0135 | 0xC000_0139 | 0xC000_0142) => {
                Some(io::Error::other(MissingLibrary(code)))
            }
            _ => None,
        }
    }
}

/// Windows ends a process that crashes with the code of its exception. Unix has no status so large.
fn windows_crash(code: u32) -> Option<Crash> {
    let cause = match code {
        0xC000_0005 | 0xC000_0006 | 0xC000_008C => Some(Cause::BadAccess),
        0xC000_00FD => Some(Cause::StackOverflow),
        0xC000_0374 => Some(Cause::DamagedHeap),
        0xC000_0094 | 0xC000_008E => Some(Cause::DivisionByZero),
        0xC000_0095 => Some(Cause::DivisionOverflow),
        0xC000_001D | 0xC000_0096 | 0x8000_0003 => Some(Cause::BadInstruction),
        0xC000_0409 | 0x4000_0015 => Some(Cause::Abort),
        0xE06D_7363 | 0x2047_4343 => Some(Cause::Exception),
        0xC000_0000..=0xC000_FFFF => None,
        _ => return None,
    };
    Some(Crash { code: Some(Code::Windows(code)), cause })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crash_code_is_told_from_a_negative_return_value() {
        let cause = |status: i32| windows_crash(status.cast_unsigned()).map(|crash| crash.cause);
        assert_eq!(cause(-1073741819), Some(Some(Cause::BadAccess)));
        assert_eq!(cause(-1073741571), Some(Some(Cause::StackOverflow)));
        assert_eq!(cause(-1073741800), Some(None));
        assert_eq!((cause(-1), cause(3)), (None, None));
    }
}
