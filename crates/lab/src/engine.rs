//! Whole engines: functions from a set-up to its answer, which need not use `Game` at all.

use std::panic::catch_unwind;
use std::sync::LazyLock;
use std::time::Duration;

use newgame_cases::{Workload, edge_games};
use newgame_core::{Answer, Batch, Fate, Rules, Setup, TURN_LIMIT};

use crate::harness::time;
use crate::part;
use crate::sample::Case;

pub(crate) type Engine = fn(&Setup) -> Answer;

/// The rules that an engine plays by.
pub(crate) const RULES: Rules = Rules::NewGame2;

/// How many games of each workload an engine is checked on, besides those that are timed.
const GAMES_PER_WORKLOAD: usize = 100;
/// The lanes are given at least this many games at once, as `newgame solve` gives them thousands.
/// With fewer, most lanes would idle while the last games finish.
const FEWEST_IN_A_BATCH: usize = 2048;
/// A loop is short if its first lap is over by this turn.
const SHORT_LOOP: u64 = 8;
/// An engine detects loops if a game with a short loop takes it less than this share of the time,
/// move for move, of a game that never repeats. A higher share would credit an engine that is merely
/// quick in a loop, and a lower one would miss one that is slow to set a game up.
const SHARE_WITH_DETECTION: f64 = 0.15;
/// Each of those two games is timed this often, and counts with its best time.
const REPEATS: usize = 20;

/// Games that the contest allows, among them those that end on turns 999, 1000 and 1001.
static CHECKED: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let random = Workload::ALL.iter().flat_map(|it| it.shape.games(2).take(GAMES_PER_WORKLOAD));
    let games = random.chain(edge_games(RULES)).filter(Setup::is_legal);
    games.map(|setup| Case::new((setup, RULES))).collect()
});

/// Holds the engine's answers to the oracle's. The error shows the first game that differs.
pub(crate) fn check<'a>(
    engine: Engine,
    timed: impl Iterator<Item = &'a Case>,
) -> Result<(), String> {
    for Case { setup, ending, .. } in CHECKED.iter().chain(timed) {
        let expected = ending.map_or(Answer::NO_END, Answer::on_turn);
        let got = catch_unwind(|| engine(setup)).ok();
        if got != Some(expected) {
            let got = got.map_or("a panic".to_owned(), |answer| answer.to_string());
            let game = newgame_io::text::game(setup).replace('\n', "\n  ");
            return Err(format!(
                "the answer is wrong:\n  expected {expected}\n  got      {got}\n\
                 the game, for `newgame trace`:\n  {}",
                game.trim_end()
            ));
        }
    }
    Ok(())
}

/// Whether the engine stops early in a game that loops. That is measured, and not taken on trust.
pub(crate) fn detects_loops(engine: Engine) -> bool {
    let has_a_short_loop = |case: &&Case| {
        let fate = newgame_core::fate(&case.setup, RULES, TURN_LIMIT);
        matches!(fate, Fate::Loops { start, period } if start + period <= SHORT_LOOP)
    };
    let time_for_a_move = |case: Option<&Case>| {
        let case = case.expect("the checked games have one of each kind");
        let runs = (0..REPEATS).filter_map(|_| time_on(engine, std::slice::from_ref(case)));
        runs.min().unwrap_or_default().as_secs_f64() / case.moves as f64
    };
    let looping = CHECKED.iter().filter(has_a_short_loop).max_by_key(|case| case.moves);
    let long = CHECKED.iter().find(|case| case.ending == Some(TURN_LIMIT));
    time_for_a_move(looping) < SHARE_WITH_DETECTION * time_for_a_move(long)
}

/// The time that the engine takes over these games, or nothing if it gets one wrong.
pub(crate) fn time_on(engine: Engine, cases: &[Case]) -> Option<Duration> {
    part::answer(cases, |index| engine(&cases[index].setup))
}

/// Returns a function that times the batch path over all of these games.
pub(crate) fn lanes_timer(cases: &[Case]) -> impl Fn() -> Option<Duration> + use<> {
    // The lanes have no branches for the processor to learn, so the games can be repeated to fill
    // them.
    let copies = FEWEST_IN_A_BATCH.div_ceil(cases.len());
    let repeated = cases.iter().cycle().take(copies * cases.len());
    let (games, endings): (Vec<_>, Vec<_>) =
        repeated.map(|it| (it.setup.clone(), it.ending)).unzip();
    move || {
        let mut answers = vec![Answer::on_turn(0); games.len()];
        let elapsed = time(|| Batch::new(RULES, TURN_LIMIT).solve(&games, &mut answers));
        let is_right = answers.into_iter().map(Answer::turn).eq(endings.iter().copied());
        is_right.then_some(elapsed / copies as u32)
    }
}
