//! Each height, piece and border, in a game whose answer changes if a program errs just there.

use newgame_core::{
    Board, Cell, Colour, Direction, ENDING_HEIGHT, MAX_PIECES, MAX_SIZE, MIN_PIECES, MIN_SIZE,
};
use newgame_core::{Rules, Setup};
use newgame_mistakes::rulebook::*;
use newgame_mistakes::situation::{BLUE, EDGE, Field, RED, WHITE};

use super::Goal;
use crate::candidate::DueMove;

type Bug = (&'static str, Edit);

const SKIPPED: Bug = ("skipped", |book| book.movers = Movers::Nobody);
const UNNOTICED: Bug = ("unnoticed", |book| book.test_when = When::Never);
const UNREVERSED: Bug = ("unreversed", |book| book.reversal = Reversal::Never);
const REVERSED: Bug = ("reversed", |book| book.reversal = Reversal::Always);
const UNDERNEATH: Bug = ("underneath", |book| book.landing = Landing::Underneath);
const RESIDENTS_REVERSED: Bug = ("upsetting", |book| book.residents = Residents::Reversed);
const ALONE: Bug = ("alone", |book| book.block = Block::Nothing);
const DRAGGING: Bug = ("dragging", |book| book.block = Block::WholeStack);
const UNTURNED: Bug = ("unturned", |book| book.turning = Turning::Never);
const RIDERS_TURNED: Bug = ("riders-turned", |book| book.riders = Riders::Reverse);
const REVERSED_IN_PLACE: Bug = ("upended", |book| book.stuck_on_red = StuckOnRed::Reversed);
const RIDER_MOVED: Bug = ("impatient", |book| book.movers = Movers::Any);

/// Collects goals, each a situation with a bug that can be made in it.
struct Goals {
    list: Vec<Goal>,
    /// The board size that the next goals are for, if they are for one.
    size: Option<u8>,
}

impl Goals {
    /// Adds a goal for each bug that is marked as possible.
    fn add(
        &mut self,
        name: &str,
        bugs: &[(bool, Bug)],
        applies: impl Fn(&DueMove) -> bool + Copy + 'static,
    ) {
        let size = self.size;
        for &(_, (bug_name, bug)) in bugs.iter().filter(|(is_possible, _)| *is_possible) {
            self.list.push(Goal::new(format!("{name}-{bug_name}"), move |game| {
                size.is_none_or(|size| game.size().0 == size) && game.exposes(&applies, bug)
            }));
        }
    }

    /// Adds a goal for a program that misreads the board.
    fn misread(&mut self, name: &str, colour: impl Fn(&Setup, Cell) -> Option<Colour> + 'static) {
        let size = self.size;
        self.list.push(Goal::new(name, move |game| {
            let (setup, board) = (&game.setup, game.setup.board());
            let misread = || {
                Board::from_fn(board.size(), |cell| {
                    colour(setup, cell).unwrap_or(board.colour(cell))
                })
            };
            size.is_none_or(|size| board.size() == size)
                && game.differs_from(
                    misread().and_then(|board| Setup::new(board, setup.starts())).ok(),
                )
        }));
    }
}

pub(super) fn goals(rules: Rules) -> Vec<Goal> {
    let mut goals = Goals { list: Vec::new(), size: None };
    landings(&mut goals);
    stacks(&mut goals, rules);
    pieces(&mut goals);
    borders(&mut goals);
    goals.list
}

/// Each block onto each stack, on white and on red, with no bounce and with each kind. The tallest
/// come first: they end the game, so each needs a game of its own.
fn landings(goals: &mut Goals) {
    let heights = (1..ENDING_HEIGHT)
        .rev()
        .flat_map(|block| (0..ENDING_HEIGHT).rev().map(move |onto| (block, onto)));
    for (block, onto) in heights {
        for (name, ahead, then) in [
            ("red-off-blue", BLUE, RED),
            ("red-off-the-edge", EDGE, RED),
            ("red", RED, RED),
            ("white-off-blue", BLUE, WHITE),
            ("white-off-the-edge", EDGE, WHITE),
            ("white", WHITE, WHITE),
        ] {
            let (ends, is_red, bounces) =
                (block + onto >= ENDING_HEIGHT, then == RED, ahead != then);
            let bugs = [
                (ends, UNNOTICED),
                (true, SKIPPED),
                (!ends && block > 1 && is_red, UNREVERSED),
                (!ends && block > 1 && !is_red, REVERSED),
                (!ends && block > 1, ALONE),
                (!ends && onto > 0, UNDERNEATH),
                (!ends && onto > 1 && is_red, RESIDENTS_REVERSED),
                (!ends && bounces, UNTURNED),
                (!ends && bounces && block > 1, RIDERS_TURNED),
            ];
            let name = format!("{block}-onto-{onto}-on-{name}");
            goals.add(&name, &bugs, move |now| {
                (now.heights.block, now.heights.onto) == (block, Some(onto))
                    && now.has(Field::Ahead, ahead)
                    && now.has(Field::Then, then)
            });
        }
    }
}

/// Leaving from the middle of a stack, waiting in one, and being blocked both ways.
fn stacks(goals: &mut Goals, rules: Rules) {
    let splits = !rules.riders_wait();
    for (below, block) in [(1, 1), (1, 2), (2, 1)] {
        let bugs = [
            (splits, DRAGGING),
            (splits, SKIPPED),
            (splits && block > 1, UNREVERSED),
            (!splits, RIDER_MOVED),
        ];
        goals.add(&format!("{block}-from-above-{below}"), &bugs, move |now| {
            (now.heights.below, now.heights.block) == (below, block)
        });
    }
    for block in 1..ENDING_HEIGHT {
        let is_stuck =
            move |now: &DueMove| now.heights.block == block && now.has(Field::Then, BLUE | EDGE);
        // Directions matter only for a piece that can yet be carried off. One that is stuck at the
        // bottom of its stack stays there for good, and under the sibling's rule so do its riders.
        let bugs = [
            (splits && block < 3, UNTURNED),
            (block > 1, REVERSED_IN_PLACE),
            (splits && block > 1, RIDERS_TURNED),
        ];
        goals.add(&format!("{block}-blocked"), &bugs, is_stuck);
    }
}

fn pieces(goals: &mut Goals) {
    let on_blue = |now: &DueMove| now.standing_on == Colour::Blue;
    goals.add("starts-on-blue", &[(true, SKIPPED)], on_blue);
    goals.add("bounces-from-blue", &[(true, SKIPPED), (true, UNTURNED)], move |now| {
        on_blue(now) && now.has(Field::Ahead, BLUE | EDGE)
    });
    goals.misread("blue-start-turns-white", |setup, cell| {
        let is_start = setup.starts().iter().any(|start| start.cell == cell);
        (is_start && setup.board().colour(cell) == Colour::Blue).then_some(Colour::White)
    });
    // A program that marks a blocked piece on the board loses the colour under it.
    for (ahead, behind) in [("blue", "blue"), ("blue", "edge"), ("edge", "blue")] {
        goals.misread(
            &format!("blocked-by-{ahead}-and-{behind}-turns-white"),
            move |setup, cell| {
                let (board, first) = (setup.board(), setup.starts()[0]);
                let is = |name, way| {
                    let next = cell.neighbour(way);
                    board.colour(next) == Colour::Blue && board.contains(next) == (name == "blue")
                };
                let is_blocked = cell == first.cell
                    && is(ahead, first.direction)
                    && is(behind, first.direction.reversed());
                (is_blocked && board.colour(cell) == Colour::Red).then_some(Colour::White)
            },
        );
    }
    for count in MIN_PIECES..=MAX_PIECES {
        goals.list.push(Goal::new(format!("last-of-{count}-pieces"), move |game| {
            let (board, starts) = (game.setup.board(), game.setup.starts());
            starts.len() == count
                && game.differs_from(Setup::new(board.clone(), &starts[..count - 1]).ok())
        }));
    }
    let bugs = [UNNOTICED, SKIPPED, ALONE, UNREVERSED, UNDERNEATH, UNTURNED].map(|bug| (true, bug));
    for number in [1, MAX_PIECES as u8] {
        goals.add(&format!("piece-{number}"), &bugs, move |now| now.piece.number() == number);
    }
}

/// The last row and column of every size, and all four sides of the largest board.
fn borders(goals: &mut Goals) {
    type Line = fn(Cell) -> u8;
    let lines: [(&str, Line); 2] = [("row", Cell::row), ("column", Cell::column)];
    for size in (MIN_SIZE..=MAX_SIZE).rev() {
        goals.size = Some(size);
        for (name, line) in lines {
            goals.misread(&format!("{name}-{size}-of-{size}"), move |_, cell| {
                (line(cell) == size).then_some(Colour::Blue)
            });
        }
    }
    goals.size = Some(MAX_SIZE);
    for (name, line) in lines {
        goals.misread(&format!("{name}-12-colours"), move |_, cell| {
            (line(cell) == MAX_SIZE).then_some(Colour::White)
        });
        for number in [1, MAX_SIZE] {
            let bugs = [SKIPPED, UNREVERSED, UNDERNEATH, UNNOTICED].map(|bug| (true, bug));
            goals.add(&format!("into-{name}-{number}"), &bugs, move |now| {
                now.landing.is_some_and(|cell| line(cell) == number)
            });
        }
    }
    for height in ENDING_HEIGHT..=2 * (ENDING_HEIGHT - 1) {
        goals.add(
            &format!("{height}-high-on-the-largest-board"),
            &[(true, UNNOTICED)],
            move |now| now.heights.onto.is_some_and(|onto| onto + now.heights.block == height),
        );
    }
    goals.add("into-the-last-corner", &[(true, SKIPPED)], |now| {
        now.landing == Cell::new(MAX_SIZE, MAX_SIZE)
    });
    for facing in Direction::ALL {
        let bugs = [SKIPPED, UNTURNED, UNREVERSED].map(|bug| (true, bug));
        goals.add(&format!("edge-going-{facing}"), &bugs, move |now| {
            now.has(Field::Ahead, EDGE) && now.has(Field::Facing, 1 << facing.index())
        });
    }
}
