//! The games that are timed, each with the oracle's answer to check against.

use std::rc::Rc;

use newgame_cases::{Oracle, Workload};
use newgame_core::{Rules, Setup, TURN_LIMIT};
use serde::{Deserialize, Serialize};

/// Games are added until they have this many moves, which is far too many for a branch predictor to
/// learn. More would leave time for fewer passes.
pub(crate) const MOVES: u64 = 1_000_000;
/// A sample of short games stops at this many, so that it still fits in a core's own cache.
pub(crate) const MOST_GAMES: usize = 4096;

/// A game and what playing it must give.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Case {
    pub(crate) setup: Setup,
    pub(crate) rules: Rules,
    pub(crate) ending: Option<u64>,
    /// How many moves it has, up to its ending or the turn limit.
    pub(crate) moves: u64,
}

impl Case {
    pub(crate) fn new((setup, rules): (Setup, Rules)) -> Self {
        let (mut oracle, mut moves) = (Oracle::new(&setup, rules), 0);
        while oracle.ended_on().is_none() && moves < TURN_LIMIT * setup.starts().len() as u64 {
            oracle.step();
            moves += 1;
        }
        Self { setup, rules, ending: oracle.ended_on(), moves }
    }
}

/// The games of one workload.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Sample {
    pub(crate) name: String,
    pub(crate) cases: Rc<[Case]>,
}

impl Sample {
    /// Takes games until it has [`MOVES`] moves or [`MOST_GAMES`] games.
    pub(crate) fn new(name: &str, games: impl IntoIterator<Item = (Setup, Rules)>) -> Self {
        let (mut cases, mut moves) = (Vec::new(), 0);
        for case in games.into_iter().take(MOST_GAMES).map(Case::new) {
            moves += case.moves;
            cases.push(case);
            if moves >= MOVES {
                break;
            }
        }
        Self { name: name.to_owned(), cases: cases.into() }
    }

    /// The workload's games, which are the same in every run.
    pub(crate) fn of(workload: &Workload, rules: Rules) -> Self {
        Self::new(workload.name, workload.shape.games(1).map(|setup| (setup, rules)))
    }

    /// A hash that tells these games from others. Saved races store it, so it is FNV-1a and not the
    /// standard hasher, which may change between releases.
    pub(crate) fn fingerprint(&self) -> String {
        let text = |case: &Case| newgame_io::text::game(&case.setup) + case.rules.name();
        let bytes = self.cases.iter().flat_map(|case| text(case).into_bytes());
        let add = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
        format!("{:016x}", bytes.fold(0xCBF2_9CE4_8422_2325, add))
    }

    pub(crate) fn moves(&self) -> u64 {
        self.cases.iter().map(|case| case.moves).sum()
    }
}
