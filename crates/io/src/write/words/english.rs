//! What is said of a game, in English.

use newgame_core::trace::Misprint;
use newgame_core::{Colour, Piece, Position};

use super::counted;
use super::facts::{Ground, Labels, MoveFacts, MoveResult, Sentence};

pub(super) const LABELS: Labels = Labels {
    replay: "Replay",
    no_script: "This replay needs JavaScript. `newgame trace` shows the same moves as text.",
    right: "By the rules",
    mistaken: "With the mistake",
    yours: "Your program",
    why: "Why?",
    parting: "Parting",
    suspect_move: "That move",
    loop_start: "Loop starts",
    ending: "Ending",
    last_move: "Last",
    playback: "Playback",
    turn: "Turn",
    step: "Move",
    position: "Turn #, piece #",
    turn_back: "Back a turn",
    back: "Back a move",
    play: "Play",
    pause: "Pause",
    forward: "Forward a move",
    turn_forward: "Forward a turn",
    speed: "Speed",
    stacks: "Stacks, bottom first",
    moved: "just moved",
    differs: "differs between the boards",
    directions: ["right", "left", "up", "down"],
    colours: [
        "white",
        "red reverses the pieces that arrive",
        "blue turns a piece round, as the edge does",
    ],
    keys: ["a move", "a turn", "play", "speed"],
};

pub(super) fn sentence(sentence: Sentence<'_>) -> String {
    use Sentence::*;
    match sentence {
        Introduction { rules, size, pieces } => { let article = if matches!(size, 8 | 11) { "an" } else { "a" };
format!("Rules {rules}, {article} {size}×{size} board, {}.", counted(pieces as u64, "piece")) }
        RidersWait => "Only the bottom piece of a stack moves.".into(),
        Legend => "Cells are . white, R red, B blue. Stacks are listed bottom first; > < ^ v is a direction.".into(),
        OnlyTurns { first, last } if first == last => format!("Only turn {first} is shown."),
        OnlyTurns { first, last } => format!("Only turns {first} to {last} are shown."),
        Start => "Start".into(),
        BeforeTurn(turn) => format!("Before turn {turn}"),
        Turn(turn) => format!("Turn {turn}"),
        BeforeIt => "Before it".into(),
        With(mistake) => format!("With {mistake}"),
        Answer(answer) => format!("Answer: {answer}"),
        BothAnswers { right, mistaken, mistake } => format!("Answer: {right} by the rules, {mistaken} with {mistake}"),
        EndsOn { cell, height, turn } => format!("The stack on {cell} is {height} high, so the game ends in turn {turn}."),
        Ends { turn } => format!("The game ends in turn {turn}."),
        EndsTooLate { limit, turn } => format!("Turn {limit} is the last that counts. The game would end in turn {turn}."),
        Loops { start, period } => format!(
            "After turn {} all is as it was {}, so the game loops for ever, {}.",
            start + period,
            if start == 0 { "at the start".into() } else { format!("after turn {start}") },
            every(period)
        ),
        LoopsLate { limit, start, period } => format!(
            "Turn {limit} is the last that counts. The game would never end: it {}.",
            newgame_core::Fate::Loops { start, period }
        ),
        Unfinished { limit } => format!("Turn {limit} is the last that counts, and the game has not ended."),
        LoopStarts { period } => format!("The loop starts here: this board comes back {}.", every(period)),
        StopsAfterOneLap => "The trace stops after this first lap.".into(),
        AnswerIs(answer) => format!("The answer is {answer}."),
        PartAtTheOpening { turn } => format!("The two games differ before turn {turn}."),
        PartAtAMove { turn, piece, is_recorded: true } => format!("The two games part in turn {turn}, on piece {piece}'s move."),
        PartAtAMove { turn, piece, is_recorded: false } => format!("The two games part in turn {turn}, on piece {piece}'s move, outside the turns asked for."),
        PartAtTheEnding => "The two games move alike, and part at the ending.".into(),
        NeverPart => "The mistake changes nothing in this game.".into(),
        AllTheSame => "All goes the same way.".into(),
        Stands(piece, Position { cell, level: 0, direction }) => format!("Piece {piece} is on {cell}, facing {direction}."),
        Stands(piece, Position { cell, level, direction }) => format!("Piece {piece} is on {cell}, above {}, facing {direction}.", counted(level.into(), "piece")),
        MissesTheEnding { cell, height, turn } => format!("In turn {turn} the stack on {cell} is {height} high, but the program plays on."),
        StopsEarly { limit } => format!("The program stops after turn {limit}, before the game has ended."),
        PlaysPast { limit } => format!("The program plays on after turn {limit}."),
        Miscounts { turn, answer } => format!("But the program's count gives {answer}, not {turn}."),
        Misprints(how) => misprint(how).into(),
    }
}

pub(super) fn misprint(misprint: Misprint) -> &'static str {
    match misprint {
        Misprint::Extra => "The program prints more than that.",
        Misprint::Constant => "The program prints something else, the same for every game.",
        Misprint::Other => "The program does not just print that and stop.",
    }
}

pub(super) fn of_a_move(facts: &MoveFacts) -> String {
    let MoveFacts { piece, from, bounced_off, result, turned_too, stack } = facts;
    let mut words = format!("Piece {piece}");
    words.extend(bounced_off.map(|ahead| format!(" bounces off {}", ground(ahead))));
    match result {
        MoveResult::Stepped { heading, to, colour, riders, is_reversed, faces } => {
            words.extend(bounced_off.map(|_| " and"));
            words += &format!(" moves {heading} from {from} to ");
            words.extend((*colour != Colour::White).then(|| format!("{colour} ")));
            words += &to.to_string();
            words.extend(listed(riders).map(|riders| format!(", carrying {riders}")));
            words.extend(is_reversed.then_some(", turned upside down"));
            words.extend(faces.map(|direction| format!(", but faces {direction}")));
        }
        MoveResult::Stayed { behind, faces } => {
            words.extend(behind.map(|behind| format!(", finds {} behind", ground(behind))));
            words += &format!(" and stays on {from}, facing {faces}");
        }
        MoveResult::Waited => words += &format!(" is not at the bottom of {from}, so it waits"),
        MoveResult::Skipped => words += &format!(" stays on {from}"),
    }
    words.extend(listed(turned_too).map(|others| format!(", turning {others} round too")));
    format!("{words}; the stack is {stack}.")
}

fn every(period: u64) -> String {
    if period == 1 { "every turn".into() } else { format!("every {period} turns") }
}

fn ground(ground: Ground) -> String {
    ground.map_or("the edge".into(), |colour| colour.to_string())
}

/// "3", "3 and 1", "3, 1 and 4".
fn listed(pieces: &[Piece]) -> Option<String> {
    Some(match pieces {
        [] => return None,
        [only] => only.to_string(),
        [first, last] => format!("{first} and {last}"),
        [first, rest @ ..] => format!("{first}, {}", listed(rest)?),
    })
}
