//! What is said of a game, in English.

use newgame_core::{Colour, Piece, Position};

use super::counted;
use super::facts::{Ground, MoveFacts, MoveResult, Sentence};

pub(super) fn sentence(sentence: Sentence) -> String {
    use Sentence::*;
    match sentence {
        Introduction { rules, size, pieces } => { let article = if matches!(size, 8 | 11) { "an" } else { "a" };
format!("Rules {rules}, {article} {size}×{size} board, {}.", counted(pieces as u64, "piece")) }
        RidersWait => "Only the bottom piece of a stack moves.".into(),
        Legend => "Cells are . white, R red, B blue. Stacks are listed bottom first; > < ^ v is a direction.".into(),
        Start => "Start".into(),
        BeforeTurn(turn) => format!("Before turn {turn}"),
        Turn(turn) => format!("Turn {turn}"),
        Answer(answer) => format!("Answer: {answer}"),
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
        StopsAfterOneLap => "The trace stops after this first lap.".into(),
        Stands(piece, Position { cell, level: 0, direction }) => format!("Piece {piece} is on {cell}, facing {direction}."),
        Stands(piece, Position { cell, level, direction }) => format!("Piece {piece} is on {cell}, above {}, facing {direction}.", counted(level.into(), "piece")),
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
