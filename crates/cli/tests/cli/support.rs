//! A scratch folder to run the binary in, and the rule for tests that need other programs.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::time::{Duration, Instant};
use std::{env, fmt, fs, thread};

use tempfile::TempDir;

pub(crate) const BINARY: &str = env!("CARGO_BIN_EXE_newgame");
pub(crate) const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
/// A game of five pieces whose answer differs between the rule sets.
pub(crate) const EXAMPLE: &str = include_str!("../../../../examples/game.txt");

/// A debug build of `judge` takes only so many games of the suite from this variable.
pub(crate) const FEW_GAMES: [(&str, &str); 1] = [("NEWGAME_TEST_GAMES", "5")];
/// Undoes that.
pub(crate) const ALL_GAMES: [(&str, &str); 1] = [("NEWGAME_TEST_GAMES", "999")];

/// A path from the root of the repository.
pub(crate) fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

pub(crate) fn solution(name: &str) -> String {
    fs::read_to_string(in_repository("examples/solutions").join(name)).unwrap()
}

/// The example solution, without its mistake.
pub(crate) fn right_python() -> String {
    let example = fs::read_to_string(in_repository("examples/solution.py")).unwrap();
    example.replace("board[r][c] == RED", "board[nr][nc] == RED")
}

/// The PATH with these folders first.
pub(crate) fn path_with(first: impl IntoIterator<Item = PathBuf>) -> OsString {
    let others = env::var_os("PATH").unwrap_or_default();
    env::join_paths(first.into_iter().chain(env::split_paths(&others))).unwrap()
}

/// Where the Python interpreter itself is. The one on the PATH may be a version manager's script,
/// which takes ten times as long to start as a game takes to play.
pub(crate) fn python_folder() -> Option<PathBuf> {
    static FOLDER: LazyLock<Option<PathBuf>> = LazyLock::new(|| {
        let ask = ["-c", "import sys; print(sys.executable)"];
        let said = Command::new(PYTHON).args(ask).output().ok()?.stdout;
        Some(Path::new(str::from_utf8(&said).ok()?.trim()).parent()?.to_owned())
    });
    FOLDER.clone()
}

/// The first of these programs that is on the PATH. If none is, the test is to be skipped, which
/// is said aloud; under `CI=true` it fails.
pub(crate) fn program(names: &[&str]) -> Option<PathBuf> {
    let found = names.iter().find_map(|name| which::which(name).ok());
    if found.is_none() {
        assert!(env::var("CI").as_deref() != Ok("true"), "`{}` is missing", names[0]);
        let test = thread::current().name().unwrap_or("a test").to_owned();
        // Written directly, since the test harness hides `eprintln!`.
        let _ = writeln!(io::stderr(), "SKIPPED {test}: `{}` is missing", names[0]);
        // `cargo xtask ci` ends with a list of what this file names.
        if let Some(list) = env::var_os("NEWGAME_SKIPS") {
            let mut list = fs::File::options().append(true).open(list).unwrap();
            list.write_all(format!("{}\n", names[0]).as_bytes()).unwrap();
        }
    }
    found
}

pub(crate) struct Folder(TempDir);

pub(crate) struct Ran {
    pub(crate) status: Option<i32>,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Folder {
    /// Its name has a space and Hangul, so every test shows that those do no harm.
    pub(crate) fn new() -> Self {
        Self(tempfile::Builder::new().prefix("새 게임 ").tempdir().unwrap())
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    /// Adds a shell script that can be run.
    #[cfg(unix)]
    pub(crate) fn with_script(self, name: &str, script: &str) -> Self {
        // Made by another process: a file that this one has open for writing cannot be run.
        let folder = self.with("script", format!("#!/bin/sh\n{script}\n"));
        fs::create_dir_all(folder.path(name).parent().unwrap()).unwrap();
        assert_eq!(Ran::of(folder.command("install").args(["script", name])).status, Some(0));
        folder
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub(crate) fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(&self.0).env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
        command.env("NEWGAME_LANG", "en");
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// `newgame judge` on the suite alone, with so much time that a busy machine does no harm.
    pub(crate) fn judge(&self, words: &[&str]) -> Command {
        let mut command = self.command(BINARY);
        command
            .args(["judge", "--random", "0", "--time-limit", "60", "--format", "json"])
            .args(words);
        command
    }

    /// The same on the first few games, which show whether a program can be built and run.
    pub(crate) fn judge_briefly(&self, words: &[&str]) -> Command {
        let mut command = self.judge(words);
        command.envs(FEW_GAMES);
        command
    }

    /// Runs `newgame` with these words, which are split at spaces.
    pub(crate) fn run(&self, words: &str) -> Ran {
        Ran::of(self.command(BINARY).args(words.split_whitespace()))
    }
}

impl Ran {
    pub(crate) fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    #[track_caller]
    pub(crate) fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("no JSON in:\n{self}"))
    }
}

/// The JSON report of a command that must accept its program.
#[track_caller]
pub(crate) fn accepted(command: &mut Command) -> serde_json::Value {
    let ran = Ran::of(command);
    assert_eq!(ran.status, Some(0), "{ran}");
    ran.json()
}

impl fmt::Display for Ran {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.stdout)?;
        self.stderr.lines().try_for_each(|line| writeln!(f, "stderr: {line}"))?;
        writeln!(f, "exit {}", self.status.unwrap_or(-1))
    }
}

pub(crate) fn wait_until(condition: impl Fn() -> bool) {
    let started = Instant::now();
    while !condition() {
        assert!(started.elapsed() < Duration::from_secs(30), "waited in vain");
        thread::sleep(Duration::from_millis(10));
    }
}

#[cfg(unix)]
pub(crate) fn send(signal: &str, process: &std::process::Child) {
    let sent =
        Command::new("sh").args(["-c", &format!("kill -{signal} {}", process.id())]).status();
    assert!(sent.unwrap().success());
}
