//! Judges a program that runs as a process, which the runner builds and starts.

mod driver;

use newgame_io::text;
use newgame_locale::Lang;
use newgame_runner::source::ProgrammingLanguage::{C, Cpp};
use newgame_runner::{Refusal, Runner, Settings, Submission};
use serde::Deserialize;

use crate::pasted::{self, Pasted, Unclear};
use crate::{Options, Progress, Report, Request, Session, Source, Stage};

/// Something that kept the judge from testing the program. What the program itself does wrong is a
/// verdict.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The program could not be built or run, or [`Options::cancel`] was set.
    #[error(transparent)]
    Runner(#[from] newgame_runner::Error),
    /// The source has its game pasted in, in a way that leaves unclear where to put another.
    #[error("{}", .0.message(Lang::English))]
    Pasted(Unclear),
}

impl Error {
    /// The message in any language. What the system or a tool has said is quoted as it is.
    pub fn message(&self, lang: Lang) -> String {
        match self {
            Self::Runner(error) => error.message(lang),
            Self::Pasted(unclear) => unclear.message(lang),
        }
    }
}

/// Tests a program that reads one game on standard input and prints the answer. `progress` may be
/// called from other threads.
///
/// On Unix it raises this process's limit on the size of a stack, which the program inherits.
///
/// # Errors
///
/// If the program cannot be read, built for want of a tool, or started; or on cancellation.
pub fn judge(
    submission: &Submission,
    options: &Options,
    progress: &(dyn Fn(Progress) + Sync),
) -> Result<Report, Error> {
    progress(Progress { stage: Stage::Building, done: 0, total: 1, failure: None });
    let settings = Settings {
        time_limit: options.time_limit,
        memory_limit: options.memory_limit,
        compiler_flags: options.compiler_flags.clone(),
        cancel: options.cancel.clone(),
        python_adapter: pasted::adapter,
    };
    let mut runner = match Runner::build(submission, &settings) {
        Ok(runner) => runner,
        Err(Refusal::Complaint(complaint)) => {
            return Ok(Report::compile_error(options.rules, complaint));
        }
        Err(Refusal::Error(error)) => return Err(error.into()),
    };
    let note = runner.adapters_note();
    let pasted = match note.map(|note| Pasted::deserialize(note).expect("`pasted.py` writes it")) {
        Some(Pasted::Unclear(unclear)) => return Err(Error::Pasted(unclear)),
        Some(Pasted::Names(names)) => Some(names),
        None => None,
    };

    let has_checked_build = runner.has_checked_build();
    let watched = watchable(submission, &runner);
    let session =
        Session::new(&Options { can_hurry: true, has_checked_build, watched, ..options.clone() });
    progress(session.progress());
    let first_games = session.next_games().unwrap_or_default();
    let input_file = runner.find_input_file(first_games.iter().map(Request::input))?;
    let mut report = driver::drive(session, &runner, options.jobs, progress)?;
    (report.input_file, report.pasted) = (input_file, pasted);
    report.is_unchecked = !has_checked_build && matches!(runner.language(), Some(C | Cpp));
    for failure in report.counterexample.iter_mut().chain(&mut report.also) {
        if failure.traceback.is_some() {
            let input = text::game(&failure.setup);
            failure.traceback = Some(runner.traceback(&input, failure.last_words())?);
        }
    }
    Ok(report)
}

fn watchable(submission: &Submission, runner: &Runner) -> Option<Source> {
    let Submission::Source(path) = submission else { return None };
    Source::new(path.file_name()?.display().to_string(), runner.code()?, runner.language()?)
}
