//! What judging costs a game, beside a bare loop that only spawns the program.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

use newgame_core::TURN_LIMIT;
use newgame_io::text;
use newgame_judge::{Options, Submission, Verdict, judge};
use newgame_lab::harness::{Benchmark, Measure, Work, time};
use newgame_mistakes::suite::{NamedGame, suite};
use tempfile::TempDir;

use crate::RULES;

const MEASURE: Measure =
    Measure { name: "judge", title: "Running a compiled solution", unit: "game" };
const SOLUTION: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/solutions/right.rs");

/// The one benchmark. xtask knows its names, to tell whether a filter needs the judge built.
pub fn benchmarks() -> Vec<Benchmark> {
    vec![Benchmark::new(MEASURE, "suite", ["bare-loop", "judge"], Judging::new)]
}

struct Judging {
    program: PathBuf,
    /// Each input with the right output.
    games: Vec<(String, String)>,
    _folder: TempDir,
}

impl Judging {
    fn new() -> Self {
        let folder = tempfile::tempdir().expect("there is a folder for temporary files");
        let program = folder.path().join(format!("solution{}", std::env::consts::EXE_SUFFIX));
        let built = Command::new("rustc").args(["-O", SOLUTION, "-o"]).arg(&program).status();
        assert!(built.is_ok_and(|status| status.success()), "rustc did not build {SOLUTION}");
        let game = |NamedGame { setup, .. }| {
            (text::game(&setup), format!("{}\n", newgame_core::solve(&setup, RULES, TURN_LIMIT)))
        };
        Self { program, games: suite(RULES).into_iter().map(game).collect(), _folder: folder }
    }

    fn spawn(&self, input: &str) -> io::Result<Vec<u8>> {
        let mut child =
            Command::new(&self.program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        child.stdin.take().map_or(Ok(()), |mut stdin| stdin.write_all(input.as_bytes()))?;
        Ok(child.wait_with_output()?.stdout)
    }

    fn bare_loop(&self) -> Option<Duration> {
        let mut outputs = Vec::new();
        let elapsed =
            time(|| outputs.extend(self.games.iter().flat_map(|game| self.spawn(&game.0))));
        outputs.iter().eq(self.games.iter().map(|game| game.1.as_bytes())).then_some(elapsed)
    }

    fn judge(&self) -> Option<Duration> {
        let submission = Submission::Command(vec![self.program.clone().into()]);
        let (mut options, mut report) = (Options::default(), None);
        (options.jobs, options.random) = (NonZeroUsize::MIN, 0);
        let elapsed = time(|| report = judge(&submission, &options, &|_| {}).ok());
        (report?.verdict == Verdict::Accepted).then_some(elapsed)
    }
}

impl Work for Judging {
    fn units(&self) -> u64 {
        self.games.len() as u64
    }

    fn lots(&self) -> usize {
        1
    }

    fn run(&self, contender: usize, _lot: usize) -> Option<Duration> {
        [Self::bare_loop, Self::judge][contender](self)
    }
}
