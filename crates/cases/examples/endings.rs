//! Counts how many games of each workload end within the turn limit.
//!
//! `cargo run --example endings`

use newgame_cases::Workload;
use newgame_core::{Rules, TURN_LIMIT};

const GAMES: usize = 1000;

fn main() {
    for workload in Workload::ALL {
        let games = workload.shape.games(1).take(GAMES);
        let answers = games.map(|setup| newgame_core::solve(&setup, Rules::NewGame2, TURN_LIMIT));
        let endings = answers.filter_map(|answer| answer.turn()).count();
        println!("{workload:<6} {endings:>4} of {GAMES} games end");
    }
}
