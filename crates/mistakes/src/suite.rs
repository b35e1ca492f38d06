//! The games that are built into the judge. `cargo xtask suite` writes their files in `suite/`.
//!
//! Each line of a file is a name, a colon, and a game on one line.

use newgame_core::{Answer, Rules, Setup};
use newgame_core::{ENDING_HEIGHT, MAX_PIECES, MAX_SIZE, MIN_PIECES, MIN_SIZE, TURN_LIMIT};

use crate::Form;

const _: () = assert!(
    matches!(
        (MIN_SIZE, MAX_SIZE, MIN_PIECES, MAX_PIECES, ENDING_HEIGHT, TURN_LIMIT),
        (4, 12, 4, 10, 4, 1000)
    ),
    "the stored games, and the shapes that their maker searches, probe just these limits"
);

/// A game of the suite.
#[derive(Clone, Debug)]
pub struct NamedGame {
    /// Its number and what it was chosen to test, fit to be a file name. A release may change the
    /// games.
    pub name: &'static str,
    /// The game.
    pub setup: Setup,
}

/// The games that every program is run on first, from small to large.
pub fn suite(rules: Rules) -> Vec<NamedGame> {
    entries(files(rules).suite).map(|(name, game)| NamedGame { name, setup: parse(game) }).collect()
}

/// The probes of a mistake: games that end on turns 1000 and 1001 when played with it.
///
/// They show whether a program's limit is wrong too. The suite's own long games cannot, as they end
/// on other turns when played with the mistake.
pub fn probes(rules: Rules, form: Form) -> impl Iterator<Item = Setup> {
    let wanted = form.to_string();
    entries(files(rules).probes)
        .filter(move |(name, _)| *name == wanted)
        .map(|(_, game)| parse(game))
}

/// Orders games from small to large: by board, then pieces, then length.
pub fn size(setup: &Setup, answer: Answer) -> (u8, usize, u64) {
    (setup.board().size(), setup.starts().len(), answer.turn().unwrap_or(u64::MAX))
}

/// The texts of a rule set's three files.
#[derive(Debug)]
pub struct Files {
    /// The games of [`suite`].
    pub suite: &'static str,
    /// The games of [`probes`].
    pub probes: &'static str,
    /// The games of [`crate::examples`].
    pub examples: &'static str,
}

/// The files of this rule set, as they were when this crate was built.
pub fn files(rules: Rules) -> Files {
    macro_rules! files {
        ($name:literal) => {
            Files {
                suite: include_str!(concat!("suite/", $name, ".txt")),
                probes: include_str!(concat!("suite/", $name, "-probes.txt")),
                examples: include_str!(concat!("suite/", $name, "-examples.txt")),
            }
        };
    }
    match rules {
        Rules::NewGame2 => files!("new-game-2"),
        Rules::NewGame => files!("new-game"),
    }
}

pub(super) fn entries(file: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    file.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(": "))
}

pub(super) fn parse(game: &str) -> Setup {
    newgame_io::parse(game).expect("the built-in games are well formed")
}
