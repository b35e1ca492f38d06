//! Random games and the search for an ending.

use std::ops::ControlFlow;

use newgame_cases::{Dice, Oracle, Shape, ShapeError, Workload, search};
use newgame_core::{Colour, Rules};

#[test]
fn games_are_legal_and_have_their_colour_mix() {
    for Workload { name, shape, .. } in Workload::ALL {
        let mut counts = [0.0; 3];
        for game in shape.games(1).take(500) {
            assert!(game.is_legal());
            game.board().cells().for_each(|cell| counts[game.board().colour(cell).index()] += 1.0);
        }
        for colour in Colour::ALL {
            let share = 100.0 * counts[colour.index()] / counts.iter().sum::<f64>();
            assert!(
                (share - f64::from(shape.share(colour))).abs() < 2.0,
                "{name}: {share}% {colour}"
            );
        }
    }
}

#[test]
fn impossible_shapes_are_refused() {
    assert_eq!(Shape::ANY.with_sizes(3..=5), Err(ShapeError::Sizes));
    assert_eq!(Shape::ANY.with_pieces(4..=11), Err(ShapeError::Pieces));
    assert_eq!(Shape::ANY.with_colours(200, 100), Err(ShapeError::Colours(200, 100)));
}

#[test]
fn the_search_hits_the_turn_within_the_shape() {
    let shape = Shape::ANY.with_sizes(7..=7).unwrap().with_pieces(8..=8).unwrap();
    for &rules in Rules::ALL {
        for turn in [1, 2, 37, 100] {
            let go_on = |_| ControlFlow::Continue(());
            let game = search::ends_on(turn, &shape, &rules, &mut Dice::new(turn), go_on).unwrap();
            assert_eq!((game.board().size(), game.starts().len(), game.is_legal()), (7, 8, true));
            assert_eq!(Oracle::new(&game, rules).answer(1000).turn(), Some(turn));
        }
    }
}

#[test]
fn a_hopeless_search_stops_when_told() {
    let all_blue = Shape::ANY.with_colours(0, 100).unwrap();
    let watch = |progress: search::Progress| match progress.tries {
        ..100 => ControlFlow::Continue(()),
        _ => ControlFlow::Break(()),
    };
    let progress =
        search::ends_on(5, &all_blue, &Rules::NewGame2, &mut Dice::new(1), watch).unwrap_err();
    assert!((100..1000).contains(&progress.tries) && progress.closest.is_none());
}

#[test]
fn a_workload_is_found_by_its_name() {
    for workload in Workload::ALL {
        assert_eq!(workload.to_string().parse().as_ref(), Ok(workload));
    }
    let error = "Open".parse::<Workload>().unwrap_err().to_string();
    assert_eq!(error, "expected a workload: mixed, dense, walled, open, tall");
}
