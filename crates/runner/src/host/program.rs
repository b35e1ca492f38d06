//! Turns a submission into a program: a command line that can be run once for each input.
//!
//! For a source, `tools` finds a compiler and calls the module of its language.

mod building;
mod checked;
mod command;
mod environment;
mod java;
mod native;
mod node;
mod python;
mod source;
mod stack;
mod tools;
mod watched;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

use crate::host::error::Error;
use crate::host::own_files::OwnFiles;
use crate::host::process::{KEPT, Limits};
use crate::host::run_folder::{RunFolder, Script};
use crate::host::settings::{Settings, Submission};
use crate::source::{HOSTED_TIME, MEMORY_LIMIT, OUTPUT_LIMIT, ProgrammingLanguage};
use building::Build;
pub use building::Refusal;
use environment::{Environment, TEMPORARY_FOLDER};
use source::Source;
pub(crate) use watched::Watched;

pub(crate) const MIB: u64 = 1 << 20;

#[derive(Clone)]
pub(crate) struct Program {
    pub(crate) executable: PathBuf,
    arguments: Vec<OsString>,
    environment: Environment,
    pub(crate) limits: Limits,
    /// The source, if an interpreter runs it. It is copied into each run's folder, and the path of
    /// that copy becomes the last argument.
    pub(super) script: Option<Script>,
    pub(super) own_files: OwnFiles,
    /// A command has none, as the runner cannot know it.
    pub(super) language: Option<ProgrammingLanguage>,
    /// What the caller's Python adapter has said of the source.
    pub(super) adapters_note: Option<serde_json::Value>,
    /// The source, and the tool that has built it.
    origin: Option<Arc<(Source, PathBuf)>>,
    /// What its compiler has warned of.
    warnings: String,
    /// The same C or C++ source, built to stop at undefined behaviour.
    pub(super) checked: Option<Box<Self>>,
    /// A host that runs it again and again, and what that is told first, such as a main class.
    pub(super) warm_host: Option<Box<(Self, String)>>,
}

impl Program {
    /// Builds a source inside `folder`. A command needs no building.
    pub(crate) fn prepare(
        submission: &Submission,
        folder: &Path,
        settings: &Settings,
    ) -> Result<Self, Refusal> {
        stack::raise_limit();
        match submission {
            Submission::Command(words) => Ok(command::program(words, settings)),
            Submission::Source(path) => tools::build(&Source::read(path)?, folder, settings),
        }
    }

    fn new(
        executable: impl Into<PathBuf>,
        arguments: Vec<OsString>,
        language: Option<ProgrammingLanguage>,
        settings: &Settings,
    ) -> Self {
        let time = language.map_or(HOSTED_TIME, ProgrammingLanguage::time_limit);
        let is_native = language.is_some_and(ProgrammingLanguage::is_native);
        let memory = if is_native { MEMORY_LIMIT } else { 2 * MEMORY_LIMIT };
        let limits = Limits {
            time: settings.time_limit.unwrap_or(time),
            memory: u64::from(settings.memory_limit.unwrap_or(memory)) * MIB,
            output: OUTPUT_LIMIT,
            kept_errors: KEPT,
        };
        Self {
            executable: executable.into(),
            arguments,
            environment: Environment::for_a_source(),
            limits,
            script: None,
            language,
            adapters_note: None,
            origin: None,
            warnings: String::new(),
            checked: None,
            warm_host: None,
            own_files: OwnFiles::default(),
        }
    }

    /// The text of its source, which a command does not have.
    pub(crate) fn code(&self) -> Option<&str> {
        self.origin.as_ref().map(|origin| origin.0.text.as_str())
    }

    /// Builds its source again inside `folder`, to be watched.
    pub(crate) fn watched(
        &self,
        folder: &Path,
        settings: &Settings,
    ) -> Result<Option<Watched>, Error> {
        let Some((source, tool)) = self.origin.as_deref() else { return Ok(None) };
        Watched::build(Build { source, tool, folder, settings, kept_errors: KEPT }, self)
    }

    /// Builds another text as its source was built, but with no checked build. There is none if that is refused.
    pub(crate) fn rebuilt(
        &self,
        text: String,
        folder: &Path,
        settings: &Settings,
    ) -> Result<Option<Self>, Error> {
        let Some((source, tool)) = self.origin.as_deref() else { return Ok(None) };
        let source = &Source { text, ..source.clone() };
        match tools::with_one_tool(Build { source, tool, folder, settings, kept_errors: KEPT }) {
            Err(Refusal::Error(error)) => Err(error),
            built => Ok(built.ok()),
        }
    }

    /// Has the program run a copy of its source, in each run's folder.
    fn with_script(mut self, script: Script) -> Self {
        (self.own_files.copy, self.script) = (Some(script.name.to_owned()), Some(script));
        self
    }

    /// Has a checked build print a stack trace with lines when it stops, and then abort.
    pub(super) fn ask_for_lines(&mut self) {
        let options = format!("{}:abort_on_error=1", checked::SANITIZER_OPTIONS);
        self.environment.set("ASAN_OPTIONS", options);
        self.environment.set("UBSAN_OPTIONS", "print_stacktrace=1:abort_on_error=1");
    }

    /// Has the program run under gdb, which prints the innermost frames of a crash.
    pub(super) fn under_debugger(mut self, gdb: &Path) -> Self {
        let flags = ["-nx", "-batch", "-ex", "run", "-ex", "backtrace 32"].map(OsString::from);
        let executable = std::mem::replace(&mut self.executable, gdb.to_owned());
        self.arguments = flags.into_iter().chain([executable.into()]).collect();
        // Otherwise gdb may fetch symbols from the network.
        self.environment.set("DEBUGINFOD_URLS", "");
        self
    }

    pub(crate) fn command(&self, folder: &RunFolder) -> Command {
        let mut command = Command::new(&self.executable);
        command.args(&self.arguments).args(&folder.script).current_dir(&folder.work);
        self.environment.apply(&mut command);
        command.envs(TEMPORARY_FOLDER.map(|name| (name, &folder.top))).env("PWD", &folder.work);
        command
    }
}
