//! From a submission to a command that can be run many times.

mod java;
mod language;

use std::ffi::OsString;
use std::fs;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use crate::run::process::Limits;
use crate::{Error, Options, Submission};
use language::{Build, Language};

/// The name under which each game also lies in the program's folder.
pub(crate) const INPUT_FILE: &str = "input.txt";

pub(crate) const MIB: u64 = 1 << 20;
/// Room for a program that prints the board after every move.
const OUTPUT_LIMIT: u64 = 16 * MIB;
const NATIVE_TIME: Duration = Duration::from_secs(2);
/// For interpreters, virtual machines, and commands, which may be either.
const HOSTED_TIME: Duration = Duration::from_secs(5);

pub(crate) struct Program {
    pub(crate) executable: PathBuf,
    arguments: Vec<OsString>,
    pub(crate) limits: Limits,
}

/// A program, or what the compiler said instead.
pub(crate) type Built = Result<Program, String>;

impl Program {
    /// Builds a source inside `folder`, or takes a command as it is.
    pub(crate) fn prepare(
        submission: &Submission,
        folder: &Path,
        options: &Options,
    ) -> Result<Built, Error> {
        match submission {
            Submission::Command(words) => {
                let (executable, arguments) =
                    (words.first().cloned().unwrap_or_default(), words.iter().skip(1));
                // A bare name is looked up on the PATH, as a shell would.
                let is_path = Path::new(&executable).components().count() > 1;
                let executable = if is_path { anchored(&executable) } else { executable };
                Ok(Ok(Self::new(executable, arguments.map(anchored), HOSTED_TIME, options)))
            }
            Submission::Source(path) => {
                let unreadable = |error| Error::Source(path.clone(), error);
                let bytes = fs::read(path).map_err(unreadable)?;
                let language = Language::of(path).ok_or_else(|| Error::Language(path.clone()))?;
                let home = path::absolute(path).map_err(unreadable)?.with_file_name("");
                Build { language, source: transcode(&bytes), home, folder, options }.run()
            }
        }
    }

    fn new(
        executable: impl Into<PathBuf>,
        arguments: impl IntoIterator<Item: Into<OsString>>,
        usual_time: Duration,
        options: &Options,
    ) -> Self {
        let limits = Limits {
            time: options.time_limit.unwrap_or(usual_time),
            memory: u64::from(options.memory_limit) * MIB,
            output: OUTPUT_LIMIT,
        };
        Self {
            executable: executable.into(),
            arguments: arguments.into_iter().map(Into::into).collect(),
            limits,
        }
    }

    pub(crate) fn command(&self, folder: &Path) -> Command {
        let mut command = Command::new(&self.executable);
        command.args(&self.arguments).current_dir(folder);
        command
    }
}

/// The word as an absolute path, if it names a file here or is written like a folder's path.
fn anchored(word: &OsString) -> OsString {
    let path = Path::new(word);
    let is_like_a_path = word.to_string_lossy().contains(['/', '\\', '.']);
    let is_here = path.is_file() || path.is_dir() && is_like_a_path;
    let absolute =
        path::absolute(path).ok().filter(|_| is_here && path.is_relative() && word != INPUT_FILE);
    absolute.map_or_else(|| word.clone(), PathBuf::into_os_string)
}

/// The source as UTF-8 without a byte-order mark. What is neither that nor UTF-16 is CP949.
fn transcode(bytes: &[u8]) -> String {
    let fallback =
        if str::from_utf8(bytes).is_ok() { encoding_rs::UTF_8 } else { encoding_rs::EUC_KR };
    fallback.decode(bytes).0.into_owned()
}
