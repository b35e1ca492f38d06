//! What each trick adds to the best scalar engine: loop detection, lanes, and all cores.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::thread;
use std::time::Duration;

use newgame_cases::{Oracle, Workload};
use newgame_core::{Answer, Batch, Game, Setup, TURN_LIMIT, parallel};
use newgame_lab::harness::{Benchmark, Measure, Work, time};

use crate::{RULES, games};

const MEASURE: Measure = Measure { name: "tricks", title: "What each trick adds", unit: "game" };
/// A debug build is run only for its answers, and few games show those.
const CHUNK: usize = if cfg!(debug_assertions) { 32 } else { Batch::CHUNK };
const GAMES: usize = 4 * CHUNK;
/// The oracle would take seconds over all the games.
const GAMES_FOR_THE_ORACLE: usize = 1024;

type Solver = fn(&[Setup], &mut [Answer]);

const TRICKS: [(&str, Solver); 4] = [
    ("scalar", play_out),
    ("loop-detection", detect_loops),
    ("lanes", |games, answers| in_lanes(NonZeroUsize::MIN, games, answers)),
    ("all-cores", |games, answers| {
        in_lanes(thread::available_parallelism().unwrap_or(NonZeroUsize::MIN), games, answers);
    }),
];

/// One for each workload.
pub fn benchmarks() -> Vec<Benchmark> {
    let benchmark = |workload: &'static Workload| {
        Benchmark::new(MEASURE, workload.name, TRICKS.map(|trick| trick.0), || {
            Tricks::new(workload)
        })
    };
    Workload::ALL.iter().map(benchmark).collect()
}

fn play_out(games: &[Setup], answers: &mut [Answer]) {
    for (setup, answer) in games.iter().zip(answers) {
        let mut game: Game = Game::new(setup, RULES);
        *answer = game.play(TURN_LIMIT, &mut ()).map_or(Answer::NO_END, Answer::on_turn);
    }
}

fn detect_loops(games: &[Setup], answers: &mut [Answer]) {
    for (setup, answer) in games.iter().zip(answers) {
        *answer = newgame_core::solve(setup, RULES, TURN_LIMIT);
    }
}

/// As `newgame solve --jobs` shares out its chunks, but with the games already read.
fn in_lanes(jobs: NonZeroUsize, games: &[Setup], answers: &mut [Answer]) {
    let size = if jobs == NonZeroUsize::MIN { 2 * CHUNK } else { CHUNK };
    let chunks = games.chunks(size).zip(answers.chunks_mut(size));
    let solve = |(games, answers)| Batch::new(RULES, TURN_LIMIT).solve(games, answers);
    _ = parallel::in_order(jobs, chunks, solve, ControlFlow::<()>::Continue);
}

/// One lot, since the cores need several chunks, and all the tricks must have the same games.
struct Tricks {
    games: Vec<Setup>,
    answers: Vec<Answer>,
}

impl Tricks {
    fn new(workload: &Workload) -> Self {
        let games = games(workload, GAMES);
        let answer = |(index, setup)| match index {
            ..GAMES_FOR_THE_ORACLE => Oracle::new(setup, RULES).answer(TURN_LIMIT),
            _ => newgame_core::solve(setup, RULES, TURN_LIMIT),
        };
        Self { answers: games.iter().enumerate().map(answer).collect(), games }
    }
}

impl Work for Tricks {
    fn units(&self) -> u64 {
        GAMES as u64
    }

    fn lots(&self) -> usize {
        1
    }

    fn run(&self, contender: usize, _lot: usize) -> Option<Duration> {
        let mut answers = vec![Answer::on_turn(0); GAMES];
        let elapsed = time(|| TRICKS[contender].1(&self.games, &mut answers));
        (answers == self.answers).then_some(elapsed)
    }
}
