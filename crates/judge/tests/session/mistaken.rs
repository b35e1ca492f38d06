//! The solution of `program`, with each mistake of the catalogue written as a learner makes it.
//!
//! It shares no code with the judge's own play, so it keeps the catalogue honest.

use std::collections::HashSet;
use std::sync::LazyLock;

use newgame_core::Rules;
use newgame_judge::{End, Report, Run};
use newgame_mistakes::MistakeId;

use crate::judge_runs_under;
use crate::program::{Bug, Game};

/// Each mistake of the catalogue, with the report on a solution that has it.
pub(crate) static REPORTS: LazyLock<Vec<(MistakeId, Report)>> = LazyLock::new(|| {
    MistakeId::ALL.iter().map(|&id| (id, Solution::with_only(id).report())).collect()
});

type Edit = fn(&mut Solution);

/// Bugs that are in no catalogue.
pub(crate) const UNKNOWN: &[(&str, Edit)] = &[
    ("misses-six", |it| it.plant(&["misses-six"])),
    ("frozen-on-blue", |it| it.plant(&["frozen-on-blue"])),
    ("tenth-piece-never-turns", |it| it.plant(&["tenth-not-stored"])),
    ("bottom-piece-turns-too", |it| it.plant(&["bottom-turns blue", "bottom-turns edge"])),
    ("edge-does-not-step", |it| it.plant(&["no-step edge"])),
    ("red-onto-a-stack-is-white", |it| it.plant(&["white-if-occupied"])),
    ("red-to-red-is-white", |it| it.plant(&["white-if-from-red"])),
    ("reversal-swaps-two", |it| it.plant(&["swaps-two-of-three - red"])),
    ("stale-riders", |it| it.plant(&["stale-riders blue red", "stale-riders edge red"])),
    ("checks-only-on-white", |it| it.plant(&["no-test - red"])),
    ("array-one-short", |it| it.misread = drop_line_12),
    ("start-cell-turns-white", |it| it.misread = whiten_blue_starts),
    ("loop-test-forgets-order", |it| it.loop_test_forgets_order = true),
    ("last-piece-ends-next-turn", |it| it.count = |_, moves, pieces| moves / pieces + 1),
];

/// A solution that is right for its rules, until it is given a mistake.
pub(crate) struct Solution {
    pub(crate) rules: Rules,
    reads_a_count: bool,
    misread: fn(&mut Game),
    riders_wait: bool,
    bugs: Vec<Bug>,
    tests_after_a_turn: bool,
    loop_test_forgets_order: bool,
    limit: i64,
    /// The answer, from the turn of the ending, the moves up to it and the number of pieces.
    count: fn(i64, i64, i64) -> i64,
    /// The output, from the answer and the number of runs so far.
    print: fn(i64, i64) -> String,
    writes_a_file: bool,
    exits_with_1_for_no_end: bool,
    runs: i64,
}

impl Solution {
    pub(crate) fn new(rules: Rules) -> Self {
        Self {
            rules,
            reads_a_count: false,
            misread: |_| {},
            riders_wait: rules.riders_wait(),
            bugs: Vec::new(),
            tests_after_a_turn: false,
            loop_test_forgets_order: false,
            limit: 1000,
            count: |turn, _, _| turn,
            print: |answer, _| answer.to_string(),
            writes_a_file: false,
            exits_with_1_for_no_end: false,
            runs: 0,
        }
    }

    /// It has this one mistake, and is meant for rules under which that is one.
    pub(crate) fn with_only(id: MistakeId) -> Self {
        let rules = if id == MistakeId::AnyPieceMoves { Rules::NewGame } else { Rules::NewGame2 };
        Self::new(rules).and(id)
    }

    pub(crate) fn and(mut self, id: MistakeId) -> Self {
        use MistakeId::*;
        match id {
            PlaysTurn1001 => self.limit = 1001,
            MissesTurn1000 => self.limit = 999,
            WrongTurnLimit => self.limit = 600,
            NoTurnLimit => self.limit = 20_000,
            CountsMoves => self.count = |_, moves, _| moves,
            CountsFromZero => self.count = |turn, _, _| turn - 1,
            CountsOneTooMany => self.count = |turn, _, _| turn + 1,

            SwapsLeftRight => self.misread = |game| swap_directions(game, 0),
            SwapsUpDown => self.misread = |game| swap_directions(game, 2),
            SwapsRowColumn => self.misread = swap_row_and_column,
            SwapsRedBlue => self.misread = swap_red_and_blue,

            BottomOnly => self.riders_wait = true,
            AnyPieceMoves => self.riders_wait = false,
            ChecksAtTurnEnd => {
                self.plant(&["no-test"]);
                self.tests_after_a_turn = true;
            }
            HeightExactlyFour => self.plant(&["exactly-four"]),
            NeedsFive => self.plant(&["over-four"]),
            NoCheckAfterBounce => self.plant(&["no-test blue", "no-test edge"]),
            NoReversalAfterBounce => self.plant(&["no-reversal blue", "no-reversal edge"]),
            BounceWithoutStep => self.plant(&["no-step blue", "no-step edge"]),
            ReversesWholeStack => self.plant(&["all-reversed - red"]),
            FlipsBackWhenStuck => self.plant(&["not-stored - blue", "not-stored - edge"]),
            RidersTurnToo => self.plant(&["riders-turn blue", "riders-turn edge"]),
            DirectionNotStored => self.plant(&["not-stored"]),
            ReversesWhenStuck => {
                self.plant(&["reverses-in-place-on-red - blue", "reverses-in-place-on-red - edge"]);
            }
            IgnoresRed => self.plant(&["no-reversal"]),
            AlwaysReverses => self.plant(&["extra-reversal - white"]),
            ReversesOnLeavingRed => self.plant(&["colour-of-the-old-cell"]),
            StepsOntoBlue => self.plant(&["onto-blue - blue"]),
            LandsUnderneath => self.plant(&["underneath"]),
            MovesAlone => self.plant(&["riders-left"]),
            MovesWholeStack => self.plant(&["whole-stack"]),
            NoHeightTest => self.plant(&["no-test red"]),
            DoesNotTurnRound => self.plant(&["down-stays-down edge"]),
            TurnsRoundAfterStep => self.plant(&["turns-round - red"]),
            SkipsMove => self.plant(&["skips red"]),

            DebugOutput => self.print = |answer, _| format!("start\n{answer}"),
            IgnoresInput => self.print = |_, _| "7".to_owned(),
            NoMinusOne => self.print = |answer, _| answer.max(0).to_string(),
            NumberFormat => self.print = |answer, _| format!("{answer}.0"),
            InvisibleCharacter => self.print = |answer, _| format!("{answer}\u{A0}"),
            PrintsNothing => self.print = |_, _| String::new(),
            WritesToFile => (self.print, self.writes_a_file) = (|_, _| String::new(), true),
            VariesBetweenRuns => self.print = |answer, runs| (answer + runs % 3).to_string(),
            NonzeroExit => self.exits_with_1_for_no_end = true,
            ReadsTestCount => self.reads_a_count = true,
        }
        self
    }

    fn plant(&mut self, bugs: &[&'static str]) {
        self.bugs.extend(bugs.iter().copied().map(Bug::new));
    }

    pub(crate) fn report(mut self) -> Report {
        judge_runs_under(self.rules, |input| self.run(input))
    }

    pub(crate) fn run(&mut self, input: &str) -> Run {
        self.runs += 1;
        // The judge also tries a game after a count of games. A program can read only one form.
        let after_a_count = input.strip_prefix("1\n");
        if after_a_count.is_some() != self.reads_a_count {
            return Run::new("");
        }
        let answer = self.play(after_a_count.unwrap_or(input));
        let mut run = Run::new((self.print)(answer, self.runs));
        run.wrote_a_file = self.writes_a_file;
        if self.exits_with_1_for_no_end && answer == -1 {
            run.end = End::Status(1);
        }
        run
    }

    fn play(&self, input: &str) -> i64 {
        let (mut game, mut seen) = (Game::read(input), HashSet::new());
        game.riders_wait = self.riders_wait;
        (self.misread)(&mut game);
        let pieces = game.cells.len() as i64;
        for turn in 1..=self.limit {
            if self.loop_test_forgets_order
                && !seen.insert((game.cells.clone(), game.directions.clone()))
            {
                break;
            }
            if let Some(ending) = game.play_turn(&self.bugs) {
                return (self.count)(turn, (turn - 1) * pieces + ending.piece as i64 + 1, pieces);
            }
            let is_high = |&cell: &usize| game.stacks[cell].len() >= 4;
            if self.tests_after_a_turn && game.cells.iter().any(is_high) {
                return turn;
            }
        }
        -1
    }
}

/// Swaps the direction with this index and the next.
fn swap_directions(game: &mut Game, first: usize) {
    game.directions.iter_mut().filter(|it| **it & 2 == first).for_each(|it| *it ^= 1);
}

fn swap_row_and_column(game: &mut Game) {
    let mirrored = |cell: usize| cell % 14 * 14 + cell / 14;
    game.stacks = std::array::from_fn(|cell| game.stacks[mirrored(cell)].clone());
    game.cells.iter_mut().for_each(|cell| *cell = mirrored(*cell));
}

fn swap_red_and_blue(game: &mut Game) {
    game.grounds = game.grounds.map(|ground| [0, 2, 1, 3][ground]);
}

fn drop_line_12(game: &mut Game) {
    for other in 0..14 {
        (game.grounds[12 * 14 + other], game.grounds[other * 14 + 12]) = (3, 3);
    }
}

fn whiten_blue_starts(game: &mut Game) {
    for &cell in &game.cells {
        if game.grounds[cell] == 2 {
            game.grounds[cell] = 0;
        }
    }
}
