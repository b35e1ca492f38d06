//! Games, answers and traces as JSON: one object a line, one-based, stacks bottom first.
//!
//! Later releases may add fields and kinds of record, and never change these.

use std::io::{self, Write};

use newgame_core::trace::{Outcome, Parting, Step, Trace, Versus};
use newgame_core::{
    Action, Answer, Board, Cell, Direction, Fate, Piece, Rules, Setup, Start, State,
};
use serde::Serialize;

/// The version of the `game` record.
pub(crate) const VERSION: u32 = 1;

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Record<'a> {
    Game {
        version: u32,
        rules: Rules,
        board: &'a Board,
        pieces: &'a [Start],
    },
    /// It comes before the moves if they do not start from the game's first position, as with
    /// `--turns`.
    State {
        pieces: State,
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
        pieces: State,
    },
    MistakenMove(Move),
    MistakenResult(Solved),
}

#[derive(Serialize)]
struct Moment {
    turn: u64,
    piece: Piece,
}

#[derive(Serialize)]
struct Move {
    #[serde(flatten)]
    at: Moment,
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

impl Moment {
    fn of(step: &Step) -> Self {
        Self { turn: step.made.turn, piece: step.made.piece }
    }
}

impl Move {
    fn new((before, step): (&State, &Step)) -> Self {
        let made = &step.made;
        Self {
            at: Moment::of(step),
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

/// The state before the first recorded move, if that is not the game's first position.
fn opening(trace: &Trace) -> Option<State> {
    (trace.opening != trace.setup.state()).then_some(trace.opening)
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
    let (board, pieces) = (setup.board(), setup.starts());
    line(out, &Record::Game { version: VERSION, rules, board, pieces })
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
    let at = versus.difference().map(|difference| Moment::of(&difference.right));
    let parting = match (versus.parting(), &at) {
        (Parting::Move(_), _) | (_, Some(_)) => "move",
        (Parting::Opening, _) => "opening",
        (Parting::Ending(_), _) => "ending",
        (Parting::Never, _) => "never",
    };
    line(out, &Record::Versus { mistake, parting, at })?;
    let opening = opening(mistaken).map(|pieces| Record::MistakenState { pieces });
    let moves = mistaken.transitions().map(Move::new).map(Record::MistakenMove);
    let mut records =
        opening.into_iter().chain(moves).chain([Record::MistakenResult(Solved::of(mistaken))]);
    records.try_for_each(|record| line(out, &record))
}
