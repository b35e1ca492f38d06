//! A temporary folder to run a program in.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use tempfile::TempDir;

/// It is removed when it is dropped.
#[derive(Debug)]
pub struct Folder(TempDir);

impl Folder {
    /// Its name has a space and Hangul, so every test shows that those do no harm.
    #[expect(clippy::new_without_default, reason = "it makes a folder")]
    pub fn new() -> Self {
        Self(tempfile::Builder::new().prefix("새 게임 ").tempdir().unwrap())
    }

    /// The path of a file in it.
    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Adds a file.
    pub fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    /// Adds a shell script that can be run.
    #[cfg(unix)]
    pub fn with_script(self, name: &str, script: &str) -> Self {
        // Made by another process: a file that this one has open for writing cannot be run.
        let folder = self.with("script", format!("#!/bin/sh\n{script}\n"));
        fs::create_dir_all(folder.path(name).parent().unwrap()).unwrap();
        assert!(folder.command("install").args(["script", name]).status().unwrap().success());
        folder
    }

    /// The text of a file in it.
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The program, to be run in it, in English and with its output caught.
    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(&self.0).env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
        command.env("NEWGAME_LANG", "en");
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }
}
