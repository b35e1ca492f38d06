//! A game that never ends is seen to loop, with the earliest start and the shortest period.

use newgame_core::{Answer, Fate, Rules, fate, solve};

use crate::picture::setup;

/// The search gets just the turns that `Game::fate` says it may need.
#[track_caller]
fn assert_loops(picture: &str, start: u64, period: u64) {
    let patience = 3 * (start + period) + 8;
    assert_eq!(fate(&setup(picture), Rules::NewGame2, patience), Fate::Loops { start, period });
}

#[test]
fn a_piece_that_walks_to_and_fro_loops_from_the_start() {
    assert_loops(". 1> .", 0, 4);
}

#[test]
fn the_same_cell_with_another_direction_is_another_state() {
    assert_loops("b 1> b", 0, 2);
}

#[test]
fn the_same_cells_and_directions_in_another_order_are_another_state() {
    // After turn 1 the picture is "r 2>1< r".
    assert_loops("r 1<2> r", 0, 6);
}

#[test]
fn a_state_that_never_comes_back_is_before_the_loop() {
    assert_loops("1> . .", 1, 4);
    assert_loops("b1> . .", 2, 2);
    assert_loops("b1> . . . . . . . . . . .", 2, 20);
}

#[test]
fn pieces_that_never_meet_loop_when_all_their_laps_are_whole() {
    // Laps of 22 turns and of 6.
    assert_loops(". 1> . . . . . . . . . . / . 2> . . b", 0, 66);
}

#[test]
fn a_loop_is_answered_without_playing_to_the_limit() {
    assert_eq!(solve(&setup(". 1> ."), Rules::NewGame2, u64::MAX), Answer::NO_END);
}
