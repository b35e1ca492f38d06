//! Mistakes and situations in English.

use super::{Clause, Lines, Words};
use crate::catalogue::MistakeId;
use crate::situation::text::{NUMBERS, chosen};

pub(super) fn program_does(effect: &str) -> String {
    format!("The program {effect}.")
}

#[expect(clippy::too_many_lines, reason = "it is a table")]
pub(super) const fn mistake(id: MistakeId) -> Words {
    use MistakeId::*;
    match id {
        PlaysTurn1001 => Words::new(
            "plays one turn too many, and answers 1001 where -1 is due",
            "Look at the loop over turns. A test such as `while turn <= 1000` before `turn += 1`, or \
             `if turn > 1000` after the moves, lets turn 1001 be played.",
        ),
        MissesTurn1000 => Words::new(
            "stops one turn too soon, and answers -1 where 1000 is due",
            "Turn 1000 still counts. Look for `turn < 1000`, `range(1, 1000)` or `if turn >= 1000`.",
        ),
        DebugOutput => Words::new(
            "prints more than the answer",
            "Print the number alone. Remove other prints, or send them to standard error.",
        ),
        HeightExactlyFour => Words::new(
            "misses a stack that jumps straight to 5 or 6 high",
            "A block of up to three can land on up to three. Test the height with `>= 4`, not `== 4`.",
        ).with_forms(&["it tests where the block lands", "it tests the mover's cell, also when it stays", "it tests the whole board"]),
        ChecksAtTurnEnd => Words::new(
            "looks at the heights only after a whole turn",
            "A stack of four can fall apart before the turn is over. Test the height inside the loop \
             over pieces, after every move.",
        ),
        NoCheckAfterBounce => Words::new(
            "skips the height test on a move that bounced",
            "The branch for blue and the edge moves pieces too. Turn the piece first, then share one \
             move and one height test between all the branches.",
        ).with_forms(&["it tests where the block lands", "it tests the whole board"]),
        NoReversalAfterBounce => Words::new(
            "treats red as white after a bounce",
            "After turning round, look at the new cell's colour again: red reverses the block then too.",
        ),
        BounceWithoutStep => Words::new(
            "turns a piece round and leaves it where it is",
            "A piece that turns round also steps the new way in the same move, unless that is blocked too.",
        ),
        ReversesWholeStack => Words::new(
            "also reverses the pieces that were already on a red cell",
            "Reverse the moving block by itself, before you add it to the cell.",
        ).with_forms(&["it lands the block, then reverses everything", "it reverses both parts, and the block stays on top"]),
        FlipsBackWhenStuck => Words::new(
            "restores the old direction of a piece that is blocked both ways",
            "Turn once, and store the new direction before you test the second cell. It matters when \
             the piece is later carried away.",
        ),
        RidersTurnToo => Words::new(
            "turns the carried pieces round along with the one that bounces",
            "Only the piece whose move it is changes direction. Look for a direction being set in the \
             loop over the block.",
        ).with_forms(&["each rider reverses", "each rider reverses, if the block moves", "each rider takes the mover's direction"]),
        DirectionNotStored => Words::new(
            "steps back after a bounce but keeps the old direction",
            "The new direction may be going into a local variable or a copy. Write it back to the piece.",
        ).with_forms(&["it is never stored", "it is stored only when the piece stays"]),
        CountsMoves => Words::new(
            "counts moves, not turns",
            "A turn is one move of every piece. Advance the counter outside the loop over pieces.",
        ).with_forms(&["it plays 1000 turns", "it plays 1000 moves"]),
        ReversesWhenStuck => Words::new(
            "reverses a block that stays on a red cell",
            "A piece that is blocked both ways reorders nothing. Skip the move; do not move it onto \
             its own cell.",
        ),
        IgnoresRed => Words::new(
            "never reverses a block",
            "Check the branch for red. Is the result of `reversed(...)` or a reversed copy thrown away?",
        ),
        AlwaysReverses => Words::new(
            "reverses the block on white too",
            "Popping pieces off one stack and pushing them onto another reverses them. On white, keep \
             their order.",
        ),
        ReversesOnLeavingRed => Words::new(
            "looks at the colour of the cell that a block leaves",
            "It is the cell where the block lands that must be red. Check which coordinates the test uses.",
        ),
        StepsOntoBlue => Words::new(
            "does not test for blue again after a bounce",
            "After turning round, test the new cell for blue as well as for the edge, and stay if it is either.",
        ),
        LandsUnderneath => Words::new(
            "puts the block below the pieces that are already there",
            "The block goes on top. Check which end of your list is the top, and the order of the \
             concatenation.",
        ),
        MovesAlone => Words::new(
            "leaves a piece's riders behind",
            "Move everything from the piece to the top of its stack, and update each one's position.",
        ),
        MovesWholeStack => Words::new(
            "takes along the pieces below the mover too",
            "Find the piece in its stack and cut there. The pieces below it stay.",
        ),
        BottomOnly => Words::new(
            "moves only the bottom piece of a stack, as in the other game",
            "In New Game 2 every piece moves, wherever it is in its stack. If you are solving New Game, \
             choose its rules.",
        ),
        AnyPieceMoves => Words::new(
            "moves pieces that ride on others, as in the other game",
            "In New Game only the bottom piece of a stack moves. If you are solving New Game 2, choose \
             its rules.",
        ),
        CountsFromZero => Words::new(
            "answers one too few",
            "The first turn is turn 1. Count the turn before you play it, or add 1 when you print.",
        ),
        CountsOneTooMany => Words::new(
            "answers one too many",
            "The counter may advance once more after the ending. Stop as soon as a stack is 4 high.",
        ),
        NeedsFive => Words::new(
            "plays on when a stack is exactly 4 high",
            "Four is enough. Test the height with `>= 4`, not `> 4`.",
        ),
        SwapsUpDown => Words::new(
            "reads direction 3 as down and 4 as up",
            "Direction 3 is up, towards row 1, so its row step is -1. Check your table of steps.",
        ),
        SwapsLeftRight => Words::new(
            "reads direction 1 as left and 2 as right",
            "Direction 1 is right, so its column step is +1. Check your table of steps.",
        ),
        SwapsRowColumn => Words::new(
            "reads a piece's row as its column",
            "A piece's line is row, column, direction. Check that x and y mean the same in the input, \
             the board and the steps.",
        ),
        SwapsRedBlue => Words::new(
            "reads colour 1 as blue and 2 as red",
            "0 is white, 1 is red and 2 is blue. Check your constants.",
        ),
        NoHeightTest => Words::new(
            "does not test the height of the new stack",
            "Every branch that moves pieces needs the test. Look for a `continue` or a `return` before \
             it, or a test of the wrong cell.",
        ),
        DoesNotTurnRound => Words::new(
            "leaves a piece where it is, still facing blue or the edge",
            "Check how you reverse a direction: 1 and 2 swap, and so do 3 and 4. A second `if` after the \
             first may turn it back.",
        ),
        TurnsRoundAfterStep => Words::new(
            "turns a piece round after it has stepped",
            "Only blue and the edge turn a piece. Red reverses the order of the block, not a direction.",
        ),
        SkipsMove => Words::new(
            "leaves out a piece's move",
            "Look for a case that no branch handles, or a `continue` that comes too soon.",
        ),
        IgnoresInput => Words::new(
            "prints the same whatever it is given",
            "Read the game from standard input. Look for a sample pasted into the source, or a height \
             test that can never succeed.",
        ),
        WrongTurnLimit => Words::new(
            "gives up after another number of turns than 1000",
            "Check the bound of the loop over turns. A small one may be left over from debugging.",
        ),
        NoTurnLimit => Words::new(
            "plays on long after turn 1000, perhaps for ever",
            "Some games never end. Stop after turn 1000, and print -1.",
        ),
        NoMinusOne => Words::new(
            "prints something else, or nothing, where -1 is due",
            "After the loop over turns, print -1. Look at the value that the answer starts with.",
        ),
        NumberFormat => Words::new(
            "writes the number in another form, such as 4.0 for 4",
            "Print a plain integer. A division may have made it a floating-point number.",
        ),
        InvisibleCharacter => Words::new(
            "prints an invisible character beside the answer",
            "Code that is copied from a web page can bring a no-break space along. Type the line that \
             prints again.",
        ),
        NonzeroExit => Words::new(
            "prints an answer, and then exits with a status other than 0",
            "A judge takes that for a crash. Print the answer, then `return 0` from `main`, or `exit(0)`.",
        ),
        ReadsTestCount => Words::new(
            "reads a count of tests before the game",
            "The input is one game, and starts with `N K`. Remove the count and the loop over tests.",
        ),
        PrintsNothing => Words::new(
            "prints nothing at all",
            "If it only defines a function, add code that reads the game, calls it and prints the result. \
             If it buffers its output, flush that.",
        ),
        WritesToFile => Words::new(
            "writes to a file, and prints nothing",
            "Print the answer to standard output. Look for `freopen` or `open` with a name such as \
             output.txt.",
        ),
        VariesBetweenRuns => Words::new(
            "answers the same game differently from run to run",
            "Look for a variable or an array that is not initialised, an index out of bounds, or a loop \
             over a hash set. Mend that first: until then no failure can be traced.",
        ),
    }
}

pub(super) fn situation(clauses: &[Clause]) -> String {
    let mut clauses: Vec<_> = clauses.iter().copied().map(clause).collect();
    if let Some(first) = clauses.iter_mut().find(|clause| clause.starts_with("it ")) {
        first.replace_range(.."it".len(), "the piece");
    }
    match &clauses[..] {
        [] => "a piece moves".to_owned(),
        [only] => only.clone(),
        [earlier @ .., last] => format!("{} and {last}", earlier.join(", ")),
    }
}

fn clause(clause: Clause) -> String {
    use Clause::*;
    let grounds = |values| chosen(&["white", "red", "blue", "the edge"], values).join(" or ");
    let directions = |values| chosen(&["right", "left", "up", "down"], values).join(" or ");
    let numbers = |values| chosen(&NUMBERS, values).join(" or ");
    match clause {
        Ahead(values) => format!("{} is ahead", grounds(values)),
        Behind(values) => format!("{} is behind", grounds(values)),
        LandsOn(values) => format!("it lands on {}", grounds(values)),
        BlockedBothWays => "it is blocked both ways".into(),
        FacesThen(values) => format!("it faces {} after any turn-round", grounds(values)),
        Facing(values) => format!("it starts its move facing {}", directions(values)),
        Riders(true) => "it has pieces on it".into(),
        Riders(false) => "it has no piece on it".into(),
        LeavesStack(true) => "it has pieces under it".into(),
        LeavesStack(false) => "it has no piece under it".into(),
        OntoStack(true) => "it lands on other pieces".into(),
        OntoStack(false) => "it lands on no other piece".into(),
        Ends(true) => "the move ends the game".into(),
        Ends(false) => "the move does not end the game".into(),
        OverFour(true) => "the move makes a stack of 5 or 6".into(),
        OverFour(false) => "no stack gets over 4 high".into(),
        Under(values) => format!("it stands on {}", grounds(values)),
        From(it) => format!("it starts in {}", lines(it)),
        To(it) => format!("it ends up in {}", lines(it)),
        Piece(values) => format!("the piece's number is {}", numbers(values)),
        LastPiece(true) => "it is the last to move in a turn".into(),
        LastPiece(false) => "it is not the last to move in a turn".into(),
        Size(values) => format!("the board's size is {}", numbers(values)),
    }
}

fn lines(lines: Lines) -> String {
    let named = |(values, line): (Option<_>, &str)| {
        Some(format!(
            "{} {line}",
            chosen(&["the first", "an inner", "the last"], values?).join(" or ")
        ))
    };
    lines.into_iter().zip(["row", "column"]).filter_map(named).collect::<Vec<_>>().join(" and ")
}
