//! The core's serde shapes, held to the stored JSON that this crate reads and writes.

use std::fmt::Debug;

use newgame_cases::{Shape, edge_games};
use newgame_core::{Answer, Fate, Game, Piece, Rules, Setup};
use newgame_io::json;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

fn assert_round_trip<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    let text = serde_json::to_string(value).unwrap();
    assert_eq!(&serde_json::from_str::<T>(&text).unwrap(), value);
    let bytes = postcard::to_allocvec(value).unwrap();
    assert_eq!(&postcard::from_bytes::<T>(&bytes).unwrap(), value);
}

fn two_by_two() -> Value {
    json!({"board": [[0, 1], [0, 2]], "pieces": [{"row": 1, "column": 1, "direction": "right"}]})
}

#[test]
fn a_setup_is_a_stored_game_both_ways() {
    for setup in Shape::ANY.games(1).take(50).chain(edge_games(Rules::NewGame2)) {
        assert_round_trip(&setup);
        let text = serde_json::to_string(&setup).unwrap();
        assert_eq!(newgame_io::parse(text).unwrap(), setup);
        let mut stored = Vec::new();
        json::game(&mut stored, &setup, Rules::NewGame).unwrap();
        assert_eq!(serde_json::from_slice::<Setup>(&stored).unwrap(), setup);
    }
}

#[test]
fn states_moves_and_answers_round_trip() {
    for &rules in Rules::ALL {
        for setup in Shape::ANY.games(1).take(20) {
            let mut game: Game = Game::new(&setup, rules);
            game.moves(10).for_each(|made| assert_round_trip(&made));
            assert_round_trip(&game.state());
            assert_round_trip(&newgame_core::solve(&setup, rules, 100));
        }
    }
}

#[test]
fn the_shapes_are_fixed() {
    let setup: Setup = serde_json::from_value(two_by_two()).unwrap();
    let mut game: Game = Game::new(&setup, Rules::NewGame2);
    assert_eq!(json!(setup), two_by_two());
    assert_eq!(
        json!(game.step()),
        json!({"turn": 1, "piece": 1, "from": [1, 1], "direction": "right", "bounced": false,
               "action": {"stepped": {"to": [1, 2], "order": "reversed", "height": 1}}})
    );
    assert_eq!(
        json!(game.state()),
        json!([{"row": 1, "column": 2, "direction": "right", "level": 0}])
    );
    assert_eq!(json!([Answer::NO_END, Answer::on_turn(7)]), json!([-1, 7]));

    let (fate, stored) =
        (Fate::Loops { start: 0, period: 4 }, json!({"fate": "loops", "start": 0, "period": 4}));
    assert_eq!(json!(fate), stored);
    assert_eq!(serde_json::from_value::<Fate>(stored).unwrap(), fate);
}

#[test]
fn what_cannot_be_played_is_refused_with_the_cause() {
    let at = |row: i32, column: i32| json!({"row": row, "column": column, "direction": "up"});
    let damages = [
        ("board", json!([]), "a board has 1 to 12 rows"),
        ("board", json!([[0, 0], [0]]), "row 2 of the board needs 2 colours"),
        ("board", json!([[3]]), "expected a colour"),
        ("board", json!(vec![vec![0; 13]; 13]), "at most 12 items"),
        ("pieces", json!([]), "a game has 1 to 10 pieces"),
        ("pieces", json!(vec![at(1, 1); 11]), "at most 10 items"),
        ("pieces", json!(vec![at(1, 1); 4]), "piece 4 is the fourth on its cell"),
        ("pieces", json!([at(1, 3)]), "piece 1 is off the board"),
        ("pieces", json!([at(0, 1)]), "(0,1) is no cell"),
        ("pieces", json!([at(1, 17)]), "(1,17) is no cell"),
        ("version", json!(2), "expected version 1"),
    ];
    for (field, value, cause) in damages {
        let mut game = two_by_two();
        game[field] = value;
        let error = serde_json::from_value::<Setup>(game).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    assert!(["0", "11"].iter().all(|number| serde_json::from_str::<Piece>(number).is_err()));
    assert!(serde_json::from_str::<Answer>("-2").is_err());
}
