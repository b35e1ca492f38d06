//! The commands' messages in English.

use std::io::{self, ErrorKind};

use newgame_cases::search::Progress;
use newgame_io::words::counted;

use super::{FileAction, Message};

const CHOOSE_TURNS: &str = "choose the turns to show with `--turns A..B`";

pub(super) fn message(message: Message<'_>) -> String {
    use Message::*;
    match message {
        Error => "error".into(),
        UnknownLang { variable, value } => {
            format!("warning: {variable} is `{value}`, and is ignored; it takes en or ko")
        }
        File { action: FileAction::Read, path, cause } => {
            format!("cannot read {path}: {}", why(cause))
        }
        File { action: FileAction::Write, path, cause } => {
            format!("cannot write {path}: {}", why(cause))
        }
        File { action: FileAction::MakeFolder, path, cause } => {
            format!("cannot make the folder {path}: {}", why(cause))
        }
        Output(cause) => format!("cannot write the output: {cause}"),
        Waiting { is_windows } => format!(
            "Waiting for a game: type or paste it, and end the input with {}.",
            if is_windows { "Ctrl-Z and Enter" } else { "Ctrl-D" }
        ),
        PlayedAnyway => {
            "the contest forbids this game, but it is played; `newgame check` lists every breach"
                .into()
        }
        NotReadFurther => "the input is not read past this game".into(),
        Checked { name, games, illegal: 0 } => {
            format!("{name}: {}, within the contest's limits", counted(games, "game"))
        }
        Checked { name, games, illegal } => {
            format!("{name}: {illegal} of {} outside the contest's limits", counted(games, "game"))
        }
        BadShape(error) => error.to_string(),
        Searching(progress) => format!("Searching: {}", search(progress)),
        GaveUp { turn, progress } => format!(
            "gave up on a game that ends on turn {turn}: {}. There may be none; try a larger board or fewer blue cells",
            search(progress)
        ),
        Writing { done, total } => format!("Writing: {done} of {total} games"),
        Wrote { games, folder } => format!("Wrote {} to {folder}", counted(games, "game")),
        Game(number) => format!("Game {number}"),
        OnlyTheFirstGame(name) => {
            format!("note: {name} has more games, and a page shows only the first")
        }
        NoTrace(error) => format!("{error}; {CHOOSE_TURNS}"),
        #[cfg(feature = "judge")]
        PageTooLong(error) => format!("{error}; {CHOOSE_TURNS}"),
        #[cfg(not(feature = "judge"))]
        NoPagesInThisBuild => "this build makes no replay page; build it with the feature `judge`, or give `--format text`".into(),
    }
}

fn why(cause: &io::Error) -> String {
    match cause.kind() {
        ErrorKind::NotFound => "there is no such file".into(),
        ErrorKind::IsADirectory => "it is a folder, not a file".into(),
        ErrorKind::AlreadyExists => "it exists already, and nothing is overwritten".into(),
        _ => cause.to_string(),
    }
}

fn search(Progress { tries, closest }: Progress) -> String {
    match closest {
        Some(turn) => format!("{tries} games tried, the closest ending on turn {turn}"),
        None => format!("{tries} games tried, none ending near it"),
    }
}
