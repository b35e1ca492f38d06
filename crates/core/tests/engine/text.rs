//! `Display` and `FromStr`.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use newgame_core::stacks::Representation;
use newgame_core::{Answer, Colour, Direction, Fate, ParseError, Rules};

fn assert_read_back<T: Display + FromStr<Err = ParseError> + Debug + PartialEq>(values: &[T]) {
    for value in values {
        assert_eq!(value.to_string().parse::<T>().as_ref(), Ok(value));
    }
}

fn refusal<T: FromStr<Err = ParseError> + Debug>(text: &str) -> String {
    text.parse::<T>().unwrap_err().to_string()
}

#[test]
fn what_is_written_is_read_back() {
    assert_read_back(Rules::ALL);
    assert_read_back(Representation::ALL);
    assert_read_back(&Direction::ALL);
    assert_read_back(&Colour::ALL);
    assert_read_back(&[Answer::NO_END, Answer::on_turn(1), Answer::on_turn(1000)]);
}

#[test]
fn a_refusal_says_what_would_do() {
    assert_eq!(refusal::<Direction>("1"), "expected a direction: right, left, up, down");
    assert_eq!(refusal::<Colour>(""), "expected a colour: white, red, blue");
    assert_eq!(refusal::<Answer>("-2"), "expected a turn, or -1");
    assert!(refusal::<Representation>("list").contains("packed, linked"));
}

#[test]
fn a_fate_is_a_few_words() {
    let fates = [
        (Fate::Ends { turn: 1 }, "ends in turn 1"),
        (Fate::Loops { start: 0, period: 1 }, "loops from the start, every turn"),
        (Fate::Loops { start: 3, period: 6 }, "loops after turn 3, every 6 turns"),
        (Fate::Undecided { turns: 9 }, "undecided: no ending or loop was found in 9 turns"),
    ];
    for (fate, words) in fates {
        assert_eq!(fate.to_string(), words);
    }
}
