//! What each trick adds to the best scalar engine: loop detection, lanes, and all cores.

#![expect(deprecated, reason = "a tuning detail of the workspace")]

use std::cell::LazyCell;

use criterion::Throughput;
use newgame_benches::{RULES, games, group, measure};
use newgame_cases::Workload;
use newgame_core::{Answer, Batch, Game, Setup, TURN_LIMIT};

type Solver = fn(&[Setup], &mut [Answer]);

/// Each trick with the games that it gets: the slow ones need fewer, and the cores need chunks.
const TRICKS: [(&str, usize, Solver); 4] = [
    ("scalar", 1024, play_out),
    ("loop-detection", 1024, detect_loops),
    ("lanes", Batch::CHUNK, |games, answers| Batch::new(RULES, TURN_LIMIT).solve(games, answers)),
    ("all-cores", MOST_GAMES, |games, answers| {
        Batch::new(RULES, TURN_LIMIT).solve_parallel(games, answers)
    }),
];
const MOST_GAMES: usize = 4 * Batch::CHUNK;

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

/// The oracle would take a minute over so many games, so their answers come from the plainest
/// path of the engine, and the oracle vouches for those of the scalar tricks.
fn sample(workload: &Workload) -> (Vec<Setup>, Vec<Answer>) {
    let games = games(workload, MOST_GAMES);
    let mut answers = vec![Answer::default(); games.len()];
    detect_loops(&games, &mut answers);
    for (setup, answer) in games.iter().zip(&mut answers).take(TRICKS[0].1) {
        *answer = newgame_benches::reference(setup).0;
    }
    (games, answers)
}

fn main() {
    let mut criterion = newgame_benches::criterion();
    for workload in Workload::ALL {
        let sample = LazyCell::new(|| sample(workload));
        let mut group = group(&mut criterion, "tricks", workload.name);
        for (name, count, solve) in TRICKS {
            group.throughput(Throughput::Elements(count as u64));
            group.bench_function(name, |bencher| {
                let (games, expected) = &*sample;
                measure(bencher, |stopwatch| {
                    let mut answers = vec![Answer::on_turn(0); count];
                    stopwatch.time(|| solve(&games[..count], &mut answers));
                    assert!(answers == expected[..count], "a wrong answer");
                });
            });
        }
    }
}
