//! What the signals of Unix and the exit codes of Windows say about a process.

use super::Finished;

const BAD_ACCESS: &str = "a bad memory access: check array bounds and recursion";
const ABORT: &str = "an abort";
const DIVISION: &str = "a division by zero";
const BAD_INSTRUCTION: &str = "an illegal instruction: check that each function returns its value";

impl Finished {
    /// How it crashed, if it did, as the rest of a sentence that starts "the program".
    pub(crate) fn crash(&self) -> Option<String> {
        #[cfg(unix)]
        if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&self.status) {
            use rustix::process::Signal;
            let cause = match Signal::from_named_raw(signal) {
                Some(Signal::SEGV | Signal::BUS) => BAD_ACCESS,
                Some(Signal::ABORT) => ABORT,
                Some(Signal::FPE) => DIVISION,
                Some(Signal::ILL | Signal::TRAP) => BAD_INSTRUCTION,
                _ => return Some(format!("was ended by signal {signal}")),
            };
            return Some(format!("was ended by signal {signal}, {cause}"));
        }
        windows_crash(self.status.code()?.cast_unsigned())
    }

    /// Why the system or a shell could not start the program, if that is how it ended.
    pub(crate) fn failure_to_start(&self) -> Option<String> {
        match self.status.code()?.cast_unsigned() {
            // "Cannot execute" and "not found", from a shell, the loader or the Store's Python.
            126 | 127 | 9009 if !self.has_read_input => {
                self.stderr.text().trim().lines().next().map(str::to_owned)
            }
            code @ (0xC000_007B | 0xC000_0135 | 0xC000_0139 | 0xC000_0142) => {
                Some(format!("a DLL that it needs is missing or does not fit (code {code:#X})"))
            }
            _ => None,
        }
    }
}

/// Windows ends a process that crashes with the code of its exception. Unix has no status so large.
fn windows_crash(code: u32) -> Option<String> {
    let cause = match code {
        0xC000_0005 | 0xC000_0006 | 0xC000_008C => BAD_ACCESS,
        0xC000_00FD => "a stack overflow: check recursion and large local arrays",
        0xC000_0374 => "a damaged heap: check array bounds",
        0xC000_0094 | 0xC000_008E => DIVISION,
        0xC000_0095 => "an overflow in a division",
        0xC000_001D | 0xC000_0096 | 0x8000_0003 => BAD_INSTRUCTION,
        0xC000_0409 | 0x4000_0015 => ABORT,
        0xE06D_7363 | 0x2047_4343 => "a C++ exception that nothing caught",
        0xC000_0000..=0xC000_FFFF => return Some(format!("crashed with code {code:#X}")),
        _ => return None,
    };
    Some(format!("crashed with code {code:#X}, {cause}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crash_code_is_told_from_a_negative_return_value() {
        let words = |status: i32| windows_crash(status.cast_unsigned());
        assert!(
            words(-1073741819).unwrap().starts_with("crashed with code 0xC0000005, a bad memory")
        );
        assert!(words(-1073741571).unwrap().contains("stack overflow"));
        assert_eq!(words(-1073741800).unwrap(), "crashed with code 0xC0000018");
        assert_eq!((words(-1), words(3)), (None, None));
    }
}
