//! What a record shows, in plain words. The text trace, the replay and the judge all use these.
//!
//! The words describe what was recorded, so they stay true of a game played by wrong rules. They
//! are for people, and may be improved in any release.

use newgame_core::trace::{Difference, Outcome, Parting, Step, Trace, Versus};
use newgame_core::{Action, Board, Cell, Colour, Direction, ENDING_HEIGHT, Fate, Piece, State};

/// "3", "3 and 1", "3, 1 and 4".
fn listed(pieces: &[Piece]) -> String {
    match pieces {
        [] => String::new(),
        [only] => only.to_string(),
        [first, last] => format!("{first} and {last}"),
        [first, rest @ ..] => format!("{first}, {}", listed(rest)),
    }
}

/// "1 turn", "2 turns".
pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn obstacle(board: &Board, cell: Cell) -> &'static str {
    if board.contains(cell) { "blue" } else { "the edge" }
}

/// One move as a sentence, in phrases that recur from move to move.
pub(crate) fn phrases(board: &Board, before: &State, step: &Step) -> Vec<String> {
    let (made, after) = (&step.made, &step.after);
    let faced = before.positions()[made.piece.index()].direction;
    let (ahead, behind) = (made.from.neighbour(faced), made.from.neighbour(faced.reversed()));
    let heading = Direction::ALL.into_iter().find(|&way| made.from.neighbour(way) == made.to());

    let mut phrases = vec![format!("Piece {}", made.piece)];
    if made.bounced {
        phrases.push(format!(" bounces off {}", obstacle(board, ahead)));
    }
    match heading {
        Some(heading) => {
            let red = if board.colour(made.to()) == Colour::Red { "red " } else { "" };
            let riders: Vec<_> =
                step.carried(before).filter(|&piece| piece != made.piece).collect();
            phrases.push(format!("{} moves {heading}", if made.bounced { " and" } else { "" }));
            phrases.extend([format!(" from {}", made.from), format!(" to {red}{}", made.to())]);
            phrases.extend((!riders.is_empty()).then(|| format!(", carrying {}", listed(&riders))));
            phrases.extend(
                (made.reversed() && !riders.is_empty()).then(|| ", turned upside down".to_owned()),
            );
            phrases.extend(
                (made.direction != heading).then(|| format!(", but faces {}", made.direction)),
            );
        }
        None if made.action == Action::Waited => {
            phrases.push(format!(" is not at the bottom of {}, so it waits", made.from));
        }
        None if !made.bounced => phrases.push(format!(" stays on {}", made.from)),
        None => {
            let both_ways = board.colour(behind) == Colour::Blue;
            phrases
                .extend(both_ways.then(|| format!(", finds {} behind", obstacle(board, behind))));
            phrases.extend([
                format!(" and stays on {}", made.from),
                format!(", facing {}", made.direction),
            ]);
        }
    }
    let turned = |&(piece, at): &(Piece, newgame_core::Position)| {
        piece != made.piece && at.direction != before.positions()[piece.index()].direction
    };
    let turned: Vec<_> = after.pieces().filter(turned).map(|(piece, _)| piece).collect();
    phrases
        .extend((!turned.is_empty()).then(|| format!(", turning {} round too", listed(&turned))));
    let stack: Vec<_> = after.stack(made.to()).map(|piece| piece.to_string()).collect();
    phrases.push(format!("; the stack is [{}].", stack.join(" ")));
    phrases
}

/// One move as a sentence, given the state before it.
pub fn sentence(board: &Board, before: &State, step: &Step) -> String {
    phrases(board, before, step).concat()
}

/// A fate in a few words, such as "ends in turn 1425".
pub fn fate(fate: Fate) -> String {
    fate.to_string()
}

/// How the game comes out, and why its trace stops where it does.
pub(crate) fn outcome(trace: &Trace) -> String {
    let Outcome { limit, fate, .. } = trace.outcome;
    let last_shown = trace.steps.last().map_or(0, |step| step.made.turn);
    match fate {
        Fate::Ends { turn } if turn > limit => {
            format!("Turn {limit} is the last that counts. The game would end in turn {turn}.")
        }
        Fate::Ends { turn } => match trace.steps.last().map(|step| step.made.action) {
            Some(Action::Stepped { to, height: height @ ENDING_HEIGHT.., .. })
                if last_shown == turn =>
            {
                format!("The stack on {to} is {height} high, so the game ends in turn {turn}.")
            }
            _ => format!("The game ends in turn {turn}."),
        },
        Fate::Loops { start, period } if start + period <= limit => {
            let (end, lap) = (start + period, counted(period, "turn"));
            let then =
                if start == 0 { "at the start".to_owned() } else { format!("after turn {start}") };
            let stop =
                if last_shown == end { " The trace stops after this first lap." } else { "" };
            format!(
                "After turn {end} all is as it was {then}, so the game loops for ever, every {lap}.{stop}"
            )
        }
        _ => format!("Turn {limit} is the last that counts, and the game has not ended."),
    }
}

/// Where two plays of a game part, and what each does there.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Contrast {
    /// The moment, as a sentence.
    pub moment: String,
    /// What happens by the rules.
    pub right: String,
    /// What happens with the mistake.
    pub mistaken: String,
}

/// Puts the parting of the right and the mistaken game into words.
pub fn contrast(versus: &Versus) -> Contrast {
    let Versus { right, mistaken, .. } = versus;
    if let Some(difference) = versus.difference() {
        return moves_contrast(right.setup.board(), &difference, versus.unrecorded.is_none());
    }
    let ending =
        |trace: &Trace| format!("{} The answer is {}.", outcome(trace), trace.outcome.answer);
    let (moment, [right, mistaken]) = match versus.parting() {
        Parting::Opening => {
            let turn = right.steps.first().map_or(1, |step| step.made.turn);
            (
                format!("The two games differ before turn {turn}."),
                first_misplaced(&right.opening, &mistaken.opening),
            )
        }
        Parting::Never => (
            "The mistake changes nothing in this game.".to_owned(),
            [ending(right), "All goes the same way.".to_owned()],
        ),
        Parting::Move(_) | Parting::Ending(_) => {
            let quirk = versus.quirk.map(|quirk| format!(" {quirk}")).unwrap_or_default();
            (
                "The two games move alike, and part at the ending.".to_owned(),
                [ending(right), ending(mistaken) + &quirk],
            )
        }
    };
    Contrast { moment, right, mistaken }
}

fn moves_contrast(board: &Board, difference: &Difference, is_recorded: bool) -> Contrast {
    let Difference { before, right, mistaken, .. } = difference;
    let (turn, piece) = (right.made.turn, right.made.piece);
    let aside = if is_recorded { "" } else { ", outside the turns asked for" };
    let mut sentences = [right, mistaken].map(|step| sentence(board, before, step));
    if sentences[0] == sentences[1] {
        let places = first_misplaced(&right.after, &mistaken.after);
        sentences.iter_mut().zip(places).for_each(|(words, place)| *words += &format!(" {place}"));
    }
    let [right, mistaken] = sentences;
    Contrast {
        moment: format!("The two games part in turn {turn}, on piece {piece}'s move{aside}."),
        right,
        mistaken,
    }
}

/// Where each of two different states has the first piece that they disagree on.
fn first_misplaced(one: &State, other: &State) -> [String; 2] {
    let mut pairs = one.pieces().zip(other.positions());
    let Some(((piece, at), &other)) = pairs.find(|((_, at), other)| at != *other) else {
        return Default::default();
    };
    [at, other].map(|at| {
        let above = if at.level > 0 {
            format!(", above {}", counted(at.level.into(), "piece"))
        } else {
            String::new()
        };
        format!("Piece {piece} is on {}{above}, facing {}.", at.cell, at.direction)
    })
}
