//! Bugs that depend on where a move is made or by which piece, and bugs that have no place.

use std::time::Duration;

use newgame_core::{Colour, Game, Move, Rules, Setup};
use newgame_judge::{End, Report, Run, Session};
use serde_json::{Value, json};

use crate::program::{Bug, solve};
use crate::{json, judge, judge_runs, options, right};

type Condition = fn(&Setup, &Move) -> bool;

/// A game, its moves by the rules, and its answer.
fn play(input: &str, rules: Rules) -> (Setup, Vec<Move>, i64) {
    let setup = newgame_io::parse(input).unwrap();
    let mut game: Game = Game::new(&setup, rules);
    let moves = game.moves(1000).collect();
    (setup, moves, game.ended_on().map_or(-1, |turn| turn as i64))
}

/// The conditions of each place in a report.
fn places(report: &Report) -> Value {
    let mut places = json(report)["where"].take();
    for place in places.as_array_mut().unwrap() {
        place
            .as_object_mut()
            .unwrap()
            .retain(|key, _| !["games", "wrong", "move"].contains(&key.as_str()));
    }
    places
}

#[test]
fn each_suite_has_an_ending_in_each_corner_and_by_each_piece() {
    for &rules in Rules::ALL {
        let games = newgame_mistakes::suite::suite(rules)
            .into_iter()
            .map(|game| play(&newgame_io::text::game(&game.setup), rules));
        let endings: Vec<_> = games
            .filter(|it| it.2 != -1)
            .map(|it| (it.0.board().size(), it.1[it.1.len() - 1]))
            .collect();
        for size in [4, 12] {
            for corner in [(1, 1), (1, size), (size, 1), (size, size)] {
                let is_there = |(its, made): &(u8, Move)| {
                    (*its, (made.to().row(), made.to().column())) == (size, corner)
                };
                assert!(endings.iter().any(is_there), "{rules}: {corner:?} of {size}");
            }
        }
        for number in 1..=10 {
            assert!(
                endings.iter().any(|it| it.1.piece.number() == number),
                "{rules}: piece {number}"
            );
        }
    }
}

#[test]
fn a_crash_is_placed_by_its_border_its_corner_its_piece_or_the_colour_under_it() {
    let cases: [(Condition, Value); 6] = [
        (|game, made| made.to().column() == game.board().size(), json!({"to_column": ["last"]})),
        (
            |_, made| (made.from.row(), made.from.column()) == (1, 1),
            json!({"from_row": ["first"], "from_column": ["first"]}),
        ),
        (|game, made| game.board().colour(made.from) == Colour::Blue, json!({"under": ["blue"]})),
        (|_, made| made.piece.number() == 10, json!({"piece": [10]})),
        (
            |_, made| made.piece.number() == 2 && made.bounced,
            json!({"ahead": ["blue", "edge"], "piece": [2]}),
        ),
        (
            |game, made| game.board().size() == 12 && made.to().row() == 12,
            json!({"to_row": ["last"], "size": [12]}),
        ),
    ];
    for (crashes, place) in cases {
        let report = judge_runs(|input| {
            let (setup, moves, answer) = play(input, Rules::NewGame2);
            let mut run = Run::new(answer.to_string());
            if moves.iter().any(|made| crashes(&setup, made)) {
                (run.output, run.end) = (String::new(), End::Status(1));
            }
            run
        });
        assert_eq!(places(&report), json!([place]), "{report}");
    }
}

/// Judges a program that ends so in the branch with blue ahead and the edge behind. Returns also how
/// often it was given the whole time limit for that.
fn judge_stalling(end: &End) -> (Report, usize) {
    let mut options = options(Rules::NewGame2);
    options.can_hurry = true;
    let (mut session, mut full_stalls) = (Session::new(&options), 0);
    while let Some(games) = session.next_games() {
        let (setup, moves, answer) = play(games[0].input(), Rules::NewGame2);
        let is_stuck = |made: &Move| {
            made.bounced && !setup.board().contains(made.from.neighbour(made.direction))
        };
        let mut run = Run::new(answer.to_string());
        if moves.iter().any(is_stuck) {
            full_stalls += usize::from(games[0].time_limit().is_none());
            (run.output, run.end) =
                (String::new(), games[0].time_limit().map_or(end.clone(), End::TimeLimit));
        }
        session.record(&games[0], run);
    }
    (session.report(), full_stalls)
}

#[test]
fn a_stall_is_placed_in_a_hurry_and_shown_under_the_real_limit() {
    let ends =
        [(End::TimeLimit(Duration::from_secs(2)), "after 2 s"), (End::MemoryLimit, "more memory")];
    for (end, words) in ends {
        let (report, full_stalls) = judge_stalling(&end);
        assert_eq!(places(&report), json!([{"ahead": ["blue"], "then": ["edge"]}]), "{report}");
        assert!(
            report.to_string().contains(words) && report.also.is_empty() && full_stalls <= 2,
            "{report}"
        );
    }
}

#[test]
fn one_bug_that_crashes_and_answers_wrongly_gets_one_place() {
    let report = judge_runs(|input| {
        let answer = solve(input, &[Bug::new("turns-a-quarter edge red")], 1000);
        let mut run = Run::new(answer.to_string());
        if answer != right(input) && answer % 2 == 0 {
            (run.output, run.end) = (String::new(), End::Status(1));
        }
        run
    });
    let text = report.to_string();
    assert_eq!(places(&report), json!([{"ahead": ["edge"], "then": ["red"]}]), "{text}");
    assert!(
        text.ends_with("This game has such a move too.\n") && !text.contains("not be placed"),
        "{text}"
    );
}

#[test]
fn a_program_that_seldom_sees_an_ending_is_given_no_name() {
    for last_turn in [0, 1] {
        let report = judge(|input| solve(input, &[], last_turn));
        assert!(
            report.diagnosis.is_empty() && report.to_string().contains("could not be placed"),
            "{report}"
        );
    }
}

#[test]
fn giving_up_after_a_quiet_is_caught_and_pointed_out() {
    let report = judge(|input| {
        let mut game: Game = Game::new(&newgame_io::parse(input).unwrap(), Rules::NewGame2);
        let (mut last_meeting, mut before) = (0, game.state());
        while let Some(made) = game.step().filter(|made| made.turn <= 1000.min(last_meeting + 200))
        {
            if made.to() != made.from && before.positions().iter().any(|at| at.cell == made.to()) {
                last_meeting = made.turn;
            }
            if let Some(turn) = game.ended_on() {
                return turn as i64;
            }
            before = game.state();
        }
        -1
    });
    assert!(report.to_string().replace('\n', " ").contains("If it gives up early"), "{report}");
}

#[test]
fn the_report_does_not_depend_on_how_long_the_runs_take_unless_it_says_so() {
    let judge_taking = |milliseconds| {
        judge_runs(|input| {
            let mut run = Run::new(solve(input, &[Bug::new("sorts blue red")], 1000).to_string());
            run.time = Duration::from_millis(milliseconds);
            run
        })
    };
    assert_eq!(judge_taking(0).to_json(), judge_taking(100).to_json());
    let slow = judge_taking(1000);
    assert!(
        json(&slow)["cut_short"] == true && slow.to_string().contains("was cut short"),
        "{slow}"
    );
}
