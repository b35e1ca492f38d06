//! The decisions that a program makes about the game, a small enum for each.
//!
//! Each enum's default is what the rules say, so a mistake is a change to a field or two.
#![expect(missing_docs, reason = "the comment on each enum covers its values and its field")]

use newgame_core::{Rules, TURN_LIMIT};

/// The last turn that the judge ever plays to, so a program with a higher limit is said to have none.
/// It is past the common bound of 10,000. A higher one would slow the search for every wrong limit.
pub const FURTHEST_TURN: u64 = 12_000;

macro_rules! decisions {
    ($($(#[$doc:meta])* $name:ident { $right:ident, $($wrong:ident),+ })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub enum $name {
            #[default]
            $right,
            $($wrong),+
        }
    )*};
}

decisions! {
    /// Whether two things in the input, such as up and down, are taken for each other.
    Pair { AsGiven, Swapped }
    /// Which pieces make their moves. Here the right one depends on the rule set.
    Movers { Any, BottomOnly, Nobody }
    /// What a piece does after it turns round.
    Bounce { Steps, Stays }
    /// What blocks a piece after it has turned round.
    SecondLook { BlueOrEdge, EdgeOnly }
    /// When a piece that has turned round keeps its new direction.
    Turning { Always, Never, IfStuck, IfMoving }
    /// What a piece's bounce does to the directions of its riders.
    Riders { Keep, Reverse, ReverseIfMoving, Copy }
    /// What a step does to the mover's direction.
    Heading { Kept, Reversed }
    /// What moves along with the mover.
    Block { Riders, Nothing, WholeStack }
    /// When the block is turned upside down.
    Reversal { OntoRed, Never, Always, UnlessBounced, OffRed }
    /// What red does to a block that cannot move.
    StuckOnRed { Kept, Reversed }
    /// What red does to the pieces already there.
    Residents { Kept, Reversed, ReversedWithBlock }
    /// Where the block goes in its new stack.
    Landing { OnTop, Underneath }
    /// Which heights end the game.
    Height { FourOrMore, ExactlyFour, FiveOrMore }
    /// When heights are tested.
    When { EveryMove, UnlessBounced, TurnEnd, Never }
    /// Which stacks are tested: where the block lands, the mover's even if it stays, or all.
    Where { Landing, MoversCell, WholeBoard }
    /// What the answer counts, and what the limit is on.
    Counting { Turns, Moves, MovesUpToLimit }
}

/// The last turn that is played, against the limit of the rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LastTurn {
    #[default]
    TheLimit,
    OneMore,
    OneLess,
    /// Stands for a program that never gives up.
    FarPast,
    /// This turn, whatever the limit is.
    Fixed(u64),
}

/// Every decision that a program makes about the game, right or wrong.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rulebook {
    pub row_column: Pair,
    pub up_down: Pair,
    pub left_right: Pair,
    pub red_blue: Pair,
    pub movers: Movers,
    pub bounce: Bounce,
    pub second_look: SecondLook,
    pub turning: Turning,
    pub riders: Riders,
    pub heading: Heading,
    pub block: Block,
    pub reversal: Reversal,
    pub stuck_on_red: StuckOnRed,
    pub residents: Residents,
    pub landing: Landing,
    pub height: Height,
    pub test_when: When,
    pub test_where: Where,
    pub counting: Counting,
    pub last_turn: LastTurn,
    /// Added to every answer but -1.
    pub miscount: i64,
}

/// A change to a rulebook.
pub type Edit = fn(&mut Rulebook);

impl Rulebook {
    /// The rulebook of a right program.
    pub fn right(rules: Rules) -> Self {
        match rules {
            Rules::NewGame2 => Self::default(),
            Rules::NewGame => Self { movers: Movers::BottomOnly, ..Self::default() },
        }
    }

    /// This rulebook after an edit.
    pub fn with(mut self, edit: Edit) -> Self {
        edit(&mut self);
        self
    }

    /// The last turn that this rulebook plays, where the rules play up to `limit`.
    pub(crate) fn limit(&self, limit: u64) -> u64 {
        match self.last_turn {
            LastTurn::TheLimit => limit,
            LastTurn::OneMore => limit.saturating_add(1),
            LastTurn::OneLess => limit.saturating_sub(1),
            LastTurn::FarPast => limit.saturating_add(FURTHEST_TURN - TURN_LIMIT),
            LastTurn::Fixed(turn) => turn,
        }
    }
}
