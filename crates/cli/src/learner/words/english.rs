//! The learners' commands' messages in English.

use super::Message;

pub(super) fn message(message: Message<'_>) -> String {
    use Message::*;
    match message {
        OtherRules(rules) => {
            format!("To judge it as a solution to the other game, use `--rules {rules}`.")
        }
        ReplayIt => "Replay it".into(),
        Saved { page } => format!("Saved the game and its answer. Open {page} to watch it."),
        JudgeAsACommand => "Judge it as a command:".into(),
        JudgeThroughItsInterpreter => {
            "Judge it through the program that runs it, or build it and give the result:".into()
        }
        Form { id, number, detail } => format!("As {id}/{number}, {detail}."),
        SeeItInAGame { command } => format!("See it in a game: {command}"),
    }
}
