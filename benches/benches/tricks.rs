//! What each trick adds to the best scalar engine: loop detection, lanes, and all cores.

mod support;

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::thread;

use criterion::{SamplingMode, Throughput};
use newgame_cases::{Oracle, Workload};
use newgame_core::{Answer, Batch, Game, Rules, Setup, TURN_LIMIT, parallel};

const RULES: Rules = Rules::NewGame2;
/// A debug build is run only for its answers, and few games show those.
const CHUNK: usize = if cfg!(debug_assertions) { 32 } else { Batch::CHUNK };
/// The cores need several chunks to share.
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

fn main() {
    let mut criterion = support::criterion();
    for workload in Workload::ALL {
        let games: Vec<_> = workload.shape.games(1).take(GAMES).collect();
        let answer = |(index, setup)| match index {
            ..GAMES_FOR_THE_ORACLE => Oracle::new(setup, RULES).answer(TURN_LIMIT),
            _ => newgame_core::solve(setup, RULES, TURN_LIMIT),
        };
        let expected: Vec<_> = games.iter().enumerate().map(answer).collect();
        let mut group = criterion.benchmark_group(format!("tricks/{workload}"));
        group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(GAMES as u64));
        for (name, solve) in TRICKS {
            group.bench_function(name, |bencher| {
                let mut answers = vec![Answer::on_turn(0); GAMES];
                bencher.iter(|| solve(&games, &mut answers));
                assert!(answers == expected, "`{name}` gave a wrong answer");
            });
        }
    }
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
