//! What comes of the checked build's runs.

use std::time::Duration;

use newgame_core::Rules;
use newgame_judge::{Cause, End, Options, Report, Run, Session, Verdict};
use serde_json::json;

use crate::languages::both;
use crate::{options, right};

const SOURCE: &str = "int rows[10];\n    rows[k] = 1;\n";
const ERROR: &str = "./a.c:2:9: runtime error: index 10 out of bounds for type 'int [10]'\n";

fn judge(plain: impl Fn(&str) -> Run, checked: impl Fn(&str) -> Run) -> Report {
    let mut session =
        Session::new(&Options { has_checked_build: true, ..options(Rules::NewGame2) });
    while let Some(games) = session.next_games() {
        let (game, input) = (&games[0], games[0].input());
        session.record(
            game,
            if game.is_for_the_checked_build() { checked(input) } else { plain(input) },
        );
    }
    let mut report = session.report();
    report.locate_crashes("a.c", SOURCE, |_| None);
    report
}

fn answers(input: &str) -> Run {
    Run::new(right(input).to_string())
}

/// A program that is right unless the game has ten pieces.
fn on_ten_pieces(run: Run) -> impl Fn(&str) -> Run {
    move |input| {
        if input.split_whitespace().nth(1) == Some("10") { run.clone() } else { answers(input) }
    }
}

fn ends(end: End, errors: &str) -> Run {
    Run { end, errors: errors.into(), ..Run::default() }
}

#[test]
fn a_stop_or_another_answer_is_undefined_behaviour() {
    let stops = judge(answers, on_ten_pieces(ends(End::Status(1), ERROR)));
    let found = crate::json(&stops);
    assert_eq!(
        json!([found["verdict"], found["counterexample"]["line"], found["answers_were_right"]]),
        json!(["undefined-behaviour", 2, true])
    );
    insta::assert_snapshot!("stops", both(&stops));
    insta::assert_snapshot!("differs", both(&judge(answers, |_| Run::new("-16843009"))));
}

#[test]
fn it_comes_before_any_diagnosis() {
    let report = judge(on_ten_pieces(Run::new("-1")), on_ten_pieces(ends(End::Status(1), ERROR)));
    assert_eq!(report.verdict, Verdict::UndefinedBehaviour);
    assert!(
        report.diagnosis.is_empty() && crate::json(&report).get("answers_were_right").is_none()
    );
}

#[test]
fn a_crash_and_a_misprint_keep_their_verdicts() {
    let stops = || on_ten_pieces(ends(End::Status(1), ERROR));
    let crash = judge(on_ten_pieces(ends(End::Crash(Cause::BadAccess.into()), "")), stops());
    assert!(crash.verdict == Verdict::RuntimeError && crash.to_string().contains("`rows` has 10"));

    let misprint =
        crate::json(&judge(|input| Run { end: End::Status(1), ..answers(input) }, stops()));
    assert_eq!(
        json!([misprint["verdict"], misprint["diagnosis"], misprint["also"][0]["verdict"]]),
        json!(["runtime-error", [["nonzero-exit"]], "undefined-behaviour"])
    );
}

#[test]
fn what_the_checks_themselves_cost_is_no_fault() {
    let too_slow = ends(End::TimeLimit(Duration::from_secs(2)), "");
    let slow_when_endless =
        |input: &str| if right(input) == -1 { too_slow.clone() } else { answers(input) };
    assert_eq!(judge(answers, slow_when_endless).verdict, Verdict::Accepted);
    assert_eq!(
        judge(answers, on_ten_pieces(ends(End::MemoryLimit, ""))).verdict,
        Verdict::Accepted
    );
    assert_eq!(judge(answers, |_| too_slow.clone()).verdict, Verdict::UndefinedBehaviour);
}

#[test]
fn chance_is_not_undefined_behaviour() {
    let runs = std::cell::Cell::new(2000);
    let by_chance = |_: &str| Run::new(runs.replace(runs.get() + 1).to_string());
    assert_eq!(judge(by_chance, by_chance).diagnosis[0].to_string(), "varies-between-runs");
}

#[test]
fn a_wrong_program_that_both_builds_agree_on_is_diagnosed() {
    let wrong = |input: &str| Run::new(crate::program::solve(input, &[], 1001).to_string());
    assert_eq!(judge(wrong, wrong).diagnosis[0].to_string(), "plays-turn-1001");
}
