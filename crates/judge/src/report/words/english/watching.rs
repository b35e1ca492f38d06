//! What is said of a watched program, in English.

use crate::report::words::OfWatching;
use crate::report::{Difference, Evidence, Slip};

pub(super) fn sentence(sentence: OfWatching<'_>) -> String {
    let at = |place: Option<&str>| place.map_or(String::new(), |place| format!(", at {place}"));
    match sentence {
        OfWatching::Departs { slip, turn, piece, place } => {
            format!("{} in turn {turn}, on piece {piece}'s move{}", departs(slip), at(place))
        }
        OfWatching::StartsWrongly { place } => {
            format!("It goes wrong before the first move{}", at(place))
        }
        OfWatching::RightUntilThen { slip, has_ended } => {
            let then = match slip {
                Slip::GoesOn if has_ended => {
                    "That move makes a stack of four or more, and the program's loop goes on."
                }
                Slip::GoesOn => {
                    "That is the last turn that counts, and the program's loop goes on."
                }
                Slip::Stops => "The game is not over, and the program starts no other move.",
                Slip::Answer => {
                    "That is the game's last move, so look at how the answer is counted and printed."
                }
                _ => "The program starts no other move.",
            };
            format!("The variables that were read were right before that move. {then}")
        }
        OfWatching::Differs { difference: Difference { place, held, due }, is_after_the_move } => {
            let when = if is_after_the_move { "After that move, " } else { "" };
            format!("{when}`{place}` is {held}. By the rules it is {due}.")
        }
        OfWatching::BugIsAt(place) => format!("It goes wrong at {place}"),
        OfWatching::Suspected(places) => format!("Suspected: {places}"),
        OfWatching::Evidence(it) => evidence(it),
        OfWatching::OwnPosition => {
            "Your program's position is read from its variables, up to its first wrong move.".into()
        }
    }
}

fn departs(slip: Slip) -> &'static str {
    match slip {
        Slip::Start | Slip::Move => "It first goes wrong",
        Slip::Halts => "It comes no further",
        Slip::Stops => "It stops too soon",
        Slip::GoesOn => "It fails to stop",
        Slip::Answer => "It ends with the wrong answer",
    }
}

fn evidence(evidence: &Evidence) -> String {
    match evidence {
        Evidence::Mends { games, .. } => {
            format!("With this in its place, a copy passes all {games} games that it was tried on:")
        }
        Evidence::Helps => {
            "A small change here takes the program further, but was not shown to mend it.".into()
        }
        Evidence::Stores(place) => format!("It changed `{place}` in that move."),
        Evidence::UsuallyStores(name) => {
            format!("It changes `{name}` in other moves, and here nothing changed the wrong value.")
        }
        Evidence::Branch { moves, wrong, other_moves, others_wrong } => format!(
            "Watched moves go wrong like that one in {wrong} of {moves} that come this way, and in {others_wrong} \
             of the other {other_moves}. Something may also be missing here."
        ),
        Evidence::LeadsToTheBranch => "That move ran it on its way there.".into(),
        Evidence::SkipsTheTest => {
            "That move came here, and not to what looks like the test for the ending.".into()
        }
        Evidence::HeightTest => {
            "It looks like the test for the ending, and that move ran it.".into()
        }
        Evidence::SkippedHeightTest => {
            "It looks like the test for the ending, and that move did not run it.".into()
        }
        Evidence::Limit => "It looks like the turn limit.".into(),
        Evidence::LastTest => "It is the last test that ran before the program gave up.".into(),
    }
}
