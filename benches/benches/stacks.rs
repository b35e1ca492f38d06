//! Every registered representation on every workload: set-up, stepping and whole games.

use std::fs;
use std::path::Path;

use criterion::{Bencher, Throughput};
use newgame_benches::{RULES, games, group, measure, reference};
use newgame_cases::Workload;
use newgame_core::stacks::{Representation, Visitor};
use newgame_core::{Answer, Game, Setup, Stacks, TURN_LIMIT};

/// Games are added until they have this many moves: far too many for a branch predictor to learn.
const MOVES: u64 = 1_000_000;
const MOST_GAMES: usize = 10_000;
/// Games are timed in lots: enough to dwarf the clock's own cost, few enough to stay in cache.
const LOT: usize = 8;

struct Sample {
    games: Vec<Setup>,
    answers: Vec<Answer>,
    moves: u64,
}

impl Sample {
    fn of(workload: &Workload) -> Self {
        let mut sample = Self { games: Vec::new(), answers: Vec::new(), moves: 0 };
        for setup in games(workload, MOST_GAMES) {
            let (answer, moves) = reference(&setup);
            sample.games.push(setup);
            sample.answers.push(answer);
            sample.moves += moves;
            if sample.moves >= MOVES {
                break;
            }
        }
        sample
    }
}

#[derive(Clone, Copy)]
enum Part {
    Setup,
    Step,
    Game,
}

struct Bench<'a, 'b>(Part, &'a Sample, &'a mut Bencher<'b>);

impl Visitor for Bench<'_, '_> {
    type Output = ();

    fn visit<S: Stacks>(self) {
        let Self(part, sample, bencher) = self;
        let new_game = |setup| Game::<S>::new(setup, RULES);
        let (mut lot, mut answers) = (Vec::with_capacity(LOT), Vec::with_capacity(LOT));
        measure(bencher, |stopwatch| {
            for (setups, expected) in sample.games.chunks(LOT).zip(sample.answers.chunks(LOT)) {
                lot.clear();
                answers.clear();
                match part {
                    Part::Setup => {
                        stopwatch.time(|| lot.extend(setups.iter().map(new_game)));
                        assert!(lot.iter().map(Game::state).eq(setups.iter().map(Setup::state)));
                    }
                    Part::Step => {
                        lot.extend(setups.iter().map(new_game));
                        let play = |game: &mut Game<S>| game.play(TURN_LIMIT, &mut ());
                        stopwatch.time(|| answers.extend(lot.iter_mut().map(play)));
                    }
                    Part::Game => {
                        let solve = |setup| Game::<S>::solve(setup, RULES, TURN_LIMIT).turn();
                        stopwatch.time(|| answers.extend(setups.iter().map(solve)));
                    }
                }
                let is_right =
                    answers.iter().copied().eq(expected.iter().map(|answer| answer.turn()));
                assert!(is_right || matches!(part, Part::Setup), "a wrong answer");
            }
        });
    }
}

struct Bytes<'a>(&'a Setup);

impl Visitor for Bytes<'_> {
    type Output = usize;

    fn visit<S: Stacks>(self) -> usize {
        size_of::<S>() + S::new(self.0).heap_bytes()
    }
}

/// Leaves each representation's size on the largest game beside criterion's own results.
fn write_sizes(folder: &Path) -> std::io::Result<()> {
    let largest = &games(&Workload::OPEN, 1)[0];
    let line =
        |stacks: &Representation| format!("{} {}\n", stacks.name(), stacks.visit(Bytes(largest)));
    fs::create_dir_all(folder)?;
    fs::write(folder.join("bytes.txt"), Representation::ALL.iter().map(line).collect::<String>())
}

fn main() -> std::io::Result<()> {
    let mut criterion = newgame_benches::criterion();
    for workload in Workload::ALL {
        let sample = Sample::of(workload);
        for (name, part) in [("setup", Part::Setup), ("step", Part::Step), ("game", Part::Game)] {
            let mut group = group(&mut criterion, name, workload.name);
            let units =
                if matches!(part, Part::Step) { sample.moves } else { sample.games.len() as u64 };
            group.throughput(Throughput::Elements(units));
            for stacks in Representation::ALL {
                group.bench_function(stacks.name(), |bencher| {
                    stacks.visit(Bench(part, &sample, bencher))
                });
            }
        }
    }
    std::env::var_os("CRITERION_HOME").map_or(Ok(()), |folder| write_sizes(folder.as_ref()))
}
