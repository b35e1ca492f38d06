//! `newgame judge`

mod other_languages;
mod text;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::OnceLock;
use std::time::Duration;

use clap::{ArgGroup, Args, value_parser};
use newgame_judge::{Error, Options, Progress, Report, Submission, Verdict};
use newgame_locale::printable;
use newgame_runner::Error as RunnerError;

use super::words::Message;
use crate::failure::{FAILED, Failure, Result};
use crate::options::{Format, JobsOption, RulesOption};
use crate::words::FileAction;
use crate::{files, interrupt, lang, terminal};

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// Test a solution: find a small game that it gets wrong, and say where the bug is
///
/// The program runs with your rights. This is not a sandbox.
#[derive(Args)]
#[command(group = ArgGroup::new("program").required(true))]
#[command(
    override_usage = "newgame judge [OPTIONS] <SOURCE>\n       newgame judge [OPTIONS] -- <COMMAND>..."
)]
#[command(after_help = format!("Examples:
  newgame judge solution.py
  newgame judge --save failure solution.py
  newgame judge --random 20 -- {PYTHON} solution.py

Exit status: 0 accepted, 1 any other verdict, 2 bad usage, or a tool that is missing or broken."))]
pub(crate) struct Judge {
    /// A C, C++, Java, Python, JavaScript or Rust source file
    #[arg(group = "program")]
    source: Option<PathBuf>,
    /// Any command that reads a game on standard input and prints the answer
    #[arg(group = "program", last = true)]
    command: Vec<OsString>,
    #[command(flatten)]
    rules: RulesOption,
    /// How many random games follow the built-in ones
    #[arg(long, value_name = "N", default_value_t = Options::RANDOM)]
    random: usize,
    /// Decides the random games
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    jobs: JobsOption,
    /// Wall time for one game [default: 2 for C, C++ and Rust, otherwise 5]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time_limit: Option<Duration>,
    /// Memory for one game [default: 512 for C, C++ and Rust, otherwise 1024]
    #[arg(long, value_name = "MIB", value_parser = value_parser!(u32).range(1..))]
    memory_limit: Option<u32>,
    /// One more flag for the compiler, such as -std=c++20; may be repeated
    #[arg(long, value_name = "FLAG", allow_hyphen_values = true, conflicts_with = "command")]
    compiler_flag: Vec<OsString>,
    /// Keep the counterexample, its answer and its replay page in this folder
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// The form of the report
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

fn parse_seconds(text: &str) -> std::result::Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds
        .filter(|time| !time.is_zero())
        .ok_or("expected a number of seconds above 0, such as 0.5")
}

impl Judge {
    pub(crate) fn run(self) -> Result {
        let told = OnceLock::new();
        let report = match self.judge(&told)? {
            Some(report) => report,
            None => return Ok(interrupt::STATUS.into()),
        };
        // The report is printed even if the saving fails.
        let saved = self.save.as_deref().map_or(Ok(None), |folder| save(folder, &report));
        let game_file = saved.as_ref().ok().and_then(Option::as_deref);
        terminal::print_report(match self.format {
            Format::Text => text::report(&report, told.into_inner(), game_file),
            Format::Json => report.to_json(),
        })?;
        if let Some(game) = saved? {
            let page = printable(game.with_extension("html"));
            terminal::tell(Message::Saved { page: &page });
        }
        Ok(if report.verdict == Verdict::Accepted { ExitCode::SUCCESS } else { FAILED.into() })
    }

    /// Returns nothing if the user interrupts it. In text, a failure is printed as soon as it is
    /// known, and its verdict noted in `told`.
    fn judge(&self, told: &OnceLock<Verdict>) -> Result<Option<Report>> {
        let options = Options {
            rules: self.rules.or_default(),
            random: self.random,
            seed: self.seed,
            jobs: self.jobs.count(),
            time_limit: self.time_limit,
            memory_limit: self.memory_limit,
            compiler_flags: self.compiler_flag.clone(),
            ..Options::default()
        };
        // The program has a process group of its own, so Ctrl-C reaches only us.
        interrupt::catch(&options.cancel)?;

        let bar = terminal::progress("{msg:14} {bar:30} {pos}/{len}");
        let show = |Progress { stage, done, total, failure }| {
            if let (Some(report), Format::Text) = (failure, self.format)
                && told.set(report.verdict).is_ok()
            {
                // If this cannot be printed, neither can the rest, and that is reported.
                let _ = bar.suspend(|| terminal::print_report(text::opening(&report)));
            }
            bar.set_length(total as u64);
            bar.set_position(done as u64);
            bar.set_message(stage.name(lang::chosen()));
        };
        let submission = self
            .source
            .clone()
            .map_or_else(|| Submission::Command(self.command.clone()), Submission::Source);
        match newgame_judge::judge(&submission, &options, &show) {
            Ok(report) => Ok(Some(report)),
            Err(Error::Runner(RunnerError::Cancelled)) => Ok(None),
            Err(Error::Runner(RunnerError::Source(path, error))) => {
                Err(Failure::file(FileAction::Read, &path, &error))
            }
            Err(ref error @ Error::Runner(RunnerError::Language(ref source))) => {
                Err(Failure::new(format_args!(
                    "{}\n\n{}",
                    error.message(lang::chosen()),
                    other_languages::advice(source)
                )))
            }
            Err(error) => Err(Failure::new(error.message(lang::chosen()))),
        }
    }
}

/// Writes the counterexample, if there is one, under the first name that no earlier run has
/// taken. Returns the game's path.
fn save(folder: &Path, report: &Report) -> Result<Option<PathBuf>> {
    let (Some(failure), Some(replay)) = (&report.counterexample, report.replay(lang::chosen()))
    else {
        return Ok(None);
    };
    let is_taken = |name: &str| {
        ["in", "out", "html"]
            .iter()
            .any(|end| files::is_taken(&folder.join(format!("{name}.{end}"))))
    };
    let (mut name, mut number) = ("counterexample".to_owned(), 1);
    while is_taken(&name) {
        number += 1;
        name = format!("counterexample-{number}");
    }
    let game = format!("{name}.in");
    let page = replay.page(Some(&game));
    files::prepare(folder, |other| other == name)?;
    files::write_pair(folder, &name, &failure.setup, report.rules)?;
    files::write_new(&folder.join(format!("{name}.html")), page.as_bytes())?;
    Ok(Some(folder.join(game)))
}
