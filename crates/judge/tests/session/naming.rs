//! Each mistake of the catalogue is caught and named, and no other bug is given a name.

use newgame_core::Rules;
use newgame_judge::{Report, Verdict};
use newgame_mistakes::MistakeId::{self, *};
use serde_json::json;

use crate::json;
use crate::mistaken::{REPORTS, Solution, UNKNOWN};
use crate::pages::replayed_games;

/// These are known only as mistakes of one branch, so a report names them with their place.
const IN_ONE_BRANCH: &[MistakeId] =
    &[NoHeightTest, DoesNotTurnRound, TurnsRoundAfterStep, SkipsMove];

/// With these, no game ends on turn 1001, or the limit has no say in what is printed.
const HIDE_THE_LIMIT: &[MistakeId] = &[
    PlaysTurn1001,
    MissesTurn1000,
    WrongTurnLimit,
    NoTurnLimit,
    DirectionNotStored,
    MovesAlone,
    IgnoresInput,
    ReadsTestCount,
    PrintsNothing,
    WritesToFile,
    VariesBetweenRuns,
];

/// Under the sibling's rules stacks never split, so these change nothing.
const HARMLESS_IN_THE_SIBLING: &[MistakeId] =
    &[BottomOnly, ChecksAtTurnEnd, FlipsBackWhenStuck, MovesWholeStack];

fn ids() -> impl Iterator<Item = MistakeId> {
    MistakeId::ALL.iter().copied()
}

#[track_caller]
fn assert_tiny(report: &Report) {
    let setup = &report.counterexample.as_ref().unwrap().setup;
    assert!(setup.board().size() == 4 && setup.starts().len() <= 5, "{report}");
}

#[track_caller]
fn assert_named(report: &Report, id: MistakeId) {
    let name = id.mistake().id();
    assert_ne!(report.verdict, Verdict::Accepted, "{name}");
    if IN_ONE_BRANCH.contains(&id) {
        assert_eq!(json(report)["where"][0]["mistake"], name, "{report}");
    } else {
        assert_eq!(json(report)["diagnosis"], json!([[name]]), "{report}");
    }
}

#[test]
fn each_mistake_is_named_on_a_tiny_counterexample() {
    for (id, report) in &*REPORTS {
        assert_named(report, *id);
        assert_tiny(report);
    }
}

#[test]
fn each_mistake_is_named_together_with_turn_1001() {
    for id in ids().filter(|id| !HIDE_THE_LIMIT.contains(id) && !IN_ONE_BRANCH.contains(id)) {
        let report = Solution::with_only(id).and(PlaysTurn1001).report();
        let both = json!([["plays-turn-1001", id.mistake().id()]]);
        assert_eq!(json(&report)["diagnosis"], both, "{report}");
        assert_tiny(&report);
    }
}

#[test]
fn mistakes_are_named_under_the_siblings_rules() {
    for id in ids() {
        let report = Solution::new(Rules::NewGame).and(id).report();
        if HARMLESS_IN_THE_SIBLING.contains(&id) {
            assert_eq!(report.verdict, Verdict::Accepted, "{id:?}");
        } else {
            assert_named(&report, id);
        }
    }
}

#[test]
fn only_a_solution_to_the_other_game_is_said_to_play_it() {
    for (id, report) in &*REPORTS {
        let other = match id {
            BottomOnly => Some(Rules::NewGame),
            AnyPieceMoves => Some(Rules::NewGame2),
            _ => None,
        };
        assert_eq!(report.other_rules(), other, "{id:?}");
    }
}

#[test]
fn bugs_in_no_catalogue_are_caught_and_not_named() {
    for (name, plant) in UNKNOWN {
        let mut solution = Solution::new(Rules::NewGame2);
        plant(&mut solution);
        let report = solution.report();
        assert!(
            report.verdict != Verdict::Accepted && report.diagnosis.is_empty(),
            "{name}: {report}"
        );
        assert_eq!(replayed_games(&report), report.failures().count());
    }
}
