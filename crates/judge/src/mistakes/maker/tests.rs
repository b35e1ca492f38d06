//! Holds the committed games to their goals, without making them again.

use newgame_cases::search::Referee;
use newgame_core::{Rules, TURN_LIMIT};

use super::candidate::Candidate;
use super::{goals, probes};
use crate::mistakes::Form;
use crate::mistakes::rulebook::Rulebook;
use crate::mistakes::suite::{self, suite};

fn games(rules: Rules) -> Vec<Candidate> {
    suite(rules).into_iter().map(|game| Candidate::new(game.setup, rules)).collect()
}

fn unmet(rules: Rules) -> Vec<String> {
    let games = games(rules);
    let unmet =
        goals::all(rules).into_iter().filter(|goal| !games.iter().any(|game| goal.is_met_by(game)));
    unmet.map(|goal| goal.name).collect()
}

#[test]
fn each_suite_is_short_legal_and_small_games_first() {
    for &rules in Rules::ALL {
        let games = games(rules);
        assert!((1..=64).contains(&games.len()));
        assert!(games.iter().all(|game| game.setup.is_legal()));
        assert!(games.is_sorted_by_key(Candidate::size));
    }
}

#[test]
fn the_suite_for_new_game_2_meets_every_goal() {
    assert_eq!(unmet(Rules::NewGame2), [""; 0]);
}

/// Where stacks never split, three mistakes change nothing. And a piece that ends up in the middle
/// of a stack never moves again, so its direction has no say.
#[test]
fn the_suite_for_new_game_meets_every_goal_that_can_be_met() {
    let harmless = ["checks-at-turn-end", "flips-back-when-stuck", "moves-whole-stack"];
    let mut impossible = harmless.map(str::to_owned).to_vec();
    impossible.extend(
        ["2-onto-1-on-red-bounced-riders-turned", "2-onto-1-on-white-bounced-unturned"]
            .map(str::to_owned),
    );
    impossible.extend(
        [(0, 1), (0, 2), (1, 2)]
            .map(|(one, other)| format!("{}-or-{}", harmless[one], harmless[other])),
    );
    assert_eq!(unmet(Rules::NewGame), impossible);
}

#[test]
fn each_mistake_has_probes_that_end_at_the_limit_or_is_listed_as_having_none() {
    for &rules in Rules::ALL {
        for form in Form::everywhere(rules) {
            let book = form.apply(Rulebook::right(rules));
            for turn in [TURN_LIMIT, TURN_LIMIT + 1]
                .into_iter()
                .filter(|_| !probes::ends_as_by_the_rules(book, rules))
            {
                let has_probe =
                    suite::probes(rules, form).any(|game| book.ending(&game, turn) == Some(turn));
                let is_listed =
                    suite::files(rules).probes.contains(&probes::none_found(form, turn));
                assert!(
                    has_probe != is_listed,
                    "{rules}, {form}, turn {turn}: run `cargo xtask suite --probes`"
                );
            }
        }
    }
}
