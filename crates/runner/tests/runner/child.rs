//! Uses a runner in a process of its own, so that a test can choose its folder and its environment.

use std::env;
use std::process::Command;
use std::time::Duration;

use newgame_runner::{Complaint, End, Fault, Refusal, Runner, Settings, Submission};
use newgame_testkit::{EXAMPLE, Folder, Ran};
use serde_json::{Value, json};

/// What the solutions in `examples/` are given, and what they print.
const INPUTS: [&str; 2] =
    [EXAMPLE, "4 4\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n1 1 1\n1 2 1\n1 3 1\n3 3 3\n"];
const OUTPUTS: [&str; 2] = ["4", "2"];
/// The variable that holds the child's words, a line each.
const WORDS: &str = "RUNNER_WORDS";
/// What the child's line of JSON starts with, among those of the test harness.
const MARK: &str = "outcome: ";

/// The words are the compiler's flags and then a source, or `--` and a command.
pub(crate) fn runner(folder: &Folder, words: &[&str]) -> Command {
    let mut command = folder.command(env::current_exe().unwrap());
    command
        .args(["--exact", "child::main", "--ignored", "--nocapture"])
        .env(WORDS, words.join("\n"));
    command
}

/// An object with an `error`, a `complaint`, or what the runs have left.
#[track_caller]
pub(crate) fn outcome(runner: &mut Command) -> Value {
    let ran = Ran::of(runner);
    let line = ran.stdout.lines().find_map(|line| Some(line.split_once(MARK)?.1));
    serde_json::from_str(line.unwrap_or_else(|| panic!("{ran}"))).unwrap()
}

/// The outcome of a program that must answer rightly.
#[track_caller]
pub(crate) fn answers(runner: &mut Command) -> Value {
    let outcome = outcome(runner);
    assert!(outcome["outputs"] == json!(OUTPUTS) && outcome["end"] == "Normal", "{outcome}");
    outcome
}

#[test]
#[ignore = "it is the child process of the other tests"]
fn main() {
    let Ok(words) = env::var(WORDS) else { return };
    let outcome = match build_and_run(&words.lines().collect::<Vec<_>>()) {
        Ok(outcome) => outcome,
        Err(Refusal::Complaint(Complaint::Said(words))) => json!({ "complaint": words }),
        Err(Refusal::Complaint(other)) => json!({ "complaint": format!("{other:?}") }),
        Err(Refusal::Error(error)) => json!({ "error": error.to_string() }),
    };
    println!("{MARK}{outcome}");
}

fn build_and_run(words: &[&str]) -> Result<Value, Refusal> {
    let (flags, submission) = match words {
        ["--", command @ ..] => {
            (&[][..], Submission::Command(command.iter().map(Into::into).collect()))
        }
        [flags @ .., source] => (flags, Submission::Source(source.into())),
        [] => panic!("there is nothing to run"),
    };
    let settings = Settings {
        // So much that a busy machine does no harm.
        time_limit: Some(Duration::from_secs(60)),
        compiler_flags: flags.iter().map(Into::into).collect(),
        ..Settings::default()
    };
    let mut runner = Runner::build(&submission, &settings)?;
    let (input_file, mut outputs) = (runner.find_input_file(INPUTS)?, Vec::new());
    for input in INPUTS {
        let run = runner.run(input)?;
        if run.end != End::Normal {
            let crash = runner.traceback(input, &run.errors)?;
            return Ok(
                json!({ "end": format!("{:?}", run.end), "errors": run.errors, "crash": crash }),
            );
        }
        if runner.has_checked_build() {
            let checked = runner.run_checked(input)?;
            if checked.end != End::Normal || checked.output != run.output {
                let crash = runner.traceback(input, &checked.errors)?;
                let fault = format!("{:?}", Fault::of(&checked, crash.site.as_ref()));
                return Ok(json!({ "fault": fault, "crash": crash }));
            }
        }
        assert!(run.peak_memory > Some(0) || !outputs.is_empty());
        outputs.push(run.output.trim().to_owned());
    }
    Ok(json!({ "end": "Normal", "outputs": outputs, "input_file": input_file }))
}
