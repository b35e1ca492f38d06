//! When a game ends, and what its answer is.

use newgame_core::{Answer, Fate, Rules, fate, solve};

use crate::picture::{assert_moves, setup};

/// Piece 1 takes three steps to a stack that stays put.
const ENDS_IN_TURN_3: &str = "1> . . 2^3^4^";

#[track_caller]
fn ending(pictures: &[&str]) -> Option<u64> {
    assert_moves(Rules::NewGame2, pictures)
}

#[test]
fn three_high_is_no_ending() {
    assert_eq!(ending(&["1>2^ 3^", ". 3^1>2^"]), None);
}

#[test]
fn four_high_or_more_ends_the_game() {
    assert_eq!(ending(&["1> 2^3^4^", ". 2^3^4^1>"]), Some(1));
    assert_eq!(ending(&["1>2^ 3^4^5^", ". 3^4^5^1>2^"]), Some(1));
    assert_eq!(ending(&["1>2^3^ 4^5^6^", ". 4^5^6^1>2^3^"]), Some(1));
}

#[test]
fn it_ends_on_red_and_after_a_bounce_too() {
    assert_eq!(ending(&["1>2^3^ r4^5^6^", ". r4^5^6^3^2^1>"]), Some(1));
    assert_eq!(ending(&["2^3^4^ 1> b", "2^3^4^1< . b"]), Some(1));
}

#[test]
fn it_ends_at_once_though_the_next_move_would_split_the_stack() {
    assert_eq!(solve(&setup("1>2> 3^4^ ."), Rules::NewGame2, 1), Answer::on_turn(1));
}

#[test]
fn the_last_of_ten_pieces_can_end_it() {
    let game = setup("1^2^3^ 4^5^6^ 7^8^9^ . 10<");
    assert_eq!(solve(&game, Rules::NewGame2, 9), Answer::on_turn(2));
}

#[test]
fn the_last_turn_within_the_limit_counts_and_the_next_does_not() {
    for &rules in Rules::ALL {
        let answers = [2, 3, 4].map(|limit| solve(&setup(ENDS_IN_TURN_3), rules, limit));
        assert_eq!(answers.map(Answer::number), [-1, 3, 3]);
        assert_eq!(answers.map(Answer::turn), [None, Some(3), Some(3)]);
    }
}

#[test]
fn a_rider_can_end_the_game_only_where_riders_move() {
    let game = setup("1^2> 3^4^5^");
    assert_eq!(solve(&game, Rules::NewGame2, 9), Answer::on_turn(1));
    assert_eq!(solve(&game, Rules::NewGame, 9), Answer::NO_END);
}

#[test]
fn a_search_for_the_fate_finds_the_ending_or_says_that_it_gave_up() {
    let with_patience = |turns| fate(&setup(ENDS_IN_TURN_3), Rules::NewGame2, turns);
    assert_eq!(with_patience(3), Fate::Ends { turn: 3 });
    assert_eq!(with_patience(2), Fate::Undecided { turns: 2 });
}

#[test]
fn a_fate_has_an_answer_unless_the_search_stopped_short_of_the_limit() {
    for (fate, answer) in [
        (Fate::Ends { turn: 10 }, Some(Answer::on_turn(10))),
        (Fate::Ends { turn: 11 }, Some(Answer::NO_END)),
        (Fate::Loops { start: 0, period: 2 }, Some(Answer::NO_END)),
        (Fate::Undecided { turns: 10 }, Some(Answer::NO_END)),
        (Fate::Undecided { turns: 9 }, None),
    ] {
        assert_eq!(fate.checked_answer(10), answer, "{fate}");
    }
}
