//! What judging costs a game, and how long a learner waits for a report.

mod support;

use std::env::consts::EXE_SUFFIX;
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::Path;
use std::process::{Command, Stdio};

use criterion::{Criterion, SamplingMode, Throughput};
use newgame_core::{Rules, TURN_LIMIT};
use newgame_io::text;
use newgame_judge::{Options, Submission, Verdict, judge};
use newgame_mistakes::suite::suite;
use newgame_testkit::{Folder, PYTHON, Ran, program};

/// A right solution, and edits that plant a bug in one branch. The second is of a kind that the
/// judge does not know, which takes the most runs.
struct Solution {
    name: &'static str,
    file: &'static str,
    source: &'static str,
    edits: [(&'static str, &'static str); 3],
}

const RUST_SOLUTION: Solution = Solution {
    name: "rust",
    file: "main.rs",
    source: include_str!("../../examples/solutions/right.rs"),
    edits: [
        ("", ""),
        (">= 4", ">= 4 && colours[to] == 0"),
        ("block.reverse();", "block.reverse(); pieces[piece].1 = pieces[piece].1.abs();"),
    ],
};

const PYTHON_SOLUTION: Solution = Solution {
    name: "python",
    file: "main.py",
    source: include_str!("../../examples/branches.py"),
    edits: [
        ("return False  # at the edge", "pieces[number][2] = d ^ 1; return False"),
        ("", ""),
        ("return False  # at the edge", "pieces[number][2] = d ^ 2; return False"),
    ],
};

fn main() {
    let mut criterion = support::criterion();
    beside_a_bare_loop(&mut criterion);
    reports(&mut criterion, &RUST_SOLUTION);
    // A debug build is run only to see that `reports` works, which one language shows.
    if !cfg!(debug_assertions) && program(&[PYTHON]).is_some() {
        reports(&mut criterion, &PYTHON_SOLUTION);
    }
}

/// The suite on a compiled solution: judged, and in a loop that only spawns the program.
fn beside_a_bare_loop(criterion: &mut Criterion) {
    let folder = Folder::new().with(RUST_SOLUTION.file, RUST_SOLUTION.source);
    assert_eq!(Ran::of(folder.command("rustc").args(["-O", RUST_SOLUTION.file])).status, Some(0));
    let (program, rules) = (folder.path(&format!("main{EXE_SUFFIX}")), Rules::NewGame2);
    let games = suite(rules).into_iter().map(|game| game.setup);
    let (inputs, answers): (Vec<_>, Vec<_>) = games
        .map(|game| {
            (text::game(&game), format!("{}\n", newgame_core::solve(&game, rules, TURN_LIMIT)))
        })
        .unzip();

    let mut group = criterion.benchmark_group("judge/suite");
    group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(inputs.len() as u64));
    group.bench_function("bare-loop", |bencher| {
        let mut outputs = Vec::new();
        bencher.iter(|| outputs = inputs.iter().map(|input| spawn(&program, input)).collect());
        assert_eq!(outputs, answers);
    });
    let submission = Submission::Command(vec![program.clone().into()]);
    let options = Options { jobs: NonZeroUsize::MIN, random: 0, ..Options::default() };
    group.bench_function("judge", |bencher| {
        let mut report = None;
        bencher.iter(|| report = judge(&submission, &options, &|_| {}).ok());
        assert_eq!(report.unwrap().verdict, Verdict::Accepted);
    });
}

fn spawn(program: &Path, input: &str) -> String {
    let mut child =
        Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap()
}

/// From a source to its report, building included, with the default options.
fn reports(criterion: &mut Criterion, solution: &Solution) {
    let mut group = criterion.benchmark_group(format!("report/{}", solution.name));
    group.sampling_mode(SamplingMode::Flat);
    for (name, (old, new)) in ["right", "known-bug", "unknown-bug"].into_iter().zip(solution.edits)
    {
        let folder = Folder::new().with(solution.file, solution.source.replace(old, new));
        let submission = Submission::Source(folder.path(solution.file));
        group.bench_function(name, |bencher| {
            let mut report = None;
            bencher.iter(|| report = judge(&submission, &Options::default(), &|_| {}).ok());
            let found = match report.unwrap().counterexample {
                None => "right",
                Some(failure) if failure.place.as_ref().unwrap().mistake.is_some() => "known-bug",
                Some(_) => "unknown-bug",
            };
            assert_eq!(found, name);
        });
    }
}
