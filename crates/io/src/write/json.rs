//! Games, answers and traces as JSON: one object a line, one-based, stacks bottom first.
//!
//! Later releases may add fields and kinds of record, and never change these.

use std::io::{self, Write};

use newgame_core::trace::{Outcome, Step, Trace};
use newgame_core::{
    Action, Answer, Board, Cell, Direction, Fate, Piece, Rules, Setup, Start, State,
};
use serde::Serialize;

/// The version of the `game` record.
pub(crate) const VERSION: u32 = 1;

#[derive(Serialize)]
struct Record<'a, Fields> {
    kind: &'a str,
    #[serde(flatten)]
    fields: Fields,
}

#[derive(Serialize)]
struct Game<'a> {
    version: u32,
    rules: Rules,
    board: &'a Board,
    pieces: &'a [Start],
}

/// The position before the first recorded move.
#[derive(Serialize)]
struct Opening {
    pieces: State,
}

#[derive(Serialize)]
struct Move {
    turn: u64,
    piece: Piece,
    from: Cell,
    to: Cell,
    direction: Direction,
    bounced: bool,
    reversed: bool,
    carried: Vec<Piece>,
    stack: Vec<Piece>,
    waited: bool,
    directions: Vec<Direction>,
}

#[derive(Serialize)]
struct Solved {
    answer: Answer,
    #[serde(flatten)]
    fate: Option<Fate>,
}

impl Solved {
    /// The fate is given where it explains a -1.
    fn of(trace: &Trace) -> Self {
        let Outcome { answer, fate, .. } = trace.outcome;
        Self { answer, fate: (answer == Answer::NO_END).then_some(fate) }
    }
}

impl Move {
    fn new((before, step): (&State, &Step)) -> Self {
        let made = &step.made;
        Self {
            turn: made.turn,
            piece: made.piece,
            from: made.from,
            to: made.to(),
            direction: made.direction,
            bounced: made.bounced,
            reversed: made.reversed(),
            carried: step.carried(before).collect(),
            stack: step.after.stack(made.to()).collect(),
            waited: made.action == Action::Waited,
            directions: step.after.positions().iter().map(|at| at.direction).collect(),
        }
    }
}

fn line(out: &mut impl Write, record: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, record)?;
    out.write_all(b"\n")
}

/// Writes a line with a `kind`, and the fields of a struct after it.
///
/// # Errors
///
/// If `out` fails.
pub fn record(out: &mut impl Write, kind: &str, fields: impl Serialize) -> io::Result<()> {
    line(out, &Record { kind, fields })
}

/// Writes a `game` record, which [`crate::Reader`] reads back.
///
/// # Errors
///
/// If `out` fails.
pub fn game(out: &mut impl Write, setup: &Setup, rules: Rules) -> io::Result<()> {
    let (board, pieces) = (setup.board(), setup.starts());
    record(out, "game", Game { version: VERSION, rules, board, pieces })
}

/// Writes an answer, with the game's fate if one is given.
///
/// # Errors
///
/// If `out` fails.
pub fn answer(out: &mut impl Write, answer: Answer, fate: Option<Fate>) -> io::Result<()> {
    line(out, &Solved { answer, fate })
}

/// Writes the game, its moves and its result.
///
/// # Errors
///
/// If `out` fails.
pub fn trace(out: &mut impl Write, trace: &Trace) -> io::Result<()> {
    game(out, &trace.setup, trace.rules)?;
    play(out, trace, "")
}

/// Writes the `state`, `move` and `result` records of a trace, with `prefix` before each kind.
///
/// # Errors
///
/// If `out` fails.
pub fn play(out: &mut impl Write, trace: &Trace, prefix: &str) -> io::Result<()> {
    let [state, step, result] = ["state", "move", "result"].map(|kind| format!("{prefix}{kind}"));
    if trace.opening != trace.setup.state() {
        record(out, &state, Opening { pieces: trace.opening })?;
    }
    trace.transitions().try_for_each(|transition| record(out, &step, Move::new(transition)))?;
    record(out, &result, Solved::of(trace))
}
