//! Mistakes outside the moves.

use std::time::Duration;

use newgame_judge::{End, Report, Run, Verdict};
use serde_json::json;

use crate::program::{Bug, solve};
use crate::{json, judge, judge_runs, right, versus};

#[track_caller]
fn assert_named(report: &Report, id: &str, says: &str) {
    assert_eq!(json(report)["diagnosis"], json!([[id]]), "{report}");
    assert!(report.to_string().contains(says), "{report}");
}

fn ended(output: impl ToString, end: End) -> Run {
    let mut run = Run::new(output.to_string());
    run.end = end;
    run
}

fn hang() -> Run {
    ended("", End::TimeLimit(Duration::from_secs(2)))
}

#[test]
fn any_turn_limit_is_found() {
    for limit in [9, 100, 600, 10_000] {
        let report = judge(|input| solve(input, &[], limit));
        assert_named(
            &report,
            "wrong-turn-limit",
            &format!("The last turn that it plays is {limit}."),
        );
        assert_eq!(versus(&report).mistakes.to_string(), format!("wrong-turn-limit:turns={limit}"));
    }
}

#[test]
fn a_low_limit_behind_another_mistake_is_not_taken_for_a_missed_last_turn() {
    let report = judge(|input| solve(input, &[Bug::new("no-reversal - red")], 600));
    assert_eq!(
        json(&report)["diagnosis"],
        json!([["ignores-red", "wrong-turn-limit"]]),
        "{report}"
    );
}

#[test]
fn a_high_limit_behind_another_mistake_leaves_that_mistake_its_name() {
    for limit in [1234, 3000, 5000, 20_000] {
        let report = judge(|input| solve(input, &[Bug::new("no-reversal - red")], limit));
        let diagnosis = &json(&report)["diagnosis"][0];
        assert_eq!(diagnosis[0], "ignores-red", "{limit}: {report}");
        assert!(diagnosis[1].as_str().unwrap().ends_with("-turn-limit"), "{limit}: {report}");
    }
}

#[test]
fn no_turn_limit_is_named_and_its_hang_is_shown_but_once() {
    let mut hangs = 0;
    let report = judge_runs(|input| match solve(input, &[], 20_000) {
        -1 => (hangs += 1, hang()).1,
        answer => Run::new(answer.to_string()),
    });
    assert_named(&report, "no-turn-limit", "still running after 2 s");
    let verdicts: Vec<_> = report.failures().map(|failure| failure.verdict).collect();
    assert_eq!((verdicts, hangs), (vec![Verdict::WrongAnswer, Verdict::TimeLimit], 1));
}

#[test]
fn a_flood_of_output_is_not_waited_for_again_and_again() {
    let mut runs = 0;
    let report = judge_runs(|_| (runs += 1, ended("1\n1\n", End::OutputLimit(1 << 20))).1);
    assert!(report.verdict == Verdict::OutputLimit && runs < 10, "{runs} runs: {report}");
}

#[test]
fn turn_1001_is_named_though_other_games_hang() {
    let report = judge_runs(|input| match input.starts_with("12 ") {
        true => hang(),
        false => Run::new(solve(input, &[], 1001).to_string()),
    });
    assert_named(&report, "plays-turn-1001", "It also fails in another way: time limit");
    assert!(json(&report)["also"][0]["input"].as_str().unwrap().starts_with("12 "));
}

#[test]
fn a_hang_that_only_the_diagnosis_meets_gets_its_game() {
    let mut runs = 0;
    let report = judge_runs(|input| match (runs += 1, runs).1 {
        200 => hang(),
        _ => Run::new(solve(input, &[Bug::new("sorts blue red")], 1000).to_string()),
    });
    assert_eq!(json(&report)["also"][0]["verdict"], "time-limit", "{report}");
}

#[test]
fn something_else_for_minus_one_is_named() {
    for (other, got) in
        [("0", "0"), ("1000", "1000"), ("1001", "1001"), ("", "no output"), ("None", "None")]
    {
        let report = judge(|input| right(input).to_string().replace("-1", other));
        assert_named(&report, "no-minus-one", &format!("Expected  -1\nGot       {got}\n"));
    }
}

#[test]
fn the_got_line_shows_what_is_wrong_with_a_right_number() {
    assert_named(&judge(|input| format!("{}.0", right(input))), "number-format", "Got       1.0\n");
    let report = judge(|input| format!("{}\u{A0}", right(input)));
    assert_named(&report, "invisible-character", "Got       1<U+00A0>\n");
    let report = judge_runs(|input| ended(right(input), End::Status(255)));
    assert_named(&report, "nonzero-exit", "Got       1, and the program exited with status 255\n");
    assert_eq!(report.verdict, Verdict::RuntimeError);
}

#[test]
fn a_program_that_answers_nothing_is_not_said_to_ignore_its_input() {
    assert_named(&judge(|_| ""), "prints-nothing", "only defines a function");
    let mut writer = Run::new("");
    writer.wrote_a_file = true;
    assert_named(&judge_runs(|_| writer.clone()), "writes-to-file", "output.txt");
    assert_named(&judge(|_| 7), "ignores-input", "Got       7");

    let counting =
        |input: &str| input.strip_prefix("1\n").map(|game| format!("#1 {}", right(game)));
    assert_named(&judge(|input| counting(input).unwrap_or_default()), "reads-test-count", "count");
    assert_named(&judge(|input| counting(input).unwrap()), "reads-test-count", "panicked");
}

#[test]
fn extra_output_is_reported_apart_from_the_logic_within_it() {
    let bugs = [Bug::new("turns-a-quarter edge red")];
    let forms: [fn(i64) -> String; 2] =
        [|it| format!("turn 1: 3 4\n{it}"), |it| format!("{it}\ntook 15 ms")];
    for form in forms {
        let report = judge(|input| form(solve(input, &bugs, 1000)));
        assert_named(&report, "debug-output", "when the edge is ahead and red is behind\n");
        let is_right = |it: &newgame_judge::Counterexample| it.output == form(it.expected.number());
        assert_eq!(report.failures().map(is_right).collect::<Vec<_>>(), [false, true]);
    }
}

#[test]
fn chance_is_named_and_not_shrunk() {
    for one_in in [2, 7, 40] {
        let mut runs = 0;
        let report = judge(|input| right(input) + i64::from((runs += 1, runs % one_in == 0).1));
        assert_named(&report, "varies-between-runs", "more runs on this game");
    }
}

#[test]
fn a_slow_program_is_told_that_time_ran_out() {
    let report = judge_runs(|input| {
        let mut run = Run::new(solve(input, &[Bug::new("no-reversal - red")], 1000).to_string());
        run.time = Duration::from_secs(4);
        run
    });
    assert!(
        report.diagnosis.is_empty() && report.to_string().contains("too few answers in time"),
        "{report}"
    );
}
