//! What is said of where a mistaken game parts from the right one.

use newgame_cases::Shape;
use newgame_core::stacks::DefaultStacks;
use newgame_core::trace::{Trace, Turns};
use newgame_core::{Fate, Rules, Setup};
use newgame_locale::Lang;
use newgame_mistakes::{Mistake, Mistakes, Parting, Versus};

fn versus(mistakes: &str, setup: &Setup, first: u64, last: Option<u64>) -> Option<Versus> {
    let turns = Turns { first, last };
    let right = Trace::play::<DefaultStacks>(setup, Rules::NewGame2, 30, turns).ok()?;
    Some(Versus::new(right, &mistakes.parse().unwrap(), turns).unwrap())
}

#[test]
fn a_parting_after_the_turns_shown_is_still_found() {
    let game = newgame_io::parse("4 5 2110 1000 0100 0010 4 1 2 1 3 1 2 2 2 3 1 2 1 2 3").unwrap();
    let versus = versus("bottom-only", &game, 1, Some(1)).unwrap();
    let mut shown = Vec::new();
    versus.write_text(&mut shown, Lang::English).unwrap();
    assert!(String::from_utf8(shown).unwrap().contains("The two games part in turn 3, "));
    let mut records = Vec::new();
    versus.write_json(&mut records).unwrap();
    assert!(String::from_utf8(records).unwrap().contains(r#""parting":"move","turn":3,"#));
}

#[test]
fn the_sides_differ_in_words_and_part_where_the_whole_games_do() {
    let crowded = Shape::ANY.with_sizes(4..=5).unwrap().with_colours(40, 20).unwrap();
    for mistake in Mistake::all() {
        for form in 1..=mistake.forms(Lang::English).count().max(1) {
            let name = format!("{}/{form}", mistake.id());
            for game in crowded.games(1).take(30) {
                let whole = versus(&name, &game, 1, None).unwrap();
                assert_eq!(
                    versus(&name, &game, 1, Some(1)).unwrap().difference(),
                    whole.difference()
                );
                for shown in [Some(whole), versus(&name, &game, 3, Some(4))].into_iter().flatten() {
                    let contrast = shown.contrast(Lang::English);
                    assert_ne!(contrast.right, contrast.mistaken, "{name} on {game:?}");
                }
            }
        }
    }
}

#[test]
fn the_words_agree_with_the_board_and_say_what_the_program_does() {
    let ends_in_turn_2 = "4 4 0000 0000 0000 0000 1 1 1 1 2 1 1 3 1 3 3 3";
    for (mistake, game, words) in [
        (
            "swaps-red-blue",
            "4 1 0010 0000 0000 0000 1 2 1",
            "Piece 1 bounces off red and moves left",
        ),
        ("swaps-red-blue", "4 1 0020 0000 0000 0000 1 2 1", "from (1,2) to blue (1,3)"),
        ("swaps-up-down", ends_in_turn_2, "Piece 4 is on (3,3), facing down."),
        ("needs-five", ends_in_turn_2, "is 4 high, but the program plays on."),
        ("counts-from-zero", ends_in_turn_2, "But the program's count gives 1, not 2."),
        ("debug-output", ends_in_turn_2, "The answer is 2. The program prints more than that."),
    ] {
        let versus = versus(mistake, &newgame_io::parse(game).unwrap(), 1, None).unwrap();
        let said = versus.contrast(Lang::English).mistaken;
        assert!(said.contains(words), "{mistake}: {said}");
    }
}

#[test]
fn a_limit_that_is_a_number_stays_that_number_under_any_limit_of_the_rules() {
    let game = Shape::ANY.games(1).next().unwrap();
    for limit in [5, 30, 1000, 5000] {
        let right =
            Trace::play::<DefaultStacks>(&game, Rules::NewGame2, limit, Turns::ALL).unwrap();
        for (name, last_turn) in [
            ("wrong-turn-limit:turns=9", 9),
            ("wrong-turn-limit", 100),
            ("no-turn-limit:turns=9000", 9000),
            ("plays-turn-1001", limit + 1),
            ("misses-turn-1000", limit - 1),
        ] {
            let versus = Versus::new(right.clone(), &name.parse().unwrap(), Turns::ALL);
            assert_eq!(versus.unwrap().mistaken.outcome.limit, last_turn, "{name} under {limit}");
        }
    }
}

#[test]
fn a_game_that_is_over_before_the_turns_shown_parts_where_the_whole_game_does() {
    let mut over_early = 0;
    for name in [
        "wrong-turn-limit:turns=3",
        "wrong-turn-limit:turns=3+ignores-red",
        "moves-whole-stack",
        "swaps-up-down",
    ] {
        for game in Shape::ANY.with_sizes(4..=4).unwrap().games(1).take(60) {
            let Some(shown) = versus(name, &game, 9, Some(10)) else { continue };
            if !shown.mistaken.steps.is_empty() {
                continue;
            }
            over_early += 1;
            let whole = versus(name, &game, 1, None).unwrap();
            assert_eq!(shown.difference(), whole.difference(), "{name} on {game:?}");
            let [shown_apart, whole_apart] =
                [&shown, &whole].map(|it| it.parting() == Parting::Opening);
            assert_eq!(shown_apart, whole_apart, "{name} on {game:?}");
        }
    }
    assert!(over_early > 20, "{over_early}");
}

#[test]
fn a_long_loop_is_called_a_loop_on_both_sides() {
    // Five pieces that never meet, on lines of 12, 10, 9, 8 and 6 cells.
    let rows = [12, 10, 9, 8, 6, 0, 0, 0, 0, 0, 0, 0]
        .map(|white| "0".repeat(white) + &"2".repeat(12 - white));
    let game = format!("12 5 {} 1 1 1 2 1 1 3 1 1 4 1 1 5 1 1", rows.join(" "));
    let both = versus("ignores-red", &newgame_io::parse(&game).unwrap(), 1, None).unwrap();
    for trace in [both.right, both.mistaken] {
        assert_eq!(trace.outcome.fate, Fate::Loops { start: 1, period: 55_440 });
    }
}

#[test]
fn of_two_mistakes_the_one_that_spoils_the_game_comes_first() {
    let game = newgame_io::parse("4 4 0000 0000 0000 0000 1 1 1 1 2 1 1 3 1 3 3 3").unwrap();
    for [cause, other] in [
        ["moves-alone", "ignores-red"],
        ["moves-alone", "counts-from-zero"],
        ["swaps-up-down", "moves-alone"],
        ["counts-from-zero", "debug-output"],
    ] {
        for given in [[cause, other], [other, cause]] {
            let mistakes: Mistakes = given.join("+").parse().unwrap();
            let ordered = mistakes.earliest_first(&game, Rules::NewGame2);
            assert_eq!(ordered.to_string(), format!("{cause}+{other}"));
        }
    }
}
