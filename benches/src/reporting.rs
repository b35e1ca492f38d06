//! How long a learner waits for a report, building included, with the judge's default options.

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use newgame_judge::{Options, Submission, Verdict, judge};
use newgame_lab::harness::{Benchmark, Measure, Work, time};
use tempfile::TempDir;

const MEASURE: Measure =
    Measure { name: "report", title: "From a source to its report", unit: "report" };

/// A right solution, and edits that plant a bug in one branch. The second is of a kind that the
/// judge does not know, which takes the most runs.
struct Solution {
    name: &'static str,
    file: &'static str,
    source: &'static str,
    edits: [(&'static str, &'static str); 3],
}

const RUST: Solution = Solution {
    name: "rust",
    file: "main.rs",
    source: include_str!("../../examples/solutions/right.rs"),
    edits: [
        ("", ""),
        (">= 4", ">= 4 && colours[to] == 0"),
        ("block.reverse();", "block.reverse(); pieces[piece].1 = pieces[piece].1.abs();"),
    ],
};

const PYTHON: Solution = Solution {
    name: "python",
    file: "main.py",
    source: include_str!("../../examples/branches.py"),
    edits: [
        ("return False  # at the edge", "pieces[number][2] = d ^ 1; return False"),
        ("", ""),
        ("return False  # at the edge", "pieces[number][2] = d ^ 2; return False"),
    ],
};

/// One for each language. xtask knows their names, to tell whether a filter needs the judge built.
pub fn benchmarks() -> Vec<Benchmark> {
    let has_python = Command::new("python3").arg("--version").output().is_ok();
    if !has_python {
        assert!(!std::env::var("CI").is_ok_and(|value| value == "true"), "`python3` is missing");
        eprintln!("SKIPPED report/python: `python3` is missing");
    }
    let benchmark = |solution: &'static Solution| {
        let contenders = ["right", "known-bug", "unknown-bug"];
        Benchmark::new(MEASURE, solution.name, contenders, move || Reporting::new(solution))
    };
    [&RUST].into_iter().chain(has_python.then_some(&PYTHON)).map(benchmark).collect()
}

struct Reporting {
    solution: &'static Solution,
    path: PathBuf,
    _folder: TempDir,
}

impl Reporting {
    fn new(solution: &'static Solution) -> Self {
        let folder = tempfile::tempdir().expect("there is a folder for temporary files");
        Self { solution, path: folder.path().join(solution.file), _folder: folder }
    }
}

impl Work for Reporting {
    fn units(&self) -> u64 {
        1
    }

    fn lots(&self) -> usize {
        1
    }

    fn run(&self, contender: usize, _lot: usize) -> Option<Duration> {
        let (old, new) = self.solution.edits[contender];
        fs::write(&self.path, self.solution.source.replace(old, new)).ok()?;
        let (submission, mut report) = (Submission::Source(self.path.clone()), None);
        let elapsed = time(|| report = judge(&submission, &Options::default(), &|_| {}).ok());
        let is_right = match report? {
            report if contender == 0 => report.verdict == Verdict::Accepted,
            report => report.counterexample?.place?.mistake.is_some() == (contender == 1),
        };
        is_right.then_some(elapsed)
    }
}
