//! A report's sentences in English.

mod watching;

use newgame_locale::Lang;
use newgame_runner::{Cause, Code, Complaint, Crash, End, Fault};

use super::{MIB, OfChecks, Output, Sentence};
use crate::pasted::Doubt;
use crate::report::Note;
use crate::{Place, Stage, Verdict};

pub(super) fn sentence(sentence: Sentence<'_>) -> String {
    use Sentence::*;
    match sentence {
        Stage(it) => stage(it).into(),
        Verdict(it) => verdict(it).into(),
        Passed { games, slowest, peak_memory } => {
            let memory =
                peak_memory.map(|bytes| format!(", peak memory {} MiB", bytes.div_ceil(MIB)));
            format!(
                ": {games} games passed. Slowest {:.3} s{}.",
                slowest.as_secs_f64(),
                memory.unwrap_or_default()
            )
        }
        FailedOn(game) => format!(" on game {game}."),
        FailedFirstOn { game, expected, got } => format!(" on game {game}. Expected {expected}, got {got}."),
        BestInput { is_placed } => {
            format!("The {} failing input found:", if is_placed { "clearest" } else { "smallest" })
        }
        Input => "Input".into(),
        Expected => "Expected".into(),
        Got => "Got".into(),
        Right => "Right".into(),
        Mistaken => "Mistaken".into(),
        AlsoFails(it) => format!("It also fails in another way: {}", verdict(it).to_lowercase()),
        FailsWithout => "It also fails a game with no such move".into(),
        TheError => "The error".into(),
        EndOfErrors => "The end of its standard error".into(),
        CrashesAt(place) => format!("It crashes at {place}"),
        Checks(it) => checks(it),
Watching(it) => watching::sentence(it),
        GoesWrongWhen(situation) => {
            format!("It goes wrong when {}", situation.describe(Lang::English))
        }
        ConsistentWith(mistakes) => format!("Consistent with {}", mistakes.names().join(" and ")),
        AlsoConsistentWith(mistake) => format!("Also consistent with {}", mistake.id()),
        ThatMove { turn, piece, is_the_only_one: true } => {
            format!("In this game that is piece {piece}'s move in turn {turn}.")
        }
        ThatMove { turn, piece, is_the_only_one: false } => {
            format!("In this game the first such move is piece {piece}'s move in turn {turn}.")
        }
        Printed(output, end) => printed(output, end),
        Complaint(it) => complaint(it).into(),
        Evidence { place, has_a_wrong_limit, is_left_over } => {
            let subject = if is_left_over { "Leaving out the games with a move named above, it" } else { "It" };
            format!("{subject} {}", evidence(place, has_a_wrong_limit))
        }
        OthersUncounted => "Games that it fails in another way are not counted.".into(),
        CutShort(time) => format!(
            "The search was cut short after {} s of the program's time, so another judging may find more or less.",
            time.as_secs()
        ),
        JustThere(mistake) => format!(
            "Just there, it is consistent with {}: it {}. {}",
            mistake.id(),
            mistake.effect(Lang::English),
            mistake.advice(Lang::English)
        ),
        AlsoFits(mistakes) => format!("The answers also fit {}.", mistakes.names().join(" and ")),
        PlayedWithTheMistake => "Your program's game here is not a recording. It is played with this mistake, which gives the same answers.".into(),
        SuspectMove => "It goes wrong on moves like this one. Check what it does here.".into(),
        RightHere => "It gets this input right".into(),
        RightAmongMore => "Its last number is right, but a judge would want that number alone".into(),
        FailsHere => "It fails this input".into(),
        Note(it) => note(it),
        Slow { taken, allowed } => format!(
            "One game took {:.2} s of CPU time. The contest allowed {} s.",
            taken.as_secs_f64(),
            allowed.as_secs_f64()
        ),
        Pasted { has_failed } => {
            let counting = " The lists count from 0, but the sentences count rows, columns and pieces from 1.";
            let did = "The program reads no input, so each game was put in place of its pasted lists, in a copy.";
            format!("{did}{}", if has_failed { counting } else { "" })
        }
        Unclear(it) => format!("the game is pasted in, but {}", doubt(&it.doubt, it.line)),
        ReadsAFile(name) => format!(
            "The program reads {name}. An online judge would not provide it: read standard input."
        ),
    }
}

fn stage(stage: Stage) -> &'static str {
    match stage {
        Stage::Building => "Building",
        Stage::Testing => "Testing",
        Stage::Checking => "Checking",
        Stage::Shrinking => "Shrinking",
        Stage::Diagnosing => "Diagnosing",
        Stage::Watching => "Watching",
    }
}

fn verdict(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Accepted => "Accepted",
        Verdict::WrongAnswer => "Wrong answer",
        Verdict::TimeLimit => "Time limit",
        Verdict::MemoryLimit => "Memory limit",
        Verdict::OutputLimit => "Output limit",
        Verdict::RuntimeError => "Runtime error",
        Verdict::CompileError => "Compile error",
        Verdict::UndefinedBehaviour => "Undefined behaviour",
    }
}

fn checks(sentence: OfChecks<'_>) -> String {
    use OfChecks::*;
    match sentence {
        Stops(Some(place)) => format!("Built with checks, it stops at {place}"),
        Stops(None) => "Built with checks, it stops".into(),
        Differs => "Built with checks, it answers otherwise".into(),
        Fault(it) => fault(it),
        WhyBuildsDiffer => "That build fills what was never set with a pattern. Look for a local variable, a \
             local array or new memory that is read before it is set, and for a function that ends without its \
             `return`."
            .into(),
        RightByLuck { fails_another: true } => {
            "Without the checks, it gets this game right by luck, and fails another.".into()
        }
        RightByLuck { fails_another: false } => "Without the checks, all its answers were right. That is luck: another compiler or \
             machine may give others."
            .into(),
        Unchecked => "This compiler could not build it with checks, so undefined behaviour was not looked for.".into(),
    }
}

fn fault(fault: &Fault) -> String {
    match fault {
        Fault::Index { array, places, place } => format!(
            "{} has {places} {}, and this is place {place}. Places count from 0.",
            array.as_ref().map_or("An array here".into(), |name| format!("`{name}`")),
            if *places == 1 { "place" } else { "places" }
        ),
        Fault::Outside(Some(array)) => format!("It reads or writes outside `{array}`."),
        Fault::Outside(None) => "It reads or writes outside an array.".into(),
        Fault::NoElement => {
            "It asks a container for an element that is not there: the container is empty, \
             or the index or the iterator is past its end."
                .into()
        }
        Fault::Unset => {
            "It uses a value that was never set. Local variables, local arrays and new memory \
             do not start at 0."
                .into()
        }
        Fault::Null => "It follows a null pointer.".into(),
        Fault::Gone => {
            "It uses memory that is no longer its own: it was freed, a container has moved its \
             elements, or the variable's block has ended."
                .into()
        }
        Fault::NoReturn => "The function comes to its end without a `return`.".into(),
        Fault::Overflow => "A signed number overflows.".into(),
        Fault::WrongFormat => {
            "`scanf` is given a variable of another size than its format says. `%d` needs \
             an `int`."
                .into()
        }
        Fault::NoAddress => {
            "`scanf` is given a value, and needs an address. Put `&` before the variable.".into()
        }
        Fault::Overlap => "It copies from and to the same memory.".into(),
        Fault::Unsequenced => {
            "One expression changes a variable and uses it again, in no defined order. \
             Split it into statements."
                .into()
        }
        Fault::Other => {
            "It does something that the language leaves undefined. Check the indices and the \
             pointers, and that each function returns its value."
                .into()
        }
    }
}

fn complaint(complaint: &Complaint) -> &str {
    match complaint {
        Complaint::Said(words) => words,
        Complaint::TooCostly => "the build took too much time or memory, and was stopped",
        Complaint::NoMain => "no class has a method `public static void main(String[] args)`",
        Complaint::NoProgram => "the build made no program that runs",
    }
}

fn doubt(doubt: &Doubt, line: usize) -> String {
    match doubt {
        Doubt::LoneList => format!(
            "only the list in line {line} is written out. Write both the board and the pieces as lists \
             of lists of plain numbers"
        ),
        Doubt::CountsFromOne => format!(
            "the pieces in line {line} may count from 1. Rows, columns and directions must count from \
             0: paste pieces that have a 0 among them, or read standard input"
        ),
        Doubt::Unpaired([cause, _]) => format!(
            "its lists are unclear ({cause}). Pass just the board and the pieces to a function, and \
             print its result"
        ),
        Doubt::SeveralGames => format!(
            "line {line} starts a second one, and which of them is played is unclear. Keep one board and \
             one list of pieces, or pass them to a function and print its result"
        ),
        Doubt::SeveralFunctions => format!(
            "line {line} shows the result of a second function. Print only that of the one to judge"
        ),
        Doubt::CountOrSize => format!(
            "the number in line {line} may be that of the pieces, the board's size or neither. Call the \
             first `k` and the second `n`, and write any other where it is used"
        ),
    }
}

fn printed(output: Output<'_>, end: &End) -> String {
    let printed = match output {
        Output::Nothing => "no output",
        Output::Line(line) => line,
        Output::SeveralLines => "several lines",
    };
    let ending = match end {
        End::Normal => return printed.into(),
        End::Status(status) => format!("exited with status {status}"),
        End::Crash(it) => crash(*it),
        End::TimeLimit(limit) => format!("was still running after {} s", limit.as_secs_f64()),
        End::MemoryLimit => "needed more memory than the limit".into(),
        End::OutputLimit(limit) => format!("printed more than {} MiB", limit / MIB),
    };
    match output {
        Output::Nothing => format!("{printed}: the program {ending}"),
        _ => format!("{printed}, and the program {ending}"),
    }
}

fn crash(Crash { code, cause }: Crash) -> String {
    let ending = match code {
        Some(Code::Signal(signal)) => format!("was ended by signal {signal}"),
        Some(Code::Windows(code)) => format!("crashed with code {code:#X}"),
        None => "crashed".into(),
    };
    let cause = match cause {
        None => return ending,
        Some(Cause::Panic) => return "panicked".into(),
        Some(Cause::BadAccess) => "a bad memory access: check array bounds and recursion",
        Some(Cause::StackOverflow) => "a stack overflow: check recursion and large local arrays",
        Some(Cause::DamagedHeap) => "a damaged heap: check array bounds",
        Some(Cause::DivisionByZero) => "a division by zero",
        Some(Cause::DivisionOverflow) => "an overflow in a division",
        Some(Cause::BadInstruction) => {
            "an illegal instruction: check that each function returns its value"
        }
        Some(Cause::Abort) => "an abort",
        Some(Cause::Exception) => "a C++ exception that nothing caught",
    };
    format!("{ending}{} {cause}", if code.is_some() { "," } else { " on" })
}

fn evidence(place: &Place, has_a_wrong_limit: bool) -> String {
    let Place { games, wrong, other_games, others_wrong, .. } = place;
    let others = match others_wrong {
        0 if has_a_wrong_limit => {
            format!("right in all {other_games} others, but for the turn limit.")
        }
        0 => format!("right in all {other_games} others."),
        _ => format!("in {others_wrong} of the {other_games} others."),
    };
    format!("is wrong in {wrong} of the {games} games with such a move, and {others}")
}

fn note(note: Note) -> String {
    match note {
        Note::LastTurn { lowest, highest } if lowest == highest => {
            format!("The last turn that it plays is {lowest}.")
        }
        Note::LastTurn { lowest, highest } => {
            format!("The last turn that it plays lies between {lowest} and {highest}.")
        }
        Note::Varies { others, repeats } => {
            format!("In {others} of {repeats} more runs on this game, it did something else.")
        }
        Note::GivesUp { latest, quiet } => format!(
            "It gets every short game right, and one that ends as late as turn {latest}. If it gives up \
             early, on a position that seems to repeat or when nothing happens, check that test. Here \
             it once takes {quiet} turns for any piece to land on another."
        ),
        Note::HasSuchAMove => "This game has such a move too.".into(),
        Note::Endless => {
            "This game never ends, so only the turn limit can stop the program. Check that \
                          the limit is tested in every turn, also when no piece can move."
                .into()
        }
        Note::TooFewAnswers => {
            "No mistake is named: the program gave too few answers in time to be sure of one."
                .into()
        }
        Note::NothingFits => {
            "No known mistake was confirmed, and the bug could not be placed. Look first at what every \
             game goes through: reading it, finding the next cell, storing the stacks and the cell of each \
             piece that moves, and the test for four high."
                .into()
        }
    }
}
