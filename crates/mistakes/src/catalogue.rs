//! The catalogue: every mistake that the judge can name, as its changes to the rulebook.

use newgame_core::{ENDING_HEIGHT, TURN_LIMIT};

use super::rulebook::*;
use Scope::*;

const _: () =
    assert!(ENDING_HEIGHT == 4 && TURN_LIMIT == 1000, "the ids and the advice spell these out");

/// A mistake that programs make.
#[derive(Debug)]
pub struct Mistake {
    /// The same as `id`, for code to match on.
    pub(crate) key: MistakeId,
    id: &'static str,
    pub(crate) scope: Scope,
    /// Programs with the same mistake can differ in a detail. The commonest form comes first.
    pub(crate) forms: &'static [Edit],
}

/// Where a program makes a mistake, which decides how the judge looks for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    /// In reading the game, or in what is done once a turn.
    Game,
    /// In the turn limit, by an amount that the judge works out from the answers.
    Limit,
    /// In a move: in every move, or only in some situation.
    Move,
    /// In a move, but never in all of them: nobody leaves out every height test.
    Branch,
    /// Outside the play: in how the program takes its input, what it prints, or how it exits.
    Output(Misprint),
}

/// How a program's output differs from its answer alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Misprint {
    /// It prints more.
    Extra,
    /// It prints the same for every game.
    Constant,
    /// It prints or ends in some other wrong way.
    Other,
}

impl Mistake {
    /// Every known mistake, the commonest first.
    pub fn all() -> &'static [Self] {
        CATALOGUE
    }

    /// The mistake with this id.
    pub(crate) fn from_id(id: &str) -> Option<&'static Self> {
        CATALOGUE.iter().find(|mistake| mistake.id == id)
    }

    /// Whether it lies outside the play: in how a program takes its input, prints or exits.
    pub fn is_a_misprint(&self) -> bool {
        matches!(self.scope, Output(_))
    }

    /// Its name, which never changes.
    pub fn id(&self) -> &'static str {
        self.id
    }
}

impl MistakeId {
    /// Its row of the catalogue.
    pub fn mistake(self) -> &'static Mistake {
        &CATALOGUE[self as usize]
    }
}

/// Makes the ids and the catalogue from one table, so that neither can lack a mistake.
///
/// A row is the id in code, the id as users type it, the scope, and an edit for each form.
macro_rules! catalogue {
    ($($key:ident = $id:literal, $scope:expr, $forms:expr;)*) => {
        /// Names a mistake in code, where the compiler checks the name. The order is the
        /// catalogue's.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum MistakeId {
            $(#[doc = $id] $key,)*
        }

        impl MistakeId {
            /// Every id.
            pub const ALL: &[Self] = &[$(Self::$key),*];
        }

        pub(super) const CATALOGUE: &[Mistake] =
            &[$(Mistake { key: MistakeId::$key, id: $id, scope: $scope, forms: &$forms }),*];
    };
}

/// The one form of a mistake that changes no rule.
const RIGHT_PLAY: [Edit; 1] = [|_| {}];

catalogue! {
    PlaysTurn1001 = "plays-turn-1001", Game, [|book| book.last_turn = LastTurn::OneMore];
    MissesTurn1000 = "misses-turn-1000", Game, [|book| book.last_turn = LastTurn::OneLess];
    DebugOutput = "debug-output", Output(Misprint::Extra), RIGHT_PLAY;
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
    CountsFromZero = "counts-from-zero", Game, [|book| book.miscount = -1];
    CountsOneTooMany = "counts-one-too-many", Game, [|book| book.miscount = 1];
    NeedsFive = "needs-five", Move, [|book| book.height = Height::FiveOrMore];
    SwapsUpDown = "swaps-up-down", Game, [|book| book.up_down = Pair::Swapped];
    SwapsLeftRight = "swaps-left-right", Game, [|book| book.left_right = Pair::Swapped];
    SwapsRowColumn = "swaps-row-column", Game, [|book| book.row_column = Pair::Swapped];
    SwapsRedBlue = "swaps-red-blue", Game, [|book| book.red_blue = Pair::Swapped];
    NoHeightTest = "no-height-test", Branch, [|book| book.test_when = When::Never];
    DoesNotTurnRound = "does-not-turn-round", Branch, [
        |book| (book.turning, book.bounce) = (Turning::Never, Bounce::Stays),
    ];
    TurnsRoundAfterStep = "turns-round-after-step", Branch, [
        |book| book.heading = Heading::Reversed,
    ];
    SkipsMove = "skips-move", Branch, [|book| book.movers = Movers::Nobody];
    IgnoresInput = "ignores-input", Output(Misprint::Constant), RIGHT_PLAY;
    WrongTurnLimit = "wrong-turn-limit", Limit, [|book| book.last_turn = LastTurn::Fixed(100)];
    NoTurnLimit = "no-turn-limit", Limit, [|book| book.last_turn = LastTurn::FarPast];
    NoMinusOne = "no-minus-one", Output(Misprint::Other), RIGHT_PLAY;
    NumberFormat = "number-format", Output(Misprint::Other), RIGHT_PLAY;
    InvisibleCharacter = "invisible-character", Output(Misprint::Other), RIGHT_PLAY;
    NonzeroExit = "nonzero-exit", Output(Misprint::Other), RIGHT_PLAY;
    ReadsTestCount = "reads-test-count", Output(Misprint::Other), RIGHT_PLAY;
    PrintsNothing = "prints-nothing", Output(Misprint::Other), RIGHT_PLAY;
    WritesToFile = "writes-to-file", Output(Misprint::Other), RIGHT_PLAY;
    VariesBetweenRuns = "varies-between-runs", Output(Misprint::Other), RIGHT_PLAY;
}
