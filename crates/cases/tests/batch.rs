//! The batch path against the oracle, at every SIMD level that this machine has.

use newgame_cases::{Oracle, Workload, edge_games};
use newgame_core::{Answer, Batch, Rules, Setup, SimdLevel, TURN_LIMIT};

fn games(rules: Rules, per_workload: usize) -> Vec<Setup> {
    let random =
        Workload::ALL.iter().flat_map(|workload| workload.shape.games(4).take(per_workload));
    random.chain(edge_games(rules)).collect()
}

fn solve(batch: Batch, games: &[Setup]) -> Vec<Answer> {
    let mut answers = vec![Answer::on_turn(0); games.len()];
    batch.solve(games, &mut answers);
    answers
}

fn one_by_one(games: &[Setup], rules: Rules, limit: u64) -> Vec<Answer> {
    games.iter().map(|setup| newgame_core::solve(setup, rules, limit)).collect()
}

#[test]
fn answers_match_the_oracle_under_any_limit() {
    for &rules in Rules::ALL {
        let games = games(rules, 150);
        let endings: Vec<_> =
            games.iter().map(|setup| Oracle::new(setup, rules).answer(1001)).collect();
        for limit in [0, 1, 2, 12, 13, 256, 257, 999, 1000, 1001] {
            let within = |answer: &Answer| answer.turn().filter(|&turn| turn <= limit);
            let expected: Vec<_> = endings.iter().map(within).collect();
            for level in SimdLevel::available() {
                let answers = solve(Batch::new(rules, limit).with_level(level), &games);
                let turns: Vec<_> = answers.into_iter().map(Answer::turn).collect();
                assert!(turns == expected, "{rules}, limit {limit}, {}", level.name());
            }
        }
    }
}

#[test]
fn any_number_of_games_fills_the_lanes() {
    let rules = Rules::NewGame2;
    let games: Vec<_> = Workload::MIXED.shape.games(5).take(260).collect();
    let expected = one_by_one(&games, rules, TURN_LIMIT);
    for count in (0..=70).chain(120..=136).chain(250..=260) {
        assert_eq!(solve(Batch::new(rules, TURN_LIMIT), &games[..count]), expected[..count]);
    }
}

#[test]
fn loops_are_seen_so_that_no_limit_is_needed() {
    let games: Vec<_> = Workload::DENSE.shape.games(6).take(500).collect();
    let rules = Rules::NewGame2;
    assert_eq!(solve(Batch::new(rules, u64::MAX), &games), one_by_one(&games, rules, u64::MAX));
}

/// Their pieces mostly keep apart, so a wrong proof that they always will would lose a late ending.
#[test]
fn no_late_ending_is_lost_among_walls() {
    let games: Vec<_> = Workload::WALLED.shape.games(8).take(6000).collect();
    for &rules in Rules::ALL {
        let expected = one_by_one(&games, rules, TURN_LIMIT);
        assert!(expected.iter().filter(|answer| answer.number() > 50).count() > 10);
        assert!(solve(Batch::new(rules, TURN_LIMIT), &games) == expected, "{rules}");
    }
}

#[test]
fn all_cores_give_the_answers_of_one() {
    let games: Vec<_> = Workload::MIXED.shape.games(7).take(2 * Batch::CHUNK + 5).collect();
    let mut answers = vec![Answer::on_turn(0); games.len()];
    Batch::new(Rules::NewGame2, TURN_LIMIT).solve_parallel(&games, &mut answers);
    assert!(answers == one_by_one(&games, Rules::NewGame2, TURN_LIMIT));
}
