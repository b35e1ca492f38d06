//! Bugs in one branch are caught, and placed.

use newgame_judge::{Report, Verdict};
use serde_json::{Value, json};

use crate::program::{Bug, solve};
use crate::{json, judge, versus};

type Branch = (&'static str, &'static str);

const ONTO_WHITE: &[Branch] = &[("white", "white"), ("blue", "white"), ("edge", "white")];
const ONTO_RED: &[Branch] = &[("red", "red"), ("blue", "red"), ("edge", "red")];
const BOUNCES: &[Branch] =
    &[("blue", "white"), ("blue", "red"), ("edge", "white"), ("edge", "red")];
const BLOCKED: &[Branch] = &[("blue", "blue"), ("blue", "edge"), ("edge", "blue")];
const SETTING: [&str; 8] =
    ["under", "from_row", "from_column", "to_row", "to_column", "piece", "last_piece", "size"];

fn judge_bugs(bugs: &[Bug]) -> Report {
    judge(|input| solve(input, bugs, 1000))
}

fn planted(kinds: &[&'static str], branches: &[&[Branch]]) -> Vec<Bug> {
    let in_each = |&kind| {
        branches.concat().into_iter().map(move |(ahead, then)| Bug {
            kind,
            ahead,
            then,
            facing: "",
        })
    };
    kinds.iter().flat_map(in_each).collect()
}

/// Whether a report's `where` has just the branches of these bugs, the direction of any that has
/// one, and no condition on the setting.
fn is_just(place: &Value, bugs: &[Bug]) -> bool {
    let branches = [ONTO_WHITE, ONTO_RED, BLOCKED].concat();
    let is_planted =
        |&(ahead, then): &Branch| bugs.iter().any(|bug| bug.applies(ahead, then, bug.facing));
    let has_its_direction = |bug: &Bug| {
        let facing = if bug.kind == "down-stays-down" { "down" } else { bug.facing };
        facing.is_empty() || place["facing"] == json!([facing])
    };
    (branches.iter().all(|it| allows(place, it) == is_planted(it))
        || branches.iter().all(is_planted))
        && bugs.iter().all(has_its_direction)
        && SETTING.iter().all(|&field| place[field].is_null())
}

fn allows(place: &Value, &(ahead, then): &Branch) -> bool {
    let allows = |field: &str, value: &str| {
        place[field].as_array().is_none_or(|it| it.contains(&value.into()))
    };
    allows("ahead", ahead) && allows("then", then)
}

/// Whether the report gives the bug a place. It panics if the bug is not caught, or the place is
/// wrong.
fn is_placed(bug: &Bug) -> bool {
    let report = judge_bugs(&[*bug]);
    let place = &json(&report)["where"][0];
    assert_ne!(report.verdict, Verdict::Accepted, "{bug:?}");
    assert!(
        place.is_null() || is_just(place, &[*bug]) && place["more"].is_null(),
        "{bug:?}\n{report}"
    );
    !place.is_null()
}

fn unplaced(bugs: &[Bug]) -> Vec<Bug> {
    bugs.iter().copied().filter(|bug| !is_placed(bug)).collect()
}

#[test]
fn the_turn_round_lost_between_blue_and_the_edge_is_named_there() {
    let game = "4 4  0 0 0 0  0 2 1 2  0 2 2 0  0 0 0 0  3 2 1  4 1 1  3 1 3  1 3 3";
    let bug = Bug::new("not-stored blue edge");
    assert_eq!([solve(game, &[], 1000), solve(game, &[bug], 1000)], [11, 10]);

    for bug in [bug, Bug::new("not-stored edge blue")] {
        let report = judge_bugs(&[bug]);
        let place = &json(&report)["where"][0];
        let named = json!([place["ahead"], place["then"], place["mistake"]]);
        assert_eq!(named, json!([[bug.ahead], [bug.then], "flips-back-when-stuck"]));
        assert!(report.diagnosis.is_empty() && versus(&report).difference().is_some());
    }
}

#[test]
fn exactly_four_only_after_a_bounce_off_blue_onto_white_is_named_there() {
    let place = &json(&judge_bugs(&[Bug::new("exactly-four blue white")]))["where"][0];
    let named = json!([place["ahead"], place["then"], place["mistake"]]);
    assert_eq!(named, json!([["blue"], ["white"], "height-exactly-four"]));
}

#[test]
fn bugs_in_turning_are_placed_in_each_branch() {
    let mut bugs = planted(&["not-stored", "down-stays-down", "riders-turn"], &[BOUNCES, BLOCKED]);
    bugs.extend(planted(&["no-step"], &[BOUNCES]));
    bugs.extend(planted(&["reverses-in-place"], &[BLOCKED]));
    assert_eq!((bugs.len(), unplaced(&bugs)), (28, vec![]));
}

#[test]
fn bugs_in_carrying_are_placed_in_each_branch() {
    let mut bugs = planted(&["riders-left", "whole-stack", "underneath"], &[ONTO_WHITE, ONTO_RED]);
    bugs.extend(planted(&["no-reversal", "residents-reversed", "all-reversed"], &[ONTO_RED]));
    bugs.extend(planted(&["extra-reversal"], &[ONTO_WHITE]));
    assert_eq!((bugs.len(), unplaced(&bugs)), (30, vec![]));
}

#[test]
fn bugs_in_the_height_test_are_placed_in_each_branch() {
    let bugs = planted(&["no-test", "exactly-four", "over-four"], &[ONTO_WHITE, ONTO_RED]);
    assert_eq!((bugs.len(), unplaced(&bugs)), (18, vec![]));
}

#[test]
fn bugs_in_one_direction_or_in_a_shared_branch_are_placed() {
    let bugs = [
        "no-test - - up",
        "riders-left - - left",
        "not-stored blue edge down",
        "exactly-four edge red left",
        "not-stored edge -",
        "no-test - red",
        "white-if-occupied - red",
        "turns-a-quarter edge red up",
    ];
    assert_eq!(unplaced(&bugs.map(Bug::new)), []);
}

#[test]
fn bugs_of_kinds_that_the_judge_does_not_know_are_placed() {
    let bugs = [
        "stale-riders white white",
        "faces-right blue white",
        "faces-right edge red",
        "turns-a-quarter edge red",
        "turns-a-quarter blue edge",
        "bottom-turns blue red",
        "rotates red red",
        "sorts edge white",
        "breaks-the-turn blue blue",
        "skips-the-next edge blue",
        "goes-to-the-top blue edge",
        "goes-to-the-bottom edge blue",
        "moves-again edge white",
        "residents-turn red red",
        "ends-at-three blue white",
        "ends-a-turn-late edge red",
        "rest-reversed white white",
        "paints-white blue red",
        "one-rider-only edge red",
        "lower-copies blue edge",
        "under-the-top blue white",
    ];
    assert_eq!(unplaced(&bugs.map(Bug::new)), []);
}

/// Few short games end six high, so the judge may lack the evidence to place this bug.
#[test]
fn a_bug_that_seldom_shows_is_caught_and_given_no_wrong_place() {
    is_placed(&Bug::new("misses-six blue red"));
}

#[test]
fn a_crash_is_placed_too() {
    let report = judge_bugs(&[Bug::new("panics edge blue")]);
    assert_eq!(report.verdict, Verdict::RuntimeError);
    assert!(report.to_string().contains("when the edge is ahead and blue is behind"), "{report}");
}

#[test]
fn a_mistake_in_the_limit_is_named_beside_a_bug_in_a_branch() {
    let report = json(&judge(|input| solve(input, &[Bug::new("exactly-four edge red")], 1001)));
    assert_eq!(report["diagnosis"], json!([["plays-turn-1001"]]));
    assert!(is_just(&report["where"][0], &[Bug::new("- edge red")]), "{report}");
}

/// Mends the bugs that each report places, as a learner would, until the program is accepted. Returns
/// false if a report gives no place.
fn mend_one_by_one(bugs: [&'static str; 3]) -> bool {
    let mut bugs = bugs.map(Bug::new).to_vec();
    while !bugs.is_empty() {
        let report = judge_bugs(&bugs);
        let place = &json(&report)["where"][0];
        if place.is_null() {
            assert_ne!(report.verdict, Verdict::Accepted);
            return false;
        }
        let placed: Vec<_> =
            bugs.extract_if(.., |bug| allows(place, &(bug.ahead, bug.then))).collect();
        assert!(is_just(place, &placed), "{placed:?} of {bugs:?}\n{report}");
        let has_more = place["more"] == true;
        assert!(!has_more || !bugs.is_empty() && !report.also.is_empty(), "{report}");
    }
    assert_eq!(judge_bugs(&bugs).verdict, Verdict::Accepted);
    true
}

/// About six in seven sets of three bugs are placed, and which ones changes with the suite's games.
#[test]
fn three_bugs_are_mostly_placed_one_after_another_and_never_wrongly() {
    let sets = [
        ["no-reversal blue red", "not-stored edge white", "exactly-four white white"],
        ["riders-left red red", "no-test edge white", "not-stored blue edge"],
        ["extra-reversal white white", "no-step blue white", "all-reversed edge red"],
        ["riders-turn blue blue", "no-test blue red", "underneath edge white"],
        ["down-stays-down edge red", "whole-stack white white", "over-four red red"],
        ["stale-riders edge red", "faces-right blue white", "no-test white white"],
        ["sorts white white", "breaks-the-turn edge blue", "not-stored blue red"],
        ["residents-turn red red", "moves-again edge white", "exactly-four blue white"],
        ["ends-at-three edge red", "riders-left blue white", "skips-the-next blue blue"],
        ["turns-a-quarter blue red", "rotates white white", "no-step edge white"],
    ];
    let unplaced: Vec<_> = sets.into_iter().filter(|&bugs| !mend_one_by_one(bugs)).collect();
    assert!(unplaced.len() <= 2, "{unplaced:?}");
}
