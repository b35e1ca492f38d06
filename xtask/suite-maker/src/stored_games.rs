//! Holds the committed games to their goals, without making them again.

use newgame_cases::search::Referee;
use newgame_core::{Rules, TURN_LIMIT};
use newgame_mistakes::examples::examples;
use newgame_mistakes::rulebook::Rulebook;
use newgame_mistakes::suite::{self, suite};
use newgame_mistakes::{Form, Situation};

use crate::candidate::Candidate;
use crate::{goals, probes};

fn games(rules: Rules) -> Vec<Candidate> {
    suite(rules).into_iter().map(|game| Candidate::new(game.setup, rules)).collect()
}

#[test]
fn each_suite_is_short_legal_and_small_games_first() {
    for &rules in Rules::ALL {
        let games = games(rules);
        assert!(!games.is_empty());
        assert!(games.iter().all(|game| game.setup.is_legal()));
        assert!(games.is_sorted_by_key(Candidate::size));
    }
}

#[test]
fn each_suite_meets_every_goal_that_has_no_excuse_and_none_that_has() {
    for &rules in Rules::ALL {
        let games = games(rules);
        let goals = goals::all(rules);
        assert!(
            suite::files(rules).suite.ends_with(&crate::suite::excuses(&goals)),
            "run `cargo xtask suite`"
        );
        for goal in goals {
            let is_met = games.iter().any(|game| goal.is_met_by(game));
            let advice = match goal.excuse {
                Some(_) => "a game meets it, so take its excuse out of goals/excuses.rs",
                None => "no game meets it",
            };
            let name = &goal.name;
            assert_eq!(
                is_met,
                goal.excuse.is_none(),
                "{rules}, {name}: {advice}; then run `cargo xtask suite`"
            );
        }
    }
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
                    "{rules}, {form}, turn {turn}: run `cargo xtask suite`"
                );
            }
        }
    }
}

#[test]
fn each_mistake_that_the_suite_shows_in_a_branch_has_examples_to_confirm_it() {
    let (rules, games) = (Rules::NewGame2, games(Rules::NewGame2));
    for branch in Situation::branches() {
        let examples = examples(rules).iter().filter(|example| branch.contains(example.target));
        let examples: Vec<_> =
            examples.map(|example| Candidate::new(example.setup.clone(), rules)).collect();
        for confined in Form::in_a_branch(rules).into_iter().map(|form| form.only_in(branch)) {
            let has_examples =
                examples.iter().filter(|example| example.shows(confined)).nth(15).is_some();
            assert_eq!(
                has_examples,
                games.iter().any(|game| game.shows(confined)),
                "{confined}: empty the examples' file, and run `cargo xtask suite`"
            );
        }
    }
}
