//! The session as a state machine.

use newgame_core::Rules;
use newgame_judge::{Options, Report, Run, Session, Verdict, judge_fn};
use newgame_mistakes::MistakeId;

use crate::mistaken::{REPORTS, Solution};
use crate::program::{Bug, solve};
use crate::{judge, judge_runs, options, right};

#[test]
fn an_accepted_program_runs_at_most_160_games() {
    for &rules in Rules::ALL {
        let (mut options, mut runs) = (Options::default(), 0);
        options.rules = rules;
        let engine =
            |input: &str| newgame_core::solve(&newgame_io::parse(input).unwrap(), rules, 1000);
        let report = judge_fn(|input| (runs += 1, engine(input)).1, &options);
        // A process gets one run more, without `input.txt`.
        assert!(
            report.verdict == Verdict::Accepted && report.games == runs && runs < 160,
            "{runs}"
        );
    }
    assert_eq!(judge(right).verdict, Verdict::Accepted);
}

/// Records each lot of games from the last to the first, and each of them twice.
fn judge_backwards(rules: Rules, mut run: impl FnMut(&str) -> Run) -> Report {
    let mut session = Session::new(&options(rules));
    while let Some(games) = session.next_games() {
        let runs: Vec<_> = games.iter().map(|game| (game, run(game.input()))).collect();
        for (game, run) in runs.iter().rev().chain(&runs) {
            session.record(game, run.clone());
        }
    }
    session.report()
}

#[test]
fn a_bug_gets_the_same_report_in_whatever_order_games_are_recorded() {
    for bug in ["sorts blue red", "not-stored edge blue"] {
        let run = |input: &str| Run::new(solve(input, &[Bug::new(bug)], 1000).to_string());
        assert_eq!(judge_backwards(Rules::NewGame2, run).to_string(), judge_runs(run).to_string());
    }
}

/// So the command line, which runs several games at once, says what the playground says.
#[test]
fn each_mistake_gets_the_same_report_in_whatever_order_games_are_recorded() {
    for (id, report) in REPORTS.iter().filter(|(id, _)| *id != MistakeId::VariesBetweenRuns) {
        let mut solution = Solution::with_only(*id);
        let backwards = judge_backwards(solution.rules, |input| solution.run(input));
        assert_eq!(backwards.to_string(), report.to_string());
    }
}

#[test]
fn a_failure_makes_the_games_after_it_needless() {
    let mut session = Session::new(&options(Rules::NewGame2));
    let games = session.next_games().unwrap();
    assert!(session.awaits(&games[1]));
    session.record(&games[0], Run::new("wrong"));
    assert!(!session.awaits(&games[0]) && !session.awaits(&games[1]));
}
