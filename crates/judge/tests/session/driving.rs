//! The session as a state machine.

use newgame_core::Rules;
use newgame_judge::{Options, Report, Run, Session, Verdict, judge_fn};

use crate::program::{Bug, solve};
use crate::{judge, options, right};

pub(crate) fn judge_runs(mut run: impl FnMut(&str) -> Run) -> Report {
    let mut session = Session::new(&options());
    while let Some(games) = session.next_games() {
        session.record(&games[0], run(games[0].input()));
    }
    session.report()
}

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

#[test]
fn the_report_is_the_same_in_whatever_order_games_are_recorded() {
    let program = |input: &str| solve(input, &[Bug::new("sorts blue red")], 1000).to_string();
    let mut session = Session::new(&options());
    while let Some(games) = session.next_games() {
        for game in games.iter().rev().chain(&games) {
            session.record(game, Run::new(program(game.input())));
        }
    }
    assert_eq!(session.report().to_string(), judge(program).to_string());
}

#[test]
fn a_failure_makes_the_games_after_it_needless() {
    let mut session = Session::new(&options());
    let games = session.next_games().unwrap();
    assert!(session.awaits(&games[1]));
    session.record(&games[0], Run::new("wrong"));
    assert!(!session.awaits(&games[0]) && !session.awaits(&games[1]));
}

#[test]
#[expect(deprecated)]
fn the_released_text_keeps_its_colours_and_its_replay_line() {
    let report = judge(|input| solve(input, &[], 1001));
    let text = report.to_text(Some("my game.in"));
    assert!(
        text.starts_with('\u{1B}') && text.ends_with("--versus plays-turn-1001 -- 'my game.in'\n"),
        "{text}"
    );
    assert!(!report.to_string().contains('\u{1B}'));
}
