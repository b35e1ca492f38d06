//! What judging costs a game, beside a bare loop that only spawns the program.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::Path;
use std::process::{Command, Stdio};

use criterion::Throughput;
use newgame_benches::{RULES, group, measure};
use newgame_core::TURN_LIMIT;
use newgame_io::text;
use newgame_judge::{Options, Submission, Verdict, judge, suite};

const SOLUTION: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../crates/cli/tests/solutions/right.rs");

fn spawn(program: &Path, input: &str) -> io::Result<Vec<u8>> {
    let mut child = Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    child.stdin.take().map_or(Ok(()), |mut stdin| stdin.write_all(input.as_bytes()))?;
    Ok(child.wait_with_output()?.stdout)
}

fn main() -> io::Result<()> {
    let folder = tempfile::tempdir()?;
    let program = folder.path().join(format!("solution{}", std::env::consts::EXE_SUFFIX));
    assert!(Command::new("rustc").args(["-O", SOLUTION, "-o"]).arg(&program).status()?.success());
    let games: Vec<_> = suite(RULES).into_iter().map(|game| game.setup).collect();
    let inputs: Vec<_> = games.iter().map(text::game).collect();
    let answers: Vec<_> = games
        .iter()
        .map(|game| format!("{}\n", newgame_core::solve(game, RULES, TURN_LIMIT)))
        .collect();

    let mut criterion = newgame_benches::criterion();
    let mut group = group(&mut criterion, "judge", "suite");
    group.throughput(Throughput::Elements(games.len() as u64));
    group.bench_function("bare-loop", |bencher| {
        measure(bencher, |stopwatch| {
            let outputs: Vec<_> =
                stopwatch.time(|| inputs.iter().flat_map(|input| spawn(&program, input)).collect());
            assert!(outputs.iter().eq(answers.iter().map(String::as_bytes)), "a wrong answer");
        });
    });
    group.bench_function("judge", |bencher| {
        let (submission, mut options) =
            (Submission::Command(vec![program.clone().into()]), Options::default());
        (options.jobs, options.random) = (NonZeroUsize::MIN, 0);
        measure(bencher, |stopwatch| {
            let report = stopwatch.time(|| judge(&submission, &options, &|_| {}));
            assert!(report.is_ok_and(|report| report.verdict == Verdict::Accepted));
        });
    });
    Ok(())
}
