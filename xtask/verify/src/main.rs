//! Holds the engine's paths to one another on random games. `cargo xtask verify` runs this.
//!
//! Arguments: the number of games, the seed, and the names of the paths, or none for all. The
//! first path gives the answers that the others must match.

use std::error::Error;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use newgame_cases::{Dice, Oracle, Workload};
use newgame_core::stacks::{Representation, Visitor};
use newgame_core::{Answer, Batch, Game, Rules, Setup, SimdLevel, Stacks, TURN_LIMIT, parallel};

/// The games that one core takes at a time. They share a workload and a rule set.
const LOT: u64 = 5000;
/// The games in a chunk of the path on all cores: few enough that every lot has several chunks.
const CHUNK: usize = 500;

type Solver = Box<dyn Fn(&[Setup], Rules) -> Vec<Answer> + Sync>;

struct OneByOne<'a>(&'a [Setup], Rules);

impl Visitor for OneByOne<'_> {
    type Output = Vec<Answer>;

    fn visit<S: Stacks>(self) -> Vec<Answer> {
        self.0.iter().map(|setup| Game::<S>::solve(setup, self.1, TURN_LIMIT)).collect()
    }
}

fn in_lanes(level: SimdLevel, solve: fn(&Batch, &[Setup], &mut [Answer])) -> Solver {
    Box::new(move |games, rules| {
        let mut answers = vec![Answer::on_turn(0); games.len()];
        solve(&Batch::new(rules, TURN_LIMIT).with_level(level), games, &mut answers);
        answers
    })
}

/// Shares chunks of games out among threads, as `newgame solve` does.
fn on_all_cores(batch: &Batch, games: &[Setup], answers: &mut [Answer]) {
    let mut solved = Vec::new();
    let solve = |chunk: &[Setup]| {
        let mut answers = vec![Answer::on_turn(0); chunk.len()];
        batch.solve(chunk, &mut answers);
        answers
    };
    // The answers are joined as they are delivered, so one that is out of order shows.
    _ = parallel::in_order(cores(), games.chunks(CHUNK), solve, |answers| {
        solved.extend(answers);
        ControlFlow::<()>::Continue(())
    });
    answers.copy_from_slice(&solved);
}

fn cores() -> NonZeroUsize {
    std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}

fn all_paths() -> Vec<(&'static str, Solver)> {
    let oracle = |games: &[Setup], rules| {
        games.iter().map(|it| Oracle::new(it, rules).answer(TURN_LIMIT)).collect()
    };
    let mut paths: Vec<(_, Solver)> = vec![("oracle", Box::new(oracle))];
    for stacks in Representation::ALL {
        paths.push((stacks.name(), Box::new(|games, rules| stacks.visit(OneByOne(games, rules)))));
    }
    paths.extend(SimdLevel::available().map(|level| (level.name(), in_lanes(level, Batch::solve))));
    paths.push(("all-cores", in_lanes(SimdLevel::best(), on_all_cores)));
    paths.push(("rayon", in_lanes(SimdLevel::best(), Batch::solve_parallel)));
    paths
}

/// Returns the first difference in this lot, in words.
fn compare(paths: &[&(&str, Solver)], seed: u64, lot: u64, count: u64) -> Option<String> {
    let workloads = Workload::ALL.len() as u64;
    let shape = &Workload::ALL[(lot % workloads) as usize].shape;
    let rules = Rules::ALL[(lot / workloads) as usize % Rules::ALL.len()];
    let mut dice = Dice::new(seed.rotate_left(32) ^ lot);
    let games: Vec<_> = (0..count).map(|_| shape.game(&mut dice)).collect();
    let ((first, solve), others) = paths.split_first()?;
    let expected = solve(&games, rules);
    others.iter().find_map(|(name, solve)| {
        let answers = solve(&games, rules);
        let index = answers.iter().zip(&expected).position(|(one, other)| one != other)?;
        let (answer, due, game) = (answers[index], expected[index], &games[index]);
        Some(format!("under {rules}, {name} says {answer} and {first} says {due} for {game:?}"))
    })
}

fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<_> = std::env::args().skip(1).collect();
    let [games, seed, names @ ..] = &words[..] else {
        return Err("give the games and the seed".into());
    };
    let (games, seed, all): (u64, u64, _) = (games.parse()?, seed.parse()?, all_paths());
    let known: Vec<_> = all.iter().map(|path| path.0).collect();
    let names: Vec<_> =
        if names.is_empty() { known.clone() } else { names.iter().map(String::as_str).collect() };
    let find = |name: &&str| all.iter().find(|path| path.0 == *name);
    let paths: Option<Vec<_>> = names.iter().map(find).collect();
    let paths = paths
        .filter(|it| it.len() > 1)
        .ok_or(format!("name two or more of {}", known.join(", ")))?;

    let (mut done, mut last_message) = (0, Instant::now());
    let work = |lot| compare(&paths, seed, lot, LOT.min(games - lot * LOT));
    let flow = parallel::in_order(cores(), 0..games.div_ceil(LOT), work, |difference| {
        done += LOT;
        if last_message.elapsed() > Duration::from_secs(10) {
            eprintln!("{} of {games} games", done.min(games));
            last_message = Instant::now();
        }
        difference.map_or(ControlFlow::Continue(()), ControlFlow::Break)
    });
    flow.break_value().map_or(Ok(()), Err)?;
    println!("{games} games have the same answers on {}.", names.join(", "));
    Ok(())
}
