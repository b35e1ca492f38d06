//! Games, answers and traces as JSON: one object a line, one-based, stacks bottom first.
//!
//! Later releases may add fields and kinds of record, and never change these.

use std::io::{self, Write};

use newgame_core::trace::{Parting, Step, Trace, Versus};
use newgame_core::{Action, Answer, Cell, Direction, Fate, Piece, Rules, Setup, State};
use serde::Serialize;

/// The version of the `game` record.
pub(crate) const VERSION: u32 = 1;

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Record<'a> {
    Game {
        version: u32,
        rules: Rules,
        board: Vec<Vec<usize>>,
        pieces: Vec<Placed>,
    },
    /// Comes before the moves when they do not start from the game's own pieces.
    State {
        pieces: Vec<Placed>,
    },
    Move(Move),
    Result(Solved),
    Versus {
        mistake: &'a str,
        parting: &'static str,
        #[serde(flatten)]
        at: Option<Moment>,
    },
    MistakenState {
        pieces: Vec<Placed>,
    },
    MistakenMove(Move),
    MistakenResult(Solved),
}

#[derive(Serialize)]
struct Placed {
    row: u8,
    column: u8,
    direction: Direction,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<u8>,
}

#[derive(Serialize)]
struct Moment {
    turn: u64,
    piece: u8,
}

#[derive(Serialize)]
struct Move {
    #[serde(flatten)]
    at: Moment,
    from: [u8; 2],
    to: [u8; 2],
    direction: Direction,
    bounced: bool,
    reversed: bool,
    carried: Vec<u8>,
    stack: Vec<u8>,
    waited: bool,
    directions: Vec<Direction>,
}

#[derive(Serialize)]
struct Solved {
    answer: i64,
    #[serde(flatten)]
    fate: Option<FateFields>,
}

#[derive(Serialize)]
#[serde(tag = "fate", rename_all = "lowercase")]
enum FateFields {
    Ends { turn: u64 },
    Loops { start: u64, period: u64 },
    Undecided { turns: u64 },
}

impl Solved {
    fn new(answer: Answer, fate: Option<Fate>) -> Self {
        let fate = fate.map(|fate| match fate {
            Fate::Ends { turn } => FateFields::Ends { turn },
            Fate::Loops { start, period } => FateFields::Loops { start, period },
            Fate::Undecided { turns } => FateFields::Undecided { turns },
        });
        Self { answer: answer.number(), fate }
    }

    /// The fate is given where it explains a -1.
    fn of(trace: &Trace) -> Self {
        let outcome = trace.outcome;
        Self::new(outcome.answer, (outcome.answer == Answer::NO_END).then_some(outcome.fate))
    }
}

impl Moment {
    fn of(step: &Step) -> Self {
        Self { turn: step.made.turn, piece: step.made.piece.number() }
    }
}

impl Move {
    fn new((before, step): (&State, &Step)) -> Self {
        let (made, pair) = (&step.made, |cell: Cell| [cell.row(), cell.column()]);
        Self {
            at: Moment::of(step),
            from: pair(made.from),
            to: pair(made.to()),
            direction: made.direction,
            bounced: made.bounced,
            reversed: made.reversed(),
            carried: step.carried(before).map(Piece::number).collect(),
            stack: step.after.stack(made.to()).map(Piece::number).collect(),
            waited: made.action == Action::Waited,
            directions: step.after.positions().iter().map(|at| at.direction).collect(),
        }
    }
}

fn placed(state: &State, with_levels: bool) -> Vec<Placed> {
    let place = |at: &newgame_core::Position| Placed {
        row: at.cell.row(),
        column: at.cell.column(),
        direction: at.direction,
        level: with_levels.then_some(at.level),
    };
    state.positions().iter().map(place).collect()
}

/// The opening, if it is not the game's own.
fn opening(trace: &Trace) -> Option<Vec<Placed>> {
    (trace.opening != trace.setup.state()).then(|| placed(&trace.opening, true))
}

fn line(out: &mut impl Write, record: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, record)?;
    out.write_all(b"\n")
}

/// Writes a `game` record, which [`crate::Reader`] reads back.
///
/// # Errors
///
/// If `out` fails.
pub fn game(out: &mut impl Write, setup: &Setup, rules: Rules) -> io::Result<()> {
    let (board, pieces) = (colour_codes(setup), placed(&setup.state(), false));
    line(out, &Record::Game { version: VERSION, rules, board, pieces })
}

pub(crate) fn colour_codes(setup: &Setup) -> Vec<Vec<usize>> {
    let board = setup.board();
    board.rows().map(|row| row.map(|cell| board.colour(cell).index()).collect()).collect()
}

/// Writes an answer, with the game's fate if one is given.
///
/// # Errors
///
/// If `out` fails.
pub fn answer(out: &mut impl Write, answer: Answer, fate: Option<Fate>) -> io::Result<()> {
    line(out, &Solved::new(answer, fate))
}

/// Writes the game, its moves and its result.
///
/// # Errors
///
/// If `out` fails.
pub fn trace(out: &mut impl Write, trace: &Trace) -> io::Result<()> {
    game(out, &trace.setup, trace.rules)?;
    let opening = opening(trace).map(|pieces| Record::State { pieces });
    let moves = trace.transitions().map(Move::new).map(Record::Move);
    let mut records = opening.into_iter().chain(moves).chain([Record::Result(Solved::of(trace))]);
    records.try_for_each(|record| line(out, &record))
}

/// Writes the right game's trace, then where the mistaken one parts from it, and its records.
///
/// # Errors
///
/// If `out` fails.
pub fn versus(out: &mut impl Write, versus: &Versus) -> io::Result<()> {
    let Versus { right, mistaken, mistake, .. } = versus;
    trace(out, right)?;
    let (parting, at) = match versus.parting() {
        Parting::Opening => ("opening", None),
        Parting::Move(index) => ("move", Some(Moment::of(&right.steps[index]))),
        Parting::Ending(_) => ("ending", None),
        Parting::Never => ("never", None),
    };
    line(out, &Record::Versus { mistake, parting, at })?;
    let opening = opening(mistaken).map(|pieces| Record::MistakenState { pieces });
    let moves = mistaken.transitions().map(Move::new).map(Record::MistakenMove);
    let mut records =
        opening.into_iter().chain(moves).chain([Record::MistakenResult(Solved::of(mistaken))]);
    records.try_for_each(|record| line(out, &record))
}
