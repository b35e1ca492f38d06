//! The known mistakes. Each is a row of data: its words, and its changes to the rulebook.

use newgame_core::{ENDING_HEIGHT, TURN_LIMIT};

use super::mistake::{Mistake, Scope};
use super::rulebook::*;

const _: () =
    assert!(ENDING_HEIGHT == 4 && TURN_LIMIT == 1000, "the ids and the advice spell these out");

pub(super) const CATALOGUE: &[Mistake] = &[
    Mistake {
        id: "plays-turn-1001",
        scope: Scope::Game,
        effect: "plays one turn too many, and answers 1001 where -1 is due",
        advice: "Look at the loop over turns. A test such as `while turn <= 1000` before `turn += 1`, or \
                 `if turn > 1000` after the moves, lets turn 1001 be played.",
        forms: &[("", |book| book.extra_turns += 1)],
    },
    Mistake {
        id: "misses-turn-1000",
        scope: Scope::Game,
        effect: "stops one turn too soon, and answers -1 where 1000 is due",
        advice: "Turn 1000 still counts. Look for `turn < 1000`, `range(1, 1000)` or `if turn >= 1000`.",
        forms: &[("", |book| book.extra_turns -= 1)],
    },
    Mistake {
        id: "debug-output",
        scope: Scope::Run,
        effect: "prints more than the answer",
        advice: "Print the number alone. Remove other prints, or send them to standard error.",
        forms: &[("", |book| book.output = Output::WithDebugging)],
    },
    Mistake {
        id: "height-exactly-four",
        scope: Scope::Move,
        effect: "misses a stack that jumps straight to 5 or 6 high",
        advice: "A block of up to three can land on up to three. Test the height with `>= 4`, not `== 4`.",
        forms: &[
            ("it tests where the block lands", |book| book.height = Height::ExactlyFour),
            ("it tests the mover's cell, also when it stays", |book| {
                (book.height, book.test_where) = (Height::ExactlyFour, Where::MoversCell);
            }),
            ("it tests the whole board", |book| {
                (book.height, book.test_where) = (Height::ExactlyFour, Where::WholeBoard);
            }),
        ],
    },
    Mistake {
        id: "checks-at-turn-end",
        scope: Scope::Game,
        effect: "looks at the heights only after a whole turn",
        advice: "A stack of four can fall apart before the turn is over. Test the height inside the loop \
                 over pieces, after every move.",
        forms: &[("", |book| {
            (book.test_when, book.test_where) = (When::TurnEnd, Where::WholeBoard)
        })],
    },
    Mistake {
        id: "no-check-after-bounce",
        scope: Scope::Move,
        effect: "skips the height test on a move that bounced",
        advice: "The branch for blue and the edge moves pieces too. Turn the piece first, then share one \
                 move and one height test between all the branches.",
        forms: &[
            ("it tests where the block lands", |book| book.test_when = When::UnlessBounced),
            ("it tests the whole board", |book| {
                (book.test_when, book.test_where) = (When::UnlessBounced, Where::WholeBoard);
            }),
        ],
    },
    Mistake {
        id: "no-reversal-after-bounce",
        scope: Scope::Move,
        effect: "treats red as white after a bounce",
        advice: "After turning round, look at the new cell's colour again: red reverses the block then too.",
        forms: &[("", |book| book.reversal = Reversal::UnlessBounced)],
    },
    Mistake {
        id: "bounce-without-step",
        scope: Scope::Move,
        effect: "turns a piece round and leaves it where it is",
        advice: "A piece that turns round also steps the new way in the same move, unless that is blocked too.",
        forms: &[("", |book| book.bounce = Bounce::Stays)],
    },
    Mistake {
        id: "reverses-whole-stack",
        scope: Scope::Move,
        effect: "also reverses the pieces that were already on a red cell",
        advice: "Reverse the moving block by itself, before you add it to the cell.",
        forms: &[
            ("it lands the block, then reverses everything", |book| {
                book.residents = Residents::ReversedWithBlock
            }),
            ("it reverses both parts, and the block stays on top", |book| {
                book.residents = Residents::Reversed
            }),
        ],
    },
    Mistake {
        id: "flips-back-when-stuck",
        scope: Scope::Move,
        effect: "restores the old direction of a piece that is blocked both ways",
        advice: "Turn once, and store the new direction before you test the second cell. It matters when \
                 the piece is later carried away.",
        forms: &[("", |book| book.turning = Turning::IfMoving)],
    },
    Mistake {
        id: "riders-turn-too",
        scope: Scope::Move,
        effect: "turns the carried pieces round along with the one that bounces",
        advice: "Only the piece whose move it is changes direction. Look for a direction being set in the \
                 loop over the block.",
        forms: &[
            ("each rider reverses", |book| book.riders = Riders::Reverse),
            ("each rider reverses, if the block moves", |book| {
                book.riders = Riders::ReverseIfMoving
            }),
            ("each rider takes the mover's direction", |book| book.riders = Riders::Copy),
        ],
    },
    Mistake {
        id: "direction-not-stored",
        scope: Scope::Move,
        effect: "steps back after a bounce but keeps the old direction",
        advice: "The new direction may be going into a local variable or a copy. Write it back to the piece.",
        forms: &[
            ("it is never stored", |book| book.turning = Turning::Never),
            ("it is stored only when the piece stays", |book| book.turning = Turning::IfStuck),
        ],
    },
    Mistake {
        id: "counts-moves",
        scope: Scope::Game,
        effect: "counts moves, not turns",
        advice: "A turn is one move of every piece. Advance the counter outside the loop over pieces.",
        forms: &[
            ("it plays 1000 turns", |book| book.counting = Counting::Moves),
            ("it plays 1000 moves", |book| book.counting = Counting::MovesUpToLimit),
        ],
    },
    Mistake {
        id: "reverses-when-stuck",
        scope: Scope::Move,
        effect: "reverses a block that stays on a red cell",
        advice: "A piece that is blocked both ways reorders nothing. Skip the move; do not move it onto \
                 its own cell.",
        forms: &[("", |book| book.stuck_on_red = StuckOnRed::Reversed)],
    },
    Mistake {
        id: "ignores-red",
        scope: Scope::Move,
        effect: "never reverses a block",
        advice: "Check the branch for red. Is the result of `reversed(...)` or a reversed copy thrown away?",
        forms: &[("", |book| book.reversal = Reversal::Never)],
    },
    Mistake {
        id: "always-reverses",
        scope: Scope::Move,
        effect: "reverses the block on white too",
        advice: "Popping pieces off one stack and pushing them onto another reverses them. On white, keep \
                 their order.",
        forms: &[("", |book| book.reversal = Reversal::Always)],
    },
    Mistake {
        id: "reverses-on-leaving-red",
        scope: Scope::Move,
        effect: "looks at the colour of the cell that a block leaves",
        advice: "It is the cell where the block lands that must be red. Check which coordinates the test uses.",
        forms: &[("", |book| book.reversal = Reversal::OffRed)],
    },
    Mistake {
        id: "steps-onto-blue",
        scope: Scope::Move,
        effect: "does not test for blue again after a bounce",
        advice: "After turning round, test the new cell for blue as well as for the edge, and stay if it is either.",
        forms: &[("", |book| book.second_look = SecondLook::EdgeOnly)],
    },
    Mistake {
        id: "lands-underneath",
        scope: Scope::Move,
        effect: "puts the block below the pieces that are already there",
        advice: "The block goes on top. Check which end of your list is the top, and the order of the \
                 concatenation.",
        forms: &[("", |book| book.landing = Landing::Underneath)],
    },
    Mistake {
        id: "moves-alone",
        scope: Scope::Move,
        effect: "leaves a piece's riders behind",
        advice: "Move everything from the piece to the top of its stack, and update each one's position.",
        forms: &[("", |book| book.block = Block::Nothing)],
    },
    Mistake {
        id: "moves-whole-stack",
        scope: Scope::Move,
        effect: "takes along the pieces below the mover too",
        advice: "Find the piece in its stack and cut there. The pieces below it stay.",
        forms: &[("", |book| book.block = Block::WholeStack)],
    },
    Mistake {
        id: "bottom-only",
        scope: Scope::Move,
        effect: "moves only the bottom piece of a stack, as in the other game",
        advice: "In New Game 2 every piece moves, wherever it is in its stack. If you are solving New Game, \
                 choose its rules.",
        forms: &[("", |book| book.movers = Movers::BottomOnly)],
    },
    Mistake {
        id: "any-piece-moves",
        scope: Scope::Move,
        effect: "moves pieces that ride on others, as in the other game",
        advice: "In New Game only the bottom piece of a stack moves. If you are solving New Game 2, choose \
                 its rules.",
        forms: &[("", |book| book.movers = Movers::Any)],
    },
    Mistake {
        id: "counts-from-zero",
        scope: Scope::Game,
        effect: "answers one too few",
        advice: "The first turn is turn 1. Count the turn before you play it, or add 1 when you print.",
        forms: &[("", |book| book.miscount -= 1)],
    },
    Mistake {
        id: "counts-one-too-many",
        scope: Scope::Game,
        effect: "answers one too many",
        advice: "The counter may advance once more after the ending. Stop as soon as a stack is 4 high.",
        forms: &[("", |book| book.miscount += 1)],
    },
    Mistake {
        id: "needs-five",
        scope: Scope::Move,
        effect: "plays on when a stack is exactly 4 high",
        advice: "Four is enough. Test the height with `>= 4`, not `> 4`.",
        forms: &[("", |book| book.height = Height::FiveOrMore)],
    },
    Mistake {
        id: "swaps-up-down",
        scope: Scope::Game,
        effect: "reads direction 3 as down and 4 as up",
        advice: "Direction 3 is up, towards row 1, so its row step is -1. Check your table of steps.",
        forms: &[("", |book| book.up_down = Reading::Swapped)],
    },
    Mistake {
        id: "swaps-left-right",
        scope: Scope::Game,
        effect: "reads direction 1 as left and 2 as right",
        advice: "Direction 1 is right, so its column step is +1. Check your table of steps.",
        forms: &[("", |book| book.left_right = Reading::Swapped)],
    },
    Mistake {
        id: "swaps-row-column",
        scope: Scope::Game,
        effect: "reads a piece's row as its column",
        advice: "A piece's line is row, column, direction. Check that x and y mean the same in the input, \
                 the board and the steps.",
        forms: &[("", |book| book.row_column = Reading::Swapped)],
    },
    Mistake {
        id: "swaps-red-blue",
        scope: Scope::Game,
        effect: "reads colour 1 as blue and 2 as red",
        advice: "0 is white, 1 is red and 2 is blue. Check your constants.",
        forms: &[("", |book| book.red_blue = Reading::Swapped)],
    },
    Mistake {
        id: "no-height-test",
        scope: Scope::Branch,
        effect: "does not test the height of the new stack",
        advice: "Every branch that moves pieces needs the test. Look for a `continue` or a `return` before \
                 it, or a test of the wrong cell.",
        forms: &[("", |book| book.test_when = When::Never)],
    },
    Mistake {
        id: "does-not-turn-round",
        scope: Scope::Branch,
        effect: "leaves a piece where it is, still facing blue or the edge",
        advice: "Check how you reverse a direction: 1 and 2 swap, and so do 3 and 4. A second `if` after the \
                 first may turn it back.",
        forms: &[("", |book| (book.turning, book.bounce) = (Turning::Never, Bounce::Stays))],
    },
    Mistake {
        id: "turns-round-after-step",
        scope: Scope::Branch,
        effect: "turns a piece round after it has stepped",
        advice: "Only blue and the edge turn a piece. Red reverses the order of the block, not a direction.",
        forms: &[("", |book| book.heading = Heading::Reversed)],
    },
    Mistake {
        id: "skips-move",
        scope: Scope::Branch,
        effect: "leaves out a piece's move",
        advice: "Look for a case that no branch handles, or a `continue` that comes too soon.",
        forms: &[("", |book| book.movers = Movers::Nobody)],
    },
    Mistake {
        id: "ignores-input",
        scope: Scope::Run,
        effect: "prints the same whatever it is given",
        advice: "Read the game from standard input. Look for a sample pasted into the source, or a height \
                 test that can never succeed.",
        forms: &[("", |book| book.output = Output::Constant)],
    },
    Mistake {
        id: "wrong-turn-limit",
        scope: Scope::Limit,
        effect: "gives up after another number of turns than 1000",
        advice: "Check the bound of the loop over turns. A small one may be left over from debugging.",
        forms: &[("", |book| book.play_up_to(100))],
    },
    Mistake {
        id: "no-turn-limit",
        scope: Scope::Limit,
        effect: "plays on long after turn 1000, perhaps for ever",
        advice: "Some games never end. Stop after turn 1000, and print -1.",
        forms: &[("", |book| book.play_up_to(FURTHEST_TURN))],
    },
    Mistake {
        id: "no-minus-one",
        scope: Scope::Run,
        effect: "prints something else, or nothing, where -1 is due",
        advice: "After the loop over turns, print -1. Look at the value that the answer starts with.",
        forms: &[("", |book| book.output = Output::Other)],
    },
    Mistake {
        id: "number-format",
        scope: Scope::Run,
        effect: "writes the number in another form, such as 4.0 for 4",
        advice: "Print a plain integer. A division may have made it a floating-point number.",
        forms: &[("", |book| book.output = Output::Other)],
    },
    Mistake {
        id: "invisible-character",
        scope: Scope::Run,
        effect: "prints an invisible character beside the answer",
        advice: "Code that is copied from a web page can bring a no-break space along. Type the line that \
                 prints again.",
        forms: &[("", |book| book.output = Output::Other)],
    },
    Mistake {
        id: "nonzero-exit",
        scope: Scope::Run,
        effect: "prints an answer, and then exits with a status other than 0",
        advice: "A judge takes that for a crash. Print the answer, then `return 0` from `main`, or `exit(0)`.",
        forms: &[("", |book| book.output = Output::Other)],
    },
    Mistake {
        id: "reads-test-count",
        scope: Scope::Run,
        effect: "reads a count of tests before the game",
        advice: "The input is one game, and starts with `N K`. Remove the count and the loop over tests.",
        forms: &[("", |book| book.output = Output::Other)],
    },
    Mistake {
        id: "prints-nothing",
        scope: Scope::Run,
        effect: "prints nothing at all",
        advice: "If it only defines a function, add code that reads the game, calls it and prints the result. \
                 If it buffers its output, flush that.",
        forms: &[("", |book| book.output = Output::Other)],
    },
    Mistake {
        id: "writes-to-file",
        scope: Scope::Run,
        effect: "writes to a file, and prints nothing",
        advice: "Print the answer to standard output. Look for `freopen` or `open` with a name such as \
                 output.txt.",
        forms: &[("", |book| book.output = Output::Other)],
    },
    Mistake {
        id: "varies-between-runs",
        scope: Scope::Run,
        effect: "answers the same game differently from run to run",
        advice: "Look for a variable or an array that is not initialised, an index out of bounds, or a loop \
                 over a hash set. Mend that first: until then no failure can be traced.",
        forms: &[("", |book| book.output = Output::Other)],
    },
];
