//! All that is said of a game, as facts. `english` and `korean` put them into words.

use newgame_core::trace::{Outcome, Step, Trace};
use newgame_core::{Action, Answer, Board, Cell, Colour, Direction, Fate};
use newgame_core::{Piece, Position, Rules, State};

#[derive(Clone, Copy)]
pub(crate) enum Sentence {
    Introduction { rules: Rules, size: u8, pieces: usize },
    RidersWait,
    Legend,
    Stands(Piece, Position),

    // Headings.
    Start,
    BeforeTurn(u64),
    Turn(u64),
    Answer(Answer),

    // How a game comes out.
    EndsOn { cell: Cell, height: u8, turn: u64 },
    Ends { turn: u64 },
    EndsTooLate { limit: u64, turn: u64 },
    Loops { start: u64, period: u64 },
    LoopsLate { limit: u64, start: u64, period: u64 },
    Unfinished { limit: u64 },
    StopsAfterOneLap,
}

impl Sentence {
    pub(crate) fn introduction(trace: &Trace) -> impl Iterator<Item = Self> {
        let (rules, size, pieces) =
            (trace.rules, trace.setup.board().size(), trace.setup.starts().len());
        [Self::Introduction { rules, size, pieces }]
            .into_iter()
            .chain(rules.riders_wait().then_some(Self::RidersWait))
    }

    pub(crate) fn opening(trace: &Trace) -> Self {
        match trace.first_turn() {
            1 => Self::Start,
            turn => Self::BeforeTurn(turn),
        }
    }

    pub(crate) fn outcome(trace: &Trace) -> Vec<Self> {
        let Outcome { limit, fate, .. } = trace.outcome;
        let sentence = match (fate, trace.ending_stack()) {
            (Fate::Ends { turn }, _) if turn > limit => Self::EndsTooLate { limit, turn },
            (Fate::Ends { turn }, Some((cell, height))) => Self::EndsOn { cell, height, turn },
            (Fate::Ends { turn }, None) => Self::Ends { turn },
            (Fate::Loops { start, period }, _) if start + period > limit => {
                Self::LoopsLate { limit, start, period }
            }
            (Fate::Loops { start, period }, _) => Self::Loops { start, period },
            (Fate::Undecided { .. }, _) => Self::Unfinished { limit },
        };
        let is_after_one_lap = matches!(sentence, Self::Loops { start, period } if trace.last_turn() == start + period);
        [sentence].into_iter().chain(is_after_one_lap.then_some(Self::StopsAfterOneLap)).collect()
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
