//! How each language is built and started.

use std::ffi::OsString;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use super::{Built, HOSTED_TIME, MIB, NATIVE_TIME, Program, java};
use crate::run::process::{self, Limits, Stop};
use crate::{Error, Options};

const COMPILER_LIMITS: Limits =
    Limits { time: Duration::from_secs(120), memory: 4096 * MIB, output: 16 * MIB };
/// What the JVM needs beside its heap.
const JVM_OVERHEAD: u64 = 256 * MIB;
/// Checks the syntax, and names the interpreter itself: `python3` may be a slow wrapper script.
const PYTHON_CHECK: &str = "import sys; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); print(sys.executable)";

#[derive(Clone, Copy)]
pub(super) enum Language {
    C,
    Cpp,
    Java,
    Python,
    JavaScript,
    Rust,
}

impl Language {
    pub(super) fn of(source: &Path) -> Option<Self> {
        Some(match source.extension()?.to_str()?.to_lowercase().as_str() {
            "c" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "java" => Self::Java,
            "py" => Self::Python,
            "js" | "cjs" | "mjs" => Self::JavaScript,
            "rs" => Self::Rust,
            _ => return None,
        })
    }

    /// Its name, and the programs that can build it, the usual one first.
    fn tools(self) -> (&'static str, &'static [&'static str]) {
        match self {
            Self::C => ("C", &["gcc", "clang", "cc"]),
            Self::Cpp => ("C++", &["g++", "clang++", "c++"]),
            Self::Java => ("Java", &["javac"]),
            Self::Python => ("Python", &["python3", "python"]),
            Self::JavaScript => ("JavaScript", &["node"]),
            Self::Rust => ("Rust", &["rustc"]),
        }
    }
}

/// One source on its way to being a program.
pub(super) struct Build<'a> {
    pub(super) language: Language,
    pub(super) source: String,
    /// The folder of the user's file, for its `#include`s.
    pub(super) home: PathBuf,
    pub(super) folder: &'a Path,
    pub(super) options: &'a Options,
}

impl Build<'_> {
    pub(super) fn run(mut self) -> Result<Built, Error> {
        match self.language {
            Language::C => self.c_family("solution.c", "-std=gnu11"),
            Language::Cpp => self.c_family("solution.cpp", "-std=gnu++17"),
            Language::Rust => {
                self.native("solution.rs", vec!["-O".into(), "--edition=2021".into()])
            }
            Language::Java => self.java(),
            Language::JavaScript => {
                let is_module = self.source.lines().any(|line| line.starts_with("import "));
                let file = if is_module { "solution.mjs" } else { "solution.cjs" };
                let checked = self.compile(file, &["--check", file])?;
                Ok(checked.map(|_| {
                    Program::new("node", [self.folder.join(file)], HOSTED_TIME, self.options)
                }))
            }
            Language::Python => {
                self.source = without_coding_line(&self.source);
                let file = "solution.py";
                let arguments = ["-Xutf8".into(), self.folder.join(file)];
                let python = self.compile(file, &["-Xutf8", "-c", PYTHON_CHECK, file])?;
                Ok(python.map(|python| {
                    Program::new(python.trim(), arguments, HOSTED_TIME, self.options)
                }))
            }
        }
    }

    fn c_family(&self, file: &str, standard: &str) -> Result<Built, Error> {
        let flags = ["-O2", standard, "-DONLINE_JUDGE", "-lm", "-iquote"].map(OsString::from);
        self.native(file, flags.into_iter().chain([self.home.clone().into()]).collect())
    }

    fn native(&self, file: &str, flags: Vec<OsString>) -> Result<Built, Error> {
        let executable = self.folder.join(format!("solution{}", std::env::consts::EXE_SUFFIX));
        let arguments = [vec![file.into(), "-o".into(), executable.clone().into()], flags].concat();
        let compiled = self.compile(file, &arguments)?;
        Ok(compiled.map(|_| Program::new(executable, [""; 0], NATIVE_TIME, self.options)))
    }

    fn java(&self) -> Result<Built, Error> {
        let names = java::Names::find(&self.source);
        let file = format!("{}.java", names.file);
        let compiled = self.compile(&file, &["-encoding", "UTF-8", "-d", ".", &file])?;
        Ok(compiled.and_then(|_| {
            let main = names
                .main
                .ok_or("no class has a method `public static void main(String[] args)`")?;
            let heap = format!("-Xmx{}m", self.options.memory_limit);
            let flags = [
                &heap,
                "-Xss64m",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-XX:TieredStopAtLevel=1",
                "-cp",
            ];
            let arguments =
                flags.map(OsString::from).into_iter().chain([self.folder.into(), main.into()]);
            let mut program = Program::new("java", arguments, HOSTED_TIME, self.options);
            program.limits.memory += JVM_OVERHEAD;
            Ok(program)
        }))
    }

    /// Writes the source as `file` and runs the language's tool. Returns the tool's standard
    /// output, or its complaints.
    fn compile(
        &self,
        file: &str,
        arguments: &[impl AsRef<std::ffi::OsStr>],
    ) -> Result<Result<String, String>, Error> {
        fs::write(self.folder.join(file), &self.source).map_err(Error::Scratch)?;
        let (language, tools) = self.language.tools();
        for tool in tools {
            let mut command = Command::new(tool);
            command.args(arguments).current_dir(self.folder).env("TMPDIR", self.folder);
            let finished = match process::run(command, b"", COMPILER_LIMITS, &self.options.cancel) {
                Err(error) if error.kind() == ErrorKind::NotFound => continue,
                finished => finished.map_err(|error| Error::Run(tool.into(), error))?,
            };
            return match finished.stop {
                Some(Stop::Cancelled) => Err(Error::Cancelled),
                Some(_) => {
                    Ok(Err(format!("`{tool}` took too much time or memory, and was stopped")))
                }
                None if finished.status.success() => Ok(Ok(finished.stdout.text())),
                None => Ok(Err(finished.stderr.text() + &finished.stdout.text())),
            };
        }
        Err(Error::MissingTool { language, tool: tools[0] })
    }
}

/// The copy is UTF-8, whatever a comment such as `# coding: cp949` says of the original.
fn without_coding_line(source: &str) -> String {
    let declares = |index, line: &str| {
        index < 2 && line.trim_start().starts_with('#') && line.contains("coding")
    };
    let lines = source.split_inclusive('\n').enumerate();
    lines.map(|(index, line)| if declares(index, line) { "\n" } else { line }).collect()
}
