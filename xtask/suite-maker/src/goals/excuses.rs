//! Why no game can meet some goals. The maker fails on any other that it does not meet.

use newgame_core::Rules;
use newgame_mistakes::situation::{BLUE, EDGE, Field};
use newgame_mistakes::{Form, MistakeId, Situation};

pub(super) const CHANGES_NOTHING: &str =
    "the mistake leaves every move of that branch as the rules do";
const NEVER_SPLIT: &str = "stacks never split, and only their bottom piece moves";
const STUCK: &str =
    "a stack whose bottom piece is blocked stays for good, so its order and directions have no say";
const IN_THE_MIDDLE: &str =
    "a piece in the middle of a stack never moves again, so its direction has no say";
const ON_THE_BORDER: &str = "such a rider is still on that border when it comes to the bottom, where both directions lead the same way";

/// For a mistake that does spoil a move of this branch. Where riders wait, a blocked branch
/// excuses every mistake that is not listed here.
pub(super) fn in_branch(form: Form, branch: Situation, rules: Rules) -> Option<&'static str> {
    let then = branch.get(Field::Then);
    match form.id() {
        _ if !rules.riders_wait() => None,
        MistakeId::ReversesWhenStuck | MistakeId::StepsOntoBlue => None,
        MistakeId::AnyPieceMoves => (then == EDGE).then_some(ON_THE_BORDER),
        _ => (then >= BLUE).then_some(STUCK),
    }
}

/// For the other goals, by their names.
pub(super) fn by_name(name: &str, rules: Rules) -> Option<&'static str> {
    let is = |name: &str, id: MistakeId| name == id.mistake().id();
    let harmless = |id: &str| match id {
        // The arms below this one are for rules under which riders wait. Put others above it.
        _ if !rules.riders_wait() => None,
        _ if is(id, MistakeId::ChecksAtTurnEnd) || is(id, MistakeId::MovesWholeStack) => {
            Some(NEVER_SPLIT)
        }
        _ if is(id, MistakeId::FlipsBackWhenStuck) => Some(STUCK),
        _ if id.starts_with("blocked-by-") => Some(STUCK),
        _ if id.starts_with("2-onto-1-on-red-") && id.ends_with("-riders-turned") => {
            Some(IN_THE_MIDDLE)
        }
        _ if id.starts_with("2-onto-1-on-white-") && id.ends_with("-unturned") => {
            Some(IN_THE_MIDDLE)
        }
        _ => None,
    };
    // Two mistakes that change nothing cannot be told apart.
    name.split("-or-").map(harmless).reduce(Option::and)?
}
