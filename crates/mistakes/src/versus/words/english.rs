//! What is said of a mistaken game, in English.

use super::Sentence;
use crate::catalogue::Misprint;

pub(super) fn sentence(sentence: Sentence<'_>) -> String {
    use Sentence::*;
    match sentence {
        BeforeIt => "Before it".into(),
        ByTheRules => "By the rules".into(),
        With(mistake) => format!("With {mistake}"),
        BothAnswers { right, mistaken, mistake } => {
            format!("Answer: {right} by the rules, {mistaken} with {mistake}")
        }
        AnswerIs(answer) => format!("The answer is {answer}."),
        PartAtTheOpening { turn } => format!("The two games differ before turn {turn}."),
        PartAtAMove { turn, piece, is_recorded: true } => {
            format!("The two games part in turn {turn}, on piece {piece}'s move.")
        }
        PartAtAMove { turn, piece, is_recorded: false } => format!(
            "The two games part in turn {turn}, on piece {piece}'s move, outside the turns asked for."
        ),
        PartAtTheEnding => "The two games move alike, and part at the ending.".into(),
        NeverPart => "The mistake changes nothing in this game.".into(),
        AllTheSame => "All goes the same way.".into(),
        MissesTheEnding { cell, height, turn } => format!(
            "In turn {turn} the stack on {cell} is {height} high, but the program plays on."
        ),
        StopsEarly { limit } => {
            format!("The program stops after turn {limit}, before the game has ended.")
        }
        PlaysPast { limit } => format!("The program plays on after turn {limit}."),
        Miscounts { turn, answer } => {
            format!("But the program's count gives {answer}, not {turn}.")
        }
        Misprints(Misprint::Extra) => "The program prints more than that.".into(),
        Misprints(Misprint::Constant) => {
            "The program prints something else, the same for every game.".into()
        }
        Misprints(Misprint::Other) => "The program does not just print that and stop.".into(),
    }
}
