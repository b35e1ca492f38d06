//! A move, rule by rule. Each picture is the game one move after the picture before it.

use newgame_core::Rules;

use crate::picture::assert_moves;

#[track_caller]
fn plays(pictures: &[&str]) {
    assert_eq!(assert_moves(Rules::NewGame2, pictures), None);
}

#[test]
fn a_piece_steps_the_way_that_it_faces() {
    plays(&["1> . / . .", ". 1> / . ."]);
    plays(&[". 1v / . .", ". . / . 1v"]);
    plays(&[". . / . 1<", ". . / 1< ."]);
    plays(&[". . / 1^ .", "1^ . / . ."]);
}

#[test]
fn the_pieces_move_once_each_by_number_and_then_again() {
    plays(&["2> . . 1> . .", "2> . . . 1> .", ". 2> . . 1> .", ". 2> . . . 1>"]);
}

#[test]
fn a_piece_lands_on_top() {
    plays(&["1> 2^3v", ". 2^3v1>"]);
}

#[test]
fn a_piece_carries_all_that_is_above_it() {
    plays(&["1>2^ .", ". 1>2^"]);
    plays(&["1>2^3v .", ". 1>2^3v"]);
    plays(&["1>2^ 3v", ". 3v1>2^"]);
}

#[test]
fn the_pieces_below_it_stay() {
    plays(&["1^2>3v .", "1v2>3v .", "1v 2>3v"]);
    plays(&["1^2^3> .", "1v2^3> .", "1v2v3> .", "1v2v 3>"]);
}

#[test]
fn a_piece_that_was_carried_still_makes_its_own_move() {
    plays(&["1>2> . .", ". 1>2> .", ". 1> 2>"]);
}

#[test]
fn red_turns_the_moving_block_upside_down() {
    plays(&["1>2^ r", ". r2^1>"]);
    plays(&["1>2^3v r", ". r3v2^1>"]);
}

#[test]
fn red_leaves_the_pieces_already_there_in_order() {
    plays(&["1> r2^3v", ". r2^3v1>"]);
    plays(&["1>2^ r3v", ". r3v2^1>"]);
}

#[test]
fn leaving_red_turns_nothing() {
    plays(&["r1>2^ .", "r 1>2^"]);
}

#[test]
fn at_blue_a_piece_turns_round_for_good_and_steps_back() {
    plays(&[". . 1> b", ". 1< . b", "1< . . b"]);
}

#[test]
fn each_edge_is_like_blue() {
    plays(&[". 1> / . .", "1< . / . ."]);
    plays(&["1< . / . .", ". 1> / . ."]);
    plays(&["1^ . / . .", ". . / 1v ."]);
    plays(&[". . / 1v .", "1^ . / . ."]);
    plays(&[". . . . . . . . . . . 1>", ". . . . . . . . . . 1< ."]);
}

#[test]
fn riders_keep_their_own_directions_at_a_bounce() {
    plays(&[". 1>2> b", "1<2> . b"]);
}

#[test]
fn red_turns_the_block_after_a_bounce_too() {
    plays(&["r 1>2^ b", "r2^1< . b"]);
}

#[test]
fn a_piece_that_is_blocked_both_ways_stays_with_its_new_direction() {
    plays(&["b 1> b", "b 1< b", "b 1> b"]);
    plays(&["1> b", "1< b", "1> b"]);
}

#[test]
fn a_blocked_stack_keeps_its_order_on_red() {
    plays(&["b r1>2^ b", "b r1<2^ b"]);
}

#[test]
fn a_piece_that_starts_on_blue_leaves_and_cannot_come_back() {
    plays(&["b1> .", "b 1>", "b 1<"]);
}

#[test]
fn under_the_siblings_rules_a_rider_waits_and_keeps_its_direction() {
    assert_moves(Rules::NewGame, &["1>2>3< .", ". 1>2>3<", ". 1>2>3<", ". 1>2>3<", "1<2>3< ."]);
}

#[test]
fn under_the_siblings_rules_red_gives_the_move_to_the_new_bottom_piece() {
    assert_moves(Rules::NewGame, &["1>2> r .", ". r2>1> .", ". r 2>1>", ". r 2>1>"]);
}
