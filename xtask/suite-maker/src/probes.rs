//! For each mistake, games that end at the turn limit when played with it.

use newgame_cases::Dice;
use newgame_cases::search::{self, Referee};
use newgame_core::{Rules, Setup, TURN_LIMIT};
use newgame_mistakes::rulebook::{Counting, FURTHEST_TURN, LastTurn, Movers, Rulebook};
use newgame_mistakes::shifting::skip_turns;
use newgame_mistakes::{Form, MistakeId, suite};

use crate::shared::{HEADER, SEED, line, shape, within};

/// The games that a search plays before it gives up on an ending.
const FIRST_TRIES: u64 = 200_000;
/// A search that came half way gets this many more, as its mistake only makes long games rare.
const SECOND_TRIES: u64 = 5_000_000;

/// Whether games end at the limit with this mistake just when they do by the rules.
pub(crate) fn ends_as_by_the_rules(book: Rulebook, rules: Rules) -> bool {
    let counting = if book.counting == Counting::Moves { Counting::Turns } else { book.counting };
    Rulebook { last_turn: LastTurn::TheLimit, miscount: 0, counting, ..book }
        == Rulebook::right(rules)
}

/// The contents of the probes' file. A search takes minutes, so those that still hold are kept,
/// and so is a line that says none was found: delete it to search again.
pub(crate) fn probes(rules: Rules) -> String {
    let mut file = HEADER.to_owned();
    for form in Form::everywhere(rules) {
        let book = form.apply(Rulebook::right(rules));
        if ends_as_by_the_rules(book, rules) {
            continue;
        }
        for turn in [TURN_LIMIT, TURN_LIMIT + 1] {
            // A probe without its first turn may serve for the turn before.
            let shortened = |game: Setup| skip_turns(&game, 1, &book);
            let mut old =
                suite::probes(rules, form).chain(suite::probes(rules, form).filter_map(shortened));
            let kept = old.find(|game| game.is_legal() && book.ending(game, turn) == Some(turn));
            let was_in_vain = suite::files(rules).probes.contains(&none_found(form, turn));
            file += &match kept.or_else(|| if was_in_vain { None } else { find(book, turn) }) {
                Some(game) => line(&form.to_string(), &game),
                None => none_found(form, turn),
            };
        }
    }
    file + &late_game(rules)
}

/// A game that only a program with no turn limit plays to its end.
fn late_game(rules: Rules) -> String {
    let (form, dice) = (Form::from(MistakeId::NoTurnLimit), &mut Dice::new(SEED));
    let kept = suite::probes(rules, form)
        .find(|game| rules.ending(game, FURTHEST_TURN) == Some(FURTHEST_TURN));
    let mut find = || {
        search::ends_on(
            FURTHEST_TURN,
            &shape([12, 12], [4, 6], 30, 8),
            &rules,
            dice,
            within(SECOND_TRIES),
        )
    };
    match kept.or_else(|| find().ok()) {
        Some(game) => line(&form.to_string(), &game),
        None => none_found(form, FURTHEST_TURN),
    }
}

pub(crate) fn none_found(form: Form, turn: u64) -> String {
    format!("# No game was found that ends on turn {turn} with {form}\n")
}

fn find(book: Rulebook, turn: u64) -> Option<Setup> {
    let dice = &mut Dice::new(SEED + turn);
    match search::ends_on(turn, &shape([8, 12], [6, 10], 30, 10), &book, dice, within(FIRST_TRIES))
    {
        // Where riders wait, the search gets half way for most mistakes, and a second one for each
        // would take hours.
        Err(progress) if progress.closest > Some(turn / 2) && book.movers == Movers::Any => {
            search::ends_on(
                turn,
                &shape([12, 12], [4, 5], 30, 8),
                &book,
                dice,
                within(SECOND_TRIES),
            )
            .ok()
        }
        found => found.ok(),
    }
}
