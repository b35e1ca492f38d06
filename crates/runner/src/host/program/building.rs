//! What the build of every language needs: writing files, running the tool, and the ways to fail.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

use super::{Environment, MIB, Program, Source, TEMPORARY_FOLDER};
use crate::Complaint;
use crate::host::error::Error;
use crate::host::process::{self, Finished, KEPT, Limits, Stop};
use crate::host::settings::Settings;

/// The limits for a compiler. They are wide, and only there to stop a build that would never end.
const TOOL_LIMITS: Limits = Limits {
    time: Duration::from_secs(120),
    memory: 4096 * MIB,
    output: 16 * MIB,
    kept_errors: KEPT,
};

/// One source on its way to being a program, with one tool.
#[derive(Clone, Copy)]
pub(super) struct Build<'a> {
    pub(super) source: &'a Source,
    pub(super) tool: &'a Path,
    pub(super) folder: &'a Path,
    pub(super) settings: &'a Settings,
    /// The bytes kept at each end of the tool's complaints.
    pub(super) kept_errors: usize,
}

/// Why a build made no program.
#[derive(Debug)]
pub enum Refusal {
    /// The source is to blame.
    Complaint(Complaint),
    /// Something else is to blame.
    Error(Error),
}

impl Refusal {
    /// Puts the source's own name into the complaints, in place of the name of the `copy` that the
    /// tool had.
    pub(super) fn naming(self, copy: &str, source: &Source) -> Self {
        match self {
            Self::Complaint(Complaint::Said(text)) => {
                Complaint::Said(text.replace(copy, &source.name())).into()
            }
            other => other,
        }
    }
}

impl From<Complaint> for Refusal {
    fn from(complaint: Complaint) -> Self {
        Self::Complaint(complaint)
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}

impl Build<'_> {
    /// The program that the source has become, given how to start it.
    pub(super) fn program(
        self,
        executable: impl Into<PathBuf>,
        arguments: Vec<OsString>,
    ) -> Program {
        let Source { language, path, .. } = self.source;
        let mut program = Program::new(executable, arguments, Some(*language), self.settings);
        program.own_files.home = self.source.home().to_owned();
        program.own_files.paths = vec![path.clone()];
        program.origin = Some(Arc::new((self.source.clone(), self.tool.to_owned())));
        program
    }

    /// Writes a file into the build's folder, and returns its path.
    pub(super) fn write(
        self,
        name: impl AsRef<Path>,
        text: impl AsRef<[u8]>,
    ) -> Result<PathBuf, Refusal> {
        let path = self.folder.join(name);
        let folders = path.parent().map_or(Ok(()), fs::create_dir_all);
        let written = folders.and_then(|()| fs::write(&path, text));
        written.map(|()| path).map_err(|error| Error::Scratch(error).into())
    }

    /// The tool with these arguments, in the build's folder.
    pub(super) fn command(self, arguments: impl IntoIterator<Item: AsRef<OsStr>>) -> Command {
        let mut command = Command::new(self.tool);
        Environment::for_a_source().apply(&mut command);
        command.envs(TEMPORARY_FOLDER.map(|name| (name, self.folder)));
        command.args(arguments).current_dir(self.folder);
        command
    }

    /// As [`Build::command`], but with the user's flags first, as an interpreter takes them before
    /// its script.
    pub(super) fn interpreter(self, arguments: &[&str]) -> Command {
        let mut command = self.command(&self.settings.compiler_flags);
        command.args(arguments);
        command
    }

    /// Runs a step of the build, and returns its standard output.
    pub(super) fn run(self, command: Command) -> Result<String, Refusal> {
        self.finish(command).map(|finished| finished.stdout.text())
    }

    /// Runs a step of the build, which must succeed.
    pub(super) fn finish(self, command: Command) -> Result<Finished, Refusal> {
        let limits = Limits { kept_errors: self.kept_errors, ..TOOL_LIMITS };
        let finished = process::run(command, b"", limits, &self.settings.cancel)
            .map_err(|error| Complaint::Said(error.to_string()))?;
        let complaints = match finished.stop {
            Some(Stop::Cancelled) => return Err(Error::Cancelled.into()),
            Some(_) => return Err(Complaint::TooCostly.into()),
            None if finished.status.success() => return Ok(finished),
            None => finished.stderr.text() + &finished.stdout.text(),
        };
        let is_silent = complaints.trim().is_empty();
        Err(Complaint::Said(if is_silent { finished.status.to_string() } else { complaints })
            .into())
    }
}
