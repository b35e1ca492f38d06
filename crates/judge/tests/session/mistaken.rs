//! The solution of `program`, with each mistake of the catalogue written as a learner makes it.

use std::collections::HashSet;
use std::sync::LazyLock;

use newgame_core::Rules;
use newgame_judge::{End, Mistake, Report, Run};

use crate::judge_runs_under;
use crate::program::{Bug, Game};

/// The mistakes that are made in a move, as the bugs that `program` plants.
const IN_A_MOVE: &[(&str, &[&str])] = &[
    ("height-exactly-four", &["exactly-four"]),
    ("needs-five", &["over-four"]),
    ("checks-at-turn-end", &["no-test"]),
    ("no-check-after-bounce", &["no-test blue", "no-test edge"]),
    ("no-reversal-after-bounce", &["no-reversal blue", "no-reversal edge"]),
    ("bounce-without-step", &["no-step blue", "no-step edge"]),
    ("reverses-whole-stack", &["all-reversed - red"]),
    ("flips-back-when-stuck", &["not-stored - blue", "not-stored - edge"]),
    ("riders-turn-too", &["riders-turn blue", "riders-turn edge"]),
    ("direction-not-stored", &["not-stored"]),
    (
        "reverses-when-stuck",
        &["reverses-in-place-on-red - blue", "reverses-in-place-on-red - edge"],
    ),
    ("ignores-red", &["no-reversal"]),
    ("always-reverses", &["extra-reversal - white"]),
    ("reverses-on-leaving-red", &["colour-of-the-old-cell"]),
    ("steps-onto-blue", &["onto-blue - blue"]),
    ("lands-underneath", &["underneath"]),
    ("moves-alone", &["riders-left"]),
    ("moves-whole-stack", &["whole-stack"]),
    ("no-height-test", &["no-test red"]),
    ("does-not-turn-round", &["down-stays-down edge"]),
    ("turns-round-after-step", &["turns-round - red"]),
    ("skips-move", &["skips red"]),
];

/// Bugs that are in no catalogue. Those with nothing to plant are written out in `play`.
pub(crate) const UNKNOWN: &[(&str, &[&str])] = &[
    ("misses-six", &["misses-six"]),
    ("frozen-on-blue", &["frozen-on-blue"]),
    ("tenth-piece-never-turns", &["tenth-not-stored"]),
    ("bottom-piece-turns-too", &["bottom-turns blue", "bottom-turns edge"]),
    ("edge-does-not-step", &["no-step edge"]),
    ("red-onto-a-stack-is-white", &["white-if-occupied"]),
    ("red-to-red-is-white", &["white-if-from-red"]),
    ("reversal-swaps-two", &["swaps-two-of-three - red"]),
    ("stale-riders-after-bounce", &["stale-riders blue red", "stale-riders edge red"]),
    ("checks-only-on-white", &["no-test - red"]),
    ("array-one-short", &[]),
    ("start-cell-turns-white", &[]),
    ("loop-test-forgets-order", &[]),
    ("last-piece-ends-next-turn", &[]),
];

/// Each mistake of the catalogue, with the report on a solution that has it.
pub(crate) static REPORTS: LazyLock<Vec<(&str, Report)>> = LazyLock::new(|| {
    Mistake::all().iter().map(|it| (it.id(), Solution::with_only(it.id()).report())).collect()
});

/// A solution with some mistakes, by their ids. Without any it is right for its rules.
pub(crate) struct Solution {
    pub(crate) rules: Rules,
    ids: Vec<&'static str>,
    runs: i64,
}

impl Solution {
    pub(crate) fn new(rules: Rules) -> Self {
        Self { rules, ids: Vec::new(), runs: 0 }
    }

    pub(crate) fn and(mut self, id: &'static str) -> Self {
        self.ids.push(id);
        self
    }

    /// It has this one mistake, and is meant for rules under which that is one.
    pub(crate) fn with_only(id: &'static str) -> Self {
        Self::new(if id == "any-piece-moves" { Rules::NewGame } else { Rules::NewGame2 }).and(id)
    }

    pub(crate) fn report(mut self) -> Report {
        judge_runs_under(self.rules, |input| self.run(input))
    }

    fn has(&self, id: &str) -> bool {
        self.ids.contains(&id)
    }

    pub(crate) fn run(&mut self, input: &str) -> Run {
        self.runs += 1;
        // The judge also tries a game after a count of games. A program can read only one form.
        let after_a_count = input.strip_prefix("1\n");
        if after_a_count.is_some() != self.has("reads-test-count") {
            return Run::new("");
        }
        let answer = self.play(after_a_count.unwrap_or(input));
        let printed = |id: &&str| match *id {
            "debug-output" => Some(format!("start\n{answer}")),
            "ignores-input" => Some("7".to_owned()),
            "no-minus-one" => Some(answer.max(0).to_string()),
            "number-format" => Some(format!("{answer}.0")),
            "invisible-character" => Some(format!("{answer}\u{A0}")),
            "prints-nothing" | "writes-to-file" => Some(String::new()),
            "varies-between-runs" => Some((answer + self.runs % 3).to_string()),
            _ => None,
        };
        let mut run = Run::new(self.ids.iter().find_map(printed).unwrap_or(answer.to_string()));
        run.wrote_a_file = self.has("writes-to-file");
        if self.has("nonzero-exit") && answer == -1 {
            run.end = End::Status(1);
        }
        run
    }

    fn play(&self, input: &str) -> i64 {
        let planted = IN_A_MOVE.iter().chain(UNKNOWN).filter(|(id, _)| self.has(id));
        let bugs: Vec<_> = planted.flat_map(|(_, bugs)| *bugs).copied().map(Bug::new).collect();
        let (mut game, mut seen) = (self.read(input), HashSet::new());
        let (tests_turns, forgets_order) =
            (self.has("checks-at-turn-end"), self.has("loop-test-forgets-order"));
        for turn in 1..=self.limit() {
            if forgets_order && !seen.insert((game.cells.clone(), game.directions.clone())) {
                break;
            }
            if let Some(ending) = game.play_turn(&bugs) {
                return self.count(turn, ending.piece as i64, game.cells.len() as i64);
            }
            if tests_turns && game.cells.iter().any(|&cell| game.stacks[cell].len() >= 4) {
                return turn;
            }
        }
        -1
    }

    fn read(&self, input: &str) -> Game {
        let mut game = Game::read(input);
        game.riders_wait =
            self.has("bottom-only") || self.rules.riders_wait() && !self.has("any-piece-moves");
        for direction in &mut game.directions {
            let swap = if *direction < 2 { "swaps-left-right" } else { "swaps-up-down" };
            *direction ^= usize::from(self.has(swap));
        }
        if self.has("swaps-row-column") {
            let mirrored = |cell: usize| cell % 14 * 14 + cell / 14;
            game.stacks = std::array::from_fn(|cell| game.stacks[mirrored(cell)].clone());
            game.cells.iter_mut().for_each(|cell| *cell = mirrored(*cell));
        }
        for (cell, ground) in game.grounds.iter_mut().enumerate() {
            *ground = match *ground {
                _ if self.has("array-one-short") && (cell / 14 == 12 || cell % 14 == 12) => 3,
                2 if self.has("start-cell-turns-white") && game.cells.contains(&cell) => 0,
                colour @ (1 | 2) if self.has("swaps-red-blue") => 3 - colour,
                as_given => as_given,
            };
        }
        game
    }

    fn limit(&self) -> i64 {
        let limit = |id: &&str| match *id {
            "plays-turn-1001" => Some(1001),
            "misses-turn-1000" => Some(999),
            "wrong-turn-limit" => Some(600),
            "no-turn-limit" => Some(20_000),
            _ => None,
        };
        self.ids.iter().find_map(limit).unwrap_or(1000)
    }

    /// The answer for a game of so many pieces, which the piece with this index ends in this turn.
    fn count(&self, turn: i64, piece: i64, pieces: i64) -> i64 {
        let moves = (turn - 1) * pieces + piece + 1;
        let miscount = |id: &&str| match *id {
            "counts-moves" => Some(moves),
            "counts-from-zero" => Some(turn - 1),
            "counts-one-too-many" => Some(turn + 1),
            "last-piece-ends-next-turn" => Some(moves / pieces + 1),
            _ => None,
        };
        self.ids.iter().find_map(miscount).unwrap_or(turn)
    }
}
