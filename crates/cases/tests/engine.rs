//! The scalar engine against the oracle, on every registered representation.

use newgame_cases::{Oracle, Shape, Workload, conformance, edge_games};
use newgame_core::stacks::{Representation, Visitor};
use newgame_core::{Answer, Fate, Game, Move, Rules, Stacks, TURN_LIMIT, trace::Outcome};

struct Conforms;

impl Visitor for Conforms {
    type Output = Result<(), conformance::Mismatch>;

    fn visit<S: Stacks>(self) -> Self::Output {
        conformance::check::<S>()
    }
}

#[test]
fn every_representation_conforms() {
    for representation in Representation::ALL {
        if let Err(mismatch) = representation.visit(Conforms) {
            panic!("{}: {mismatch}", representation.name());
        }
    }
}

#[test]
fn turn_1000_counts_and_turn_1001_does_not() {
    for &rules in Rules::ALL {
        let games = edge_games(rules);
        let last_three = &games[games.len() - 3..];
        for (setup, (turn, answer)) in last_three.iter().zip([(999, 999), (1000, 1000), (1001, -1)])
        {
            assert_eq!(Oracle::new(setup, rules).fate(2000), Fate::Ends { turn });
            assert_eq!(newgame_core::fate(setup, rules, 2000), Fate::Ends { turn });
            assert_eq!(newgame_core::solve(setup, rules, TURN_LIMIT).number(), answer);
        }
    }
}

#[test]
fn fates_are_exact_and_found_within_the_promised_patience() {
    let mut late_loops = 0;
    for &rules in Rules::ALL {
        for setup in Workload::MIXED.shape.games(2).take(400).chain(edge_games(rules)) {
            let expected = Oracle::new(&setup, rules).fate(1500);
            let needed = match expected {
                Fate::Ends { turn } => turn,
                Fate::Loops { start, period } => Outcome::patience(start + period),
                Fate::Undecided { turns } => turns,
            };
            assert_eq!(newgame_core::fate(&setup, rules, needed), expected, "{setup:?}");
            late_loops += u32::from(matches!(expected, Fate::Loops { start: 20.., .. }));
        }
    }
    assert!(late_loops > 20, "the games must include loops that start late");
}

#[test]
fn a_search_for_the_fate_says_when_it_gives_up() {
    let ends_on_1001 = edge_games(Rules::NewGame2).pop().unwrap();
    assert_eq!(
        newgame_core::fate(&ends_on_1001, Rules::NewGame2, 1000),
        Fate::Undecided { turns: 1000 }
    );
}

#[test]
fn a_loop_is_answered_without_playing_to_the_limit() {
    let lonely = &edge_games(Rules::NewGame2)[0];
    assert_eq!(newgame_core::solve(lonely, Rules::NewGame2, u64::MAX), Answer::NO_END);
}

#[test]
fn play_by_move_and_by_turn_can_be_mixed() {
    for &rules in Rules::ALL {
        for setup in Shape::ANY.games(3).take(100) {
            let mut stepped: Game = Game::new(&setup, rules);
            let mut mixed = stepped.clone();
            let by_move = std::iter::from_fn(|| stepped.step().map(|made| (made, stepped.state())));
            let expected: Vec<_> = by_move.take_while(|(made, _)| made.turn <= 20).collect();

            let mut seen = vec![(mixed.step().unwrap(), mixed.state())];
            let mut observer = |game: &Game, made: &Move| seen.push((*made, game.state()));
            mixed.play_turn(&mut observer);
            let ending = mixed.play(20, &mut observer);
            assert_eq!(seen, expected);
            assert_eq!(ending, Oracle::new(&setup, rules).answer(20).turn());
        }
    }
}

#[test]
fn the_iterator_gives_the_moves_of_play_and_can_be_resumed() {
    for setup in Shape::ANY.games(3).take(100) {
        let mut played: Game = Game::new(&setup, Rules::NewGame2);
        let mut iterated = played.clone();
        let mut expected = Vec::new();
        played.play(20, &mut |_: &Game, made: &Move| expected.push(*made));

        let mut moves: Vec<_> = iterated.moves(20).take(3).collect();
        moves.extend(iterated.moves(20));
        assert_eq!(moves, expected);
        assert_eq!((iterated.state(), iterated.ended_on()), (played.state(), played.ended_on()));
    }
}
