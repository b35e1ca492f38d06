//! A report of each kind, in each language.

use std::time::Duration;

use newgame_judge::{Cause, End, Report, Run};
use newgame_locale::Lang;

use crate::program::{Bug, solve};
use crate::{judge, judge_runs, right};

pub(crate) fn both(report: &Report) -> String {
    let plain = |&lang| report.render(lang, &|_, words| words.to_owned(), &|_| String::new());
    Lang::ALL.iter().map(plain).collect::<Vec<_>>().join("\n")
}

#[test]
fn reports() {
    let with_bug = |bug| judge(|input| solve(input, &[Bug::new(bug)], 1000));
    let crashes_or_hangs = |input: &str| {
        let mut run = Run::new("");
        run.end = match input.lines().count() {
            15.. => End::TimeLimit(Duration::from_secs(2)),
            _ => End::Crash(Cause::DivisionByZero.into()),
        };
        run
    };
    for (name, report) in [
        ("accepted", judge(right)),
        ("named", with_bug("no-reversal - red")),
        ("confined", with_bug("exactly-four blue white")),
        ("placed", with_bug("turns-a-quarter edge red")),
        ("limit", judge(|input| solve(input, &[], 100))),
        ("output", judge(|input| format!("start\n{}", right(input)))),
        ("no_answer", judge_runs(crashes_or_hangs)),
    ] {
        insta::with_settings!({ omit_expression => true }, {
            insta::assert_snapshot!(name, both(&report));
        });
    }
}
