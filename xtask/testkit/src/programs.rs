//! Finds the programs that a test needs.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs, thread};

/// What Python is called here.
pub const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// The PATH with these folders first.
pub fn path_with(first: impl IntoIterator<Item = PathBuf>) -> OsString {
    let others = env::var_os("PATH").unwrap_or_default();
    env::join_paths(first.into_iter().chain(env::split_paths(&others))).unwrap()
}

/// Where the Python interpreter itself is. The one on the PATH may be a version manager's script,
/// which takes ten times as long to start as a game takes to play.
pub fn python_folder() -> Option<PathBuf> {
    static FOLDER: LazyLock<Option<PathBuf>> = LazyLock::new(|| {
        let ask = ["-c", "import sys; print(sys.executable)"];
        let said = Command::new(PYTHON).args(ask).output().ok()?.stdout;
        Some(Path::new(str::from_utf8(&said).ok()?.trim()).parent()?.to_owned())
    });
    FOLDER.clone()
}

/// The first of these programs that is on the PATH. If none is, the test is to be skipped, which
/// is said aloud; under `CI=true` it fails.
pub fn program(names: &[&str]) -> Option<PathBuf> {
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
