//! All that a report can say, as facts. `english` and `korean` put them into words.

mod english;
mod korean;

use std::time::Duration;

use newgame_core::{Answer, Piece};
use newgame_locale::Lang;
use newgame_mistakes::{Mistake, Mistakes, Situation};
use newgame_runner::{Complaint, End, Fault};

use super::{Difference, Evidence, Note, Place, Slip, Verdict};
use crate::Stage;
use crate::pasted::Unclear;

const MIB: u64 = 1 << 20;

#[derive(Clone, Copy)]
pub(super) enum Sentence<'a> {
    Stage(Stage),
    Verdict(Verdict),
    // What follows the verdict on its line.
    Passed { games: usize, slowest: Duration, peak_memory: Option<u64> },
    FailedOn(usize),
    FailedFirstOn { game: usize, expected: Answer, got: &'a str },
    BestInput { is_placed: bool },
    // Labels.
    Input,
    Expected,
    Got,
    Right,
    Mistaken,
    // Headings.
    AlsoFails(Verdict),
    FailsWithout,
    TheError,
    EndOfErrors,
    CrashesAt(&'a str),
    GoesWrongWhen(Situation),
    ConsistentWith(&'a Mistakes),
    AlsoConsistentWith(&'a Mistake),
    ThatMove { turn: u64, piece: Piece, is_the_only_one: bool },
    // Paragraphs.
    Printed(Output<'a>, &'a End),
    Complaint(&'a Complaint),
    Evidence { place: &'a Place, has_a_wrong_limit: bool, is_left_over: bool },
    Checks(OfChecks<'a>),
    Watching(OfWatching<'a>),
    OthersUncounted,
    CutShort(Duration),
    JustThere(&'a Mistake),
    AlsoFits(&'a Mistakes),
    Note(Note),
    Slow { taken: Duration, allowed: Duration },
    Pasted { has_failed: bool },
    Unclear(&'a Unclear),
    ReadsAFile(&'a str),
    // On a replay page.
    PlayedWithTheMistake,
    SuspectMove,
    // Of one run, outside a judging.
    RightHere,
    RightAmongMore,
    FailsHere,
}

/// What is said of the checked build.
#[derive(Clone, Copy)]
pub(super) enum OfChecks<'a> {
    /// It holds the file and the line, if they are known.
    Stops(Option<&'a str>),
    Fault(&'a Fault),
    Differs,
    WhyBuildsDiffer,
    RightByLuck {
        fails_another: bool,
    },
    Unchecked,
}

/// What is said of a watched program.
#[derive(Clone, Copy)]
pub(super) enum OfWatching<'a> {
    /// `place` is the file and the line, if an edit there mends the program.
    Departs {
        slip: Slip,
        turn: u64,
        piece: Piece,
        place: Option<&'a str>,
    },
    StartsWrongly {
        place: Option<&'a str>,
    },
    /// It is said where no variable is wrong. The game `has_ended` by then, or has met the turn limit.
    RightUntilThen {
        slip: Slip,
        has_ended: bool,
    },
    Differs {
        difference: &'a Difference,
        is_after_the_move: bool,
    },
    BugIsAt(&'a str),
    Suspected(&'a str),
    Evidence(&'a Evidence),
    /// On a replay page.
    OwnPosition,
}

#[derive(Clone, Copy)]
pub(super) enum Output<'a> {
    Nothing,
    Line(&'a str),
    SeveralLines,
}

pub(super) fn say(lang: Lang, sentence: Sentence<'_>) -> String {
    match lang {
        Lang::English => english::sentence(sentence),
        Lang::Korean => korean::sentence(sentence),
    }
}

impl Stage {
    /// A word for a progress bar.
    pub fn name(self, lang: Lang) -> String {
        say(lang, Sentence::Stage(self))
    }
}

impl Unclear {
    /// What is unclear, and what to change.
    pub fn message(&self, lang: Lang) -> String {
        say(lang, Sentence::Unclear(self))
    }
}
