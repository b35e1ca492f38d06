//! The known mistakes, each as its changes to the rulebook. `words` says what they are.

use newgame_core::{ENDING_HEIGHT, TURN_LIMIT};

use super::mistake::{Mistake, Scope};
use super::rulebook::*;

const _: () =
    assert!(ENDING_HEIGHT == 4 && TURN_LIMIT == 1000, "the ids and the advice spell these out");

/// A row is a kind, its id, its scope, and an edit for each of its forms.
macro_rules! catalogue {
    ($($kind:ident = $id:literal, $scope:ident, $forms:expr;)*) => {
        #[derive(Clone, Copy, Debug)]
        pub(super) enum Kind {
            $($kind,)*
        }

        pub(super) const CATALOGUE: &[Mistake] =
            &[$(Mistake { kind: Kind::$kind, id: $id, scope: Scope::$scope, forms: &$forms }),*];
    };
}

catalogue! {
    PlaysTurn1001 = "plays-turn-1001", Game, [|book| book.extra_turns += 1];
    MissesTurn1000 = "misses-turn-1000", Game, [|book| book.extra_turns -= 1];
    DebugOutput = "debug-output", Run, [|book| book.output = Output::WithDebugging];
    HeightExactlyFour = "height-exactly-four", Move, [
        |book| book.height = Height::ExactlyFour,
        |book| (book.height, book.test_where) = (Height::ExactlyFour, Where::MoversCell),
        |book| (book.height, book.test_where) = (Height::ExactlyFour, Where::WholeBoard),
    ];
    ChecksAtTurnEnd = "checks-at-turn-end", Game, [
        |book| (book.test_when, book.test_where) = (When::TurnEnd, Where::WholeBoard),
    ];
    NoCheckAfterBounce = "no-check-after-bounce", Move, [
        |book| book.test_when = When::UnlessBounced,
        |book| (book.test_when, book.test_where) = (When::UnlessBounced, Where::WholeBoard),
    ];
    NoReversalAfterBounce = "no-reversal-after-bounce", Move, [
        |book| book.reversal = Reversal::UnlessBounced,
    ];
    BounceWithoutStep = "bounce-without-step", Move, [|book| book.bounce = Bounce::Stays];
    ReversesWholeStack = "reverses-whole-stack", Move, [
        |book| book.residents = Residents::ReversedWithBlock,
        |book| book.residents = Residents::Reversed,
    ];
    FlipsBackWhenStuck = "flips-back-when-stuck", Move, [|book| book.turning = Turning::IfMoving];
    RidersTurnToo = "riders-turn-too", Move, [
        |book| book.riders = Riders::Reverse,
        |book| book.riders = Riders::ReverseIfMoving,
        |book| book.riders = Riders::Copy,
    ];
    DirectionNotStored = "direction-not-stored", Move, [
        |book| book.turning = Turning::Never,
        |book| book.turning = Turning::IfStuck,
    ];
    CountsMoves = "counts-moves", Game, [
        |book| book.counting = Counting::Moves,
        |book| book.counting = Counting::MovesUpToLimit,
    ];
    ReversesWhenStuck = "reverses-when-stuck", Move, [
        |book| book.stuck_on_red = StuckOnRed::Reversed,
    ];
    IgnoresRed = "ignores-red", Move, [|book| book.reversal = Reversal::Never];
    AlwaysReverses = "always-reverses", Move, [|book| book.reversal = Reversal::Always];
    ReversesOnLeavingRed = "reverses-on-leaving-red", Move, [
        |book| book.reversal = Reversal::OffRed,
    ];
    StepsOntoBlue = "steps-onto-blue", Move, [|book| book.second_look = SecondLook::EdgeOnly];
    LandsUnderneath = "lands-underneath", Move, [|book| book.landing = Landing::Underneath];
    MovesAlone = "moves-alone", Move, [|book| book.block = Block::Nothing];
    MovesWholeStack = "moves-whole-stack", Move, [|book| book.block = Block::WholeStack];
    BottomOnly = "bottom-only", Move, [|book| book.movers = Movers::BottomOnly];
    AnyPieceMoves = "any-piece-moves", Move, [|book| book.movers = Movers::Any];
    CountsFromZero = "counts-from-zero", Game, [|book| book.miscount -= 1];
    CountsOneTooMany = "counts-one-too-many", Game, [|book| book.miscount += 1];
    NeedsFive = "needs-five", Move, [|book| book.height = Height::FiveOrMore];
    SwapsUpDown = "swaps-up-down", Game, [|book| book.up_down = Reading::Swapped];
    SwapsLeftRight = "swaps-left-right", Game, [|book| book.left_right = Reading::Swapped];
    SwapsRowColumn = "swaps-row-column", Game, [|book| book.row_column = Reading::Swapped];
    SwapsRedBlue = "swaps-red-blue", Game, [|book| book.red_blue = Reading::Swapped];
    NoHeightTest = "no-height-test", Branch, [|book| book.test_when = When::Never];
    DoesNotTurnRound = "does-not-turn-round", Branch, [
        |book| (book.turning, book.bounce) = (Turning::Never, Bounce::Stays),
    ];
    TurnsRoundAfterStep = "turns-round-after-step", Branch, [
        |book| book.heading = Heading::Reversed,
    ];
    SkipsMove = "skips-move", Branch, [|book| book.movers = Movers::Nobody];
    IgnoresInput = "ignores-input", Run, [|book| book.output = Output::Constant];
    WrongTurnLimit = "wrong-turn-limit", Limit, [|book| book.play_up_to(100)];
    NoTurnLimit = "no-turn-limit", Limit, [|book| book.play_up_to(FURTHEST_TURN)];
    NoMinusOne = "no-minus-one", Run, [|book| book.output = Output::Other];
    NumberFormat = "number-format", Run, [|book| book.output = Output::Other];
    InvisibleCharacter = "invisible-character", Run, [|book| book.output = Output::Other];
    NonzeroExit = "nonzero-exit", Run, [|book| book.output = Output::Other];
    ReadsTestCount = "reads-test-count", Run, [|book| book.output = Output::Other];
    PrintsNothing = "prints-nothing", Run, [|book| book.output = Output::Other];
    WritesToFile = "writes-to-file", Run, [|book| book.output = Output::Other];
    VariesBetweenRuns = "varies-between-runs", Run, [|book| book.output = Output::Other];
}
