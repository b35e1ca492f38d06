//! Runs one mutant on thousands of games, at a fraction of the cost of starting it for each.
//!
//! A request is a line: the limit on CPU time in microseconds, and the game's lines, all parted by
//! tabs. The reply is the program's output, a zero byte, and a line with its exit status, `crash` or
//! `stall`.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use newgame_judge::{Cause, End, Run};
use newgame_runner::source::ProgrammingLanguage;
use tempfile::TempDir;

/// The CPU time for a game: several times what the slowest right program takes. Every hang costs it.
const C_TIME: Duration = Duration::from_millis(20);
const PYTHON_TIME: Duration = Duration::from_millis(200);

pub(crate) struct Server {
    process: Child,
    requests: ChildStdin,
    replies: BufReader<ChildStdout>,
    time_limit: Duration,
    _folder: TempDir,
}

impl Server {
    /// Makes the folder of what all the servers share.
    pub(crate) fn prepare() -> Result<TempDir> {
        let shared = tempfile::tempdir()?;
        fs::write(shared.path().join("server.py"), include_str!("server.py"))?;
        fs::write(shared.path().join("server.c"), include_str!("server.c"))?;
        ensure!(succeeds(shared.path(), "gcc", &["-c", "server.c"])?, "the server does not build");
        Ok(shared)
    }

    /// There is no server for a source that does not compile. `shared` is from [`Server::prepare`].
    pub(crate) fn start(source: &str, is_python: bool, shared: &Path) -> Result<Option<Self>> {
        let own = tempfile::tempdir_in(shared)?;
        let folder = own.path();
        // `main` may end without its `return`, but not once it is renamed.
        let returning = source.trim_end().strip_suffix('}').map(|it| format!("{it} return 0; }}"));
        match returning.filter(|_| !is_python) {
            Some(source) => fs::write(folder.join("mutant.c"), source)?,
            None => fs::write(folder.join("mutant.py"), source)?,
        }
        let (mut command, time_limit) = if is_python {
            if !succeeds(folder, "python3", &["-S", "-m", "py_compile", "mutant.py"])? {
                return Ok(None);
            }
            let mut python = Command::new("python3");
            python.args(["-S", "../server.py", "mutant.py"]);
            (python, PYTHON_TIME)
        } else {
            let mut flags = ProgrammingLanguage::C.c_flags();
            flags.extend(["-Dmain=solution", "mutant.c", "../server.o", "-o", "server"]);
            if !succeeds(folder, "gcc", &flags)? {
                return Ok(None);
            }
            (Command::new(folder.join("server")), C_TIME)
        };
        command
            .current_dir(folder)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut process = command.spawn()?;
        let requests = process.stdin.take().context("it has an input")?;
        let replies = BufReader::new(process.stdout.take().context("it has an output")?);
        Ok(Some(Self { process, requests, replies, time_limit, _folder: own }))
    }

    pub(crate) fn run(&mut self, input: &str) -> Result<Run> {
        let request = format!("{}\t{}\n", self.time_limit.as_micros(), input.replace('\n', "\t"));
        let (start, mut output, mut end) = (Instant::now(), Vec::new(), String::new());
        self.requests.write_all(request.as_bytes())?;
        self.replies.read_until(0, &mut output)?;
        self.replies.read_line(&mut end)?;
        output.pop();
        let mut run = Run::new(String::from_utf8_lossy(&output));
        (run.time, run.has_read_input) = (start.elapsed(), Some(true));
        run.end = match end.trim() {
            "stall" => End::TimeLimit(self.time_limit),
            "crash" => End::Crash(Cause::Abort.into()),
            status => End::of_exit(status.parse().context("the server has stopped")?, ""),
        };
        Ok(run)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

fn succeeds(folder: &Path, tool: &str, arguments: &[&str]) -> Result<bool> {
    let output = Command::new(tool).args(arguments).current_dir(folder).output();
    Ok(output.with_context(|| format!("this needs `{tool}`"))?.status.success())
}
