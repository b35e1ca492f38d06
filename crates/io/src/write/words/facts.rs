//! All that is said of a game, as facts. `english` and `korean` put them into words.

use newgame_core::trace::{Misprint, Outcome, Step, Trace};
use newgame_core::{Action, Answer, Board, Cell, Colour, Direction, ENDING_HEIGHT, Fate};
use newgame_core::{Piece, Position, Rules, State};
use serde::Serialize;

#[derive(Clone, Copy)]
pub(crate) enum Sentence<'a> {
    Introduction { rules: Rules, size: u8, pieces: usize },
    RidersWait,
    Legend,
    OnlyTurns { first: u64, last: u64 },
    // Headings.
    Start,
    BeforeTurn(u64),
    Turn(u64),
    BeforeIt,
    With(&'a str),
    Answer(Answer),
    BothAnswers { right: Answer, mistaken: Answer, mistake: &'a str },
    // How a game comes out.
    EndsOn { cell: Cell, height: u8, turn: u64 },
    Ends { turn: u64 },
    EndsTooLate { limit: u64, turn: u64 },
    Loops { start: u64, period: u64 },
    LoopsLate { limit: u64, start: u64, period: u64 },
    Unfinished { limit: u64 },
    LoopStarts { period: u64 },
    StopsAfterOneLap,
    AnswerIs(Answer),
    // Where two games part.
    PartAtTheOpening { turn: u64 },
    PartAtAMove { turn: u64, piece: Piece, is_recorded: bool },
    PartAtTheEnding,
    NeverPart,
    AllTheSame,
    Stands(Piece, Position),
    // What a program does there.
    MissesTheEnding { cell: Cell, height: u8, turn: u64 },
    StopsEarly { limit: u64 },
    PlaysPast { limit: u64 },
    Miscounts { turn: u64, answer: Answer },
    Misprints(Misprint),
}

impl Sentence<'static> {
    pub(crate) fn introduction(trace: &Trace) -> impl Iterator<Item = Self> {
        let (rules, size, pieces) =
            (trace.rules, trace.setup.board().size(), trace.setup.starts().len());
        [Self::Introduction { rules, size, pieces }]
            .into_iter()
            .chain(rules.riders_wait().then_some(Self::RidersWait))
    }

    /// The heading of a trace's first board.
    pub(crate) fn opening(trace: &Trace) -> Self {
        match first_turn(trace) {
            1 => Self::Start,
            turn => Self::BeforeTurn(turn),
        }
    }

    /// How the game comes out, and why its trace stops where it does.
    pub(crate) fn outcome(trace: &Trace) -> Vec<Self> {
        let Outcome { limit, fate, .. } = trace.outcome;
        let sentence = match (fate, ending_stack(trace)) {
            (Fate::Ends { turn }, _) if turn > limit => Self::EndsTooLate { limit, turn },
            (Fate::Ends { turn }, Some((cell, height))) => Self::EndsOn { cell, height, turn },
            (Fate::Ends { turn }, None) => Self::Ends { turn },
            (Fate::Loops { start, period }, _) if start + period > limit => {
                Self::LoopsLate { limit, start, period }
            }
            (Fate::Loops { start, period }, _) => Self::Loops { start, period },
            (Fate::Undecided { .. }, _) => Self::Unfinished { limit },
        };
        let is_after_one_lap =
            matches!(sentence, Self::Loops { start, period } if last_turn(trace) == start + period);
        [sentence].into_iter().chain(is_after_one_lap.then_some(Self::StopsAfterOneLap)).collect()
    }
}

pub(crate) fn first_turn(trace: &Trace) -> u64 {
    trace.steps.first().map_or(1, |step| step.made.turn)
}

pub(crate) fn last_turn(trace: &Trace) -> u64 {
    trace.steps.last().map_or(0, |step| step.made.turn)
}

/// The cell and the height of the stack that ends the game, if the last recorded move makes it.
pub(crate) fn ending_stack(trace: &Trace) -> Option<(Cell, u8)> {
    let made = trace.steps.last()?.made;
    match made.action {
        Action::Stepped { to, height: height @ ENDING_HEIGHT.., .. }
            if trace.outcome.fate == (Fate::Ends { turn: made.turn }) =>
        {
            Some((to, height))
        }
        _ => None,
    }
}

/// What lies next to a cell: a colour, or `None` for the edge.
pub(super) type Ground = Option<Colour>;

/// What a sentence says of one move. It describes the move as recorded, which may be against the
/// rules.
pub(super) struct MoveFacts {
    pub(super) piece: Piece,
    pub(super) from: Cell,
    pub(super) bounced_off: Option<Ground>,
    pub(super) result: MoveResult,
    /// The other pieces whose direction it changed.
    pub(super) turned_too: Vec<Piece>,
    /// What then stands on its cell, as `[4 3 5]`.
    pub(super) stack: String,
}

pub(super) enum MoveResult {
    Stepped {
        heading: Direction,
        to: Cell,
        colour: Colour,
        riders: Vec<Piece>,
        is_reversed: bool,
        /// Its direction, if that is not the way that it went.
        faces: Option<Direction>,
    },
    /// It bounced and did not move. `behind` is what blocked the way back, if anything did.
    Stayed {
        behind: Option<Ground>,
        faces: Direction,
    },
    Waited,
    Skipped,
}

impl MoveFacts {
    pub(super) fn new(board: &Board, before: &State, step: &Step) -> Self {
        let (made, after) = (&step.made, &step.after);
        let faced = |piece: Piece| before.positions()[piece.index()].direction;
        let ground = |way| {
            Some(made.from.neighbour(way))
                .filter(|&cell| board.contains(cell))
                .map(|cell| board.colour(cell))
        };
        let heading = Direction::ALL.into_iter().find(|&way| made.from.neighbour(way) == made.to());
        let result = match heading {
            Some(heading) => {
                let riders: Vec<_> =
                    step.carried(before).filter(|&piece| piece != made.piece).collect();
                MoveResult::Stepped {
                    heading,
                    to: made.to(),
                    colour: board.colour(made.to()),
                    is_reversed: made.reversed() && !riders.is_empty(),
                    riders,
                    faces: (made.direction != heading).then_some(made.direction),
                }
            }
            None if made.action == Action::Waited => MoveResult::Waited,
            None if made.bounced => {
                let behind = ground(faced(made.piece).reversed());
                let blocks = matches!(behind, None | Some(Colour::Blue));
                MoveResult::Stayed { behind: blocks.then_some(behind), faces: made.direction }
            }
            None => MoveResult::Skipped,
        };
        let turned = after
            .pieces()
            .filter(|&(piece, at)| piece != made.piece && at.direction != faced(piece));
        let stack: Vec<_> = after.stack(made.to()).map(|piece| piece.to_string()).collect();
        Self {
            piece: made.piece,
            from: made.from,
            bounced_off: made.bounced.then(|| ground(faced(made.piece))),
            result,
            turned_too: turned.map(|(piece, _)| piece).collect(),
            stack: format!("[{}]", stack.join(" ")),
        }
    }
}

/// The fixed words of a replay page, such as those on its buttons.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Labels {
    pub(crate) replay: &'static str,
    pub(crate) no_script: &'static str,
    pub(crate) right: &'static str,
    pub(crate) mistaken: &'static str,
    pub(crate) yours: &'static str,
    pub(crate) why: &'static str,
    pub(crate) parting: &'static str,
    pub(crate) suspect_move: &'static str,
    pub(crate) loop_start: &'static str,
    pub(crate) ending: &'static str,
    pub(crate) last_move: &'static str,
    pub(crate) playback: &'static str,
    pub(crate) turn: &'static str,
    pub(crate) step: &'static str,
    /// The player puts a number in place of each `#`.
    pub(crate) position: &'static str,
    pub(crate) turn_back: &'static str,
    pub(crate) back: &'static str,
    pub(crate) play: &'static str,
    pub(crate) pause: &'static str,
    pub(crate) forward: &'static str,
    pub(crate) turn_forward: &'static str,
    pub(crate) speed: &'static str,
    pub(crate) stacks: &'static str,
    pub(crate) moved: &'static str,
    pub(crate) differs: &'static str,
    pub(crate) directions: [&'static str; 4],
    /// What the legend says of white, red and blue.
    pub(crate) colours: [&'static str; 3],
    /// What the arrows, the shifted arrows, P, and - and + do.
    pub(crate) keys: [&'static str; 4],
}
