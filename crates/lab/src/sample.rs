//! The games that are timed, with the oracle's word on each.

use newgame_cases::{Oracle, Workload};
use newgame_core::{Rules, Setup, TURN_LIMIT};
use serde::{Deserialize, Serialize};

/// Games are added until they have this many moves: far too many for a branch predictor to learn.
pub(crate) const MOVES: u64 = 1_000_000;
/// Or until there are this many, which still fit in a core's own cache.
pub(crate) const MOST_GAMES: usize = 4096;

/// A game and what playing it must give.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Case {
    pub(crate) setup: Setup,
    pub(crate) rules: Rules,
    pub(crate) ending: Option<u64>,
    /// Up to the ending or the turn limit.
    pub(crate) moves: u64,
}

impl Case {
    fn new((setup, rules): (Setup, Rules)) -> Self {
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
    pub(crate) cases: Vec<Case>,
}

impl Sample {
    /// Takes as many of the games as are needed.
    pub(crate) fn new(name: &str, games: impl IntoIterator<Item = (Setup, Rules)>) -> Self {
        let (mut cases, mut moves) = (Vec::new(), 0);
        for case in games.into_iter().take(MOST_GAMES).map(Case::new) {
            moves += case.moves;
            cases.push(case);
            if moves >= MOVES {
                break;
            }
        }
        Self { name: name.to_owned(), cases }
    }

    /// The same games in every run.
    pub(crate) fn of(workload: &Workload) -> Self {
        Self::new(workload.name, workload.shape.games(1).map(|setup| (setup, Rules::NewGame2)))
    }

    /// Tells these games from others, in the same way in every release: FNV-1a over their text.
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
