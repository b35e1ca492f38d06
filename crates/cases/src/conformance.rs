//! Holds a stack representation to the oracle, whole state by whole state.

use std::collections::BTreeSet;
use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::LazyLock;

use newgame_core::{Action, Game, Rules, Setup, Stacks, State, TURN_LIMIT};

use crate::{Oracle, Shape, Workload, edge_games};

const GAMES_PER_WORKLOAD: usize = 100;
/// Random games are cut short, as most have long been looping by then.
const RANDOM_TURNS: u64 = 100;

/// Each game with its rules and the turns to play. The first that fails is shown, so the easiest
/// to read come first.
static TRIALS: LazyLock<Vec<(Setup, Rules, u64)>> = LazyLock::new(|| {
    let small = Shape { sizes: 4..=4, pieces: 4..=5, ..Shape::ANY };
    let shapes = [&small].into_iter().chain(Workload::ALL.iter().map(|workload| &workload.shape));
    let random: Vec<_> = shapes.flat_map(|shape| shape.games(1).take(GAMES_PER_WORKLOAD)).collect();
    let mut trials = Vec::new();
    for &rules in Rules::ALL {
        trials.extend(random.iter().map(|setup| (setup.clone(), rules, RANDOM_TURNS)));
        for setup in edge_games(rules) {
            let ending = newgame_core::solve(&setup, rules, TURN_LIMIT + 1).turn();
            trials.push((setup, rules, ending.unwrap_or(RANDOM_TURNS)));
        }
    }
    trials
});

/// Plays about two thousand games on `S` and on the [`Oracle`], under every rule set, and
/// compares every piece's cell, level and direction after every move, and the height that `carry`
/// returns.
///
/// # Errors
///
/// With the game and the first move that differs. A panic in `S` is reported in the same way.
pub fn check<S: Stacks>() -> Result<(), Mismatch> {
    TRIALS.iter().try_for_each(|(setup, rules, turns)| check_game::<S>(setup, *rules, *turns))
}

/// Like [`check`], for the first `turns` turns of one game.
///
/// # Errors
///
/// With the first move that differs.
pub fn check_game<S: Stacks>(setup: &Setup, rules: Rules, turns: u64) -> Result<(), Mismatch> {
    let mut game = None;
    compare(setup, rules, turns, &mut || {
        let made = game.as_mut().and_then(Game::step);
        let game = game.get_or_insert_with(|| Game::<S>::new(setup, rules));
        let height = made.and_then(|made| match made.action {
            Action::Stepped { height, .. } => Some(height),
            _ => None,
        });
        Observed { state: game.state(), height, is_over: game.ended_on().is_some() }
    })
}

/// `next` shows the game before its first move, and then after each move. This is not generic, so
/// that it is compiled once and not for every representation.
fn compare(
    setup: &Setup,
    rules: Rules,
    turns: u64,
    next: &mut dyn FnMut() -> Observed,
) -> Result<(), Mismatch> {
    let mut oracle = Oracle::new(setup, rules);
    let mut before = oracle.state();
    for moves in 0..=turns.saturating_mul(setup.starts().len() as u64) {
        let got = catch_unwind(AssertUnwindSafe(&mut *next));
        let (expected, got) = (Observed::of(&oracle, &before), got.ok());
        if got != Some(expected) {
            let setup = setup.clone();
            return Err(Mismatch(Box::new(Details { setup, rules, moves, before, expected, got })));
        }
        if expected.is_over {
            break;
        }
        before = expected.state;
        oracle.step();
    }
    Ok(())
}

/// The first move on which a representation and the oracle differ.
///
/// `Debug` shows the same report as `Display`, so that `unwrap` and `?` print it.
#[derive(Clone)]
pub struct Mismatch(Box<Details>);

/// What a move left.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Observed {
    state: State,
    /// Of the stack that a block landed in, if one did.
    height: Option<u8>,
    is_over: bool,
}

impl Observed {
    fn of(oracle: &Oracle, before: &State) -> Self {
        let state = oracle.state();
        let mut pairs = state.positions().iter().zip(before.positions());
        let landed = pairs.find(|(now, then)| now.cell != then.cell);
        let height = landed.map(|(now, _)| state.stack(now.cell).len() as u8);
        Self { state, height, is_over: oracle.ended_on().is_some() }
    }
}

#[derive(Clone)]
struct Details {
    setup: Setup,
    rules: Rules,
    /// How many moves were made, the differing one included.
    moves: u64,
    before: State,
    expected: Observed,
    /// Nothing after a panic.
    got: Option<Observed>,
}

fn write_stacks(f: &mut fmt::Formatter<'_>, label: &str, state: &State) -> fmt::Result {
    write!(f, "  {label:<8}")?;
    for cell in state.positions().iter().map(|at| at.cell).collect::<BTreeSet<_>>() {
        let pieces = state.stack(cell).enumerate().map(|(height, piece)| {
            match usize::from(state.positions()[piece.index()].level) {
                level if level == height => piece.to_string(),
                level => format!("{piece}@level{level}"),
            }
        });
        write!(f, " {cell}=[{}]", pieces.collect::<Vec<_>>().join(" "))?;
    }
    writeln!(f)
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { setup, rules, moves, before, expected, got } = &*self.0;
        let (board, count) = (setup.board(), setup.starts().len() as u64);
        match moves.checked_sub(1) {
            None => writeln!(f, "the stacks are wrong before the first move (bottom first):")?,
            Some(earlier) => {
                let (turn, piece) = (earlier / count + 1, earlier % count + 1);
                writeln!(
                    f,
                    "the stacks are wrong after piece {piece} moves in turn {turn} (bottom first):"
                )?;
                write_stacks(f, "before", before)?;
            }
        }
        write_stacks(f, "expected", &expected.state)?;
        match got {
            Some(got) => write_stacks(f, "got", &got.state)?,
            None => writeln!(f, "  got      a panic")?,
        }
        if let Some(Observed { state, height: Some(returned), .. }) = got
            && let Some(height) = expected.height.filter(|_| *state == expected.state)
        {
            let problem = format!("`carry` returned a wrong height: {returned} for {height}");
            writeln!(f, "the pieces are in place, but {problem}")?;
        }
        write!(f, "the game, for `newgame trace --rules {rules}`:\n  {} {count}", board.size())?;
        for cell in board.cells() {
            let gap = if cell.column() == 1 { "\n  " } else { " " };
            write!(f, "{gap}{}", board.colour(cell).index())?;
        }
        setup.starts().iter().try_for_each(|start| {
            let (row, column) = (start.cell.row(), start.cell.column());
            write!(f, "\n  {row} {column} {}", start.direction.index() + 1)
        })
    }
}

impl fmt::Debug for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Mismatch {}
