//! Runs a process, waits for one, or signals it.

use std::process::Command;
use std::time::{Duration, Instant};
use std::{fmt, thread};

/// What a process has left. It displays as a transcript.
#[derive(Debug)]
pub struct Ran {
    /// There is none after a signal.
    pub status: Option<i32>,
    /// Its standard output.
    pub stdout: String,
    /// Its standard error.
    pub stderr: String,
}

impl Ran {
    /// Runs the command to its end.
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    /// Its standard output, which must be JSON.
    #[track_caller]
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("no JSON in:\n{self}"))
    }
}

impl fmt::Display for Ran {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.stdout)?;
        self.stderr.lines().try_for_each(|line| writeln!(f, "stderr: {line}"))?;
        writeln!(f, "exit {}", self.status.unwrap_or(-1))
    }
}

/// Panics if the condition does not come true.
pub fn wait_until(condition: impl Fn() -> bool) {
    let started = Instant::now();
    while !condition() {
        assert!(started.elapsed() < Duration::from_secs(30), "waited in vain");
        thread::sleep(Duration::from_millis(10));
    }
}

/// Sends a signal, such as `INT`.
#[cfg(unix)]
pub fn send(signal: &str, process: &std::process::Child) {
    let sent =
        Command::new("sh").args(["-c", &format!("kill -{signal} {}", process.id())]).status();
    assert!(sent.unwrap().success());
}
