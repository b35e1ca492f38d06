//! Answers and fates: playing on until a game ends or is seen to loop.
//!
//! Loops are found in constant memory by Brent's method. One earlier state is kept as a landmark
//! and compared with the state after each turn. The landmark moves up to the present at doubling
//! intervals, so in time it lies inside the loop and stays for a whole lap.

use core::fmt;

use crate::stacks::DefaultStacks;
use crate::{Game, Piece, Rules, Setup, Stacks, State};

/// The puzzle's answer: the turn in which the game ends, if that is within the limit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Answer(Option<u64>);

impl Answer {
    /// The game does not end within the limit. It is written `-1`.
    pub const NO_END: Self = Self(None);

    /// The game ends in this turn.
    pub const fn on_turn(turn: u64) -> Self {
        Self(Some(turn))
    }

    /// The turn of the ending, if there is one.
    pub const fn turn(self) -> Option<u64> {
        self.0
    }

    /// The answer as the contest writes it: the turn, or -1.
    pub fn number(self) -> i64 {
        self.0.map_or(-1, |turn| i64::try_from(turn).unwrap_or(i64::MAX))
    }

    pub(crate) fn from_number(number: i64) -> Option<Self> {
        if number == -1 { Some(Self::NO_END) } else { number.try_into().ok().map(Self::on_turn) }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// What becomes of a game that no turn limit stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(all(feature = "serde", feature = "alloc"), derive(serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(tag = "fate", rename_all = "lowercase"))]
pub enum Fate {
    /// A stack grows high enough.
    Ends {
        /// The turn in which it does.
        turn: u64,
    },
    /// The state after `start` turns comes back `period` turns later.
    Loops {
        /// The fewest whole turns after which the state recurs.
        start: u64,
        /// The shortest lap.
        period: u64,
    },
    /// The search gave up.
    Undecided {
        /// How many turns it played.
        turns: u64,
    },
}

impl Fate {
    /// The answer under a turn limit, or `None` if the search gave up before the limit.
    ///
    /// ```
    /// use newgame_core::{Answer, Fate};
    ///
    /// assert_eq!(Fate::Ends { turn: 1001 }.checked_answer(1000), Some(Answer::NO_END));
    /// assert_eq!(Fate::Undecided { turns: 1000 }.checked_answer(1000), Some(Answer::NO_END));
    /// assert_eq!(Fate::Undecided { turns: 999 }.checked_answer(1000), None);
    /// ```
    pub const fn checked_answer(self, limit: u64) -> Option<Answer> {
        match self {
            Self::Ends { turn } if turn <= limit => Some(Answer::on_turn(turn)),
            Self::Undecided { turns } if turns < limit => None,
            _ => Some(Answer::NO_END),
        }
    }
}

/// A few words, such as "ends in turn 1425".
impl fmt::Display for Fate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Ends { turn } => write!(f, "ends in turn {turn}"),
            Self::Loops { start, period } => {
                match start {
                    0 => f.write_str("loops from the start")?,
                    _ => write!(f, "loops after turn {start}")?,
                }
                match period {
                    1 => f.write_str(", every turn"),
                    _ => write!(f, ", every {period} turns"),
                }
            }
            Self::Undecided { turns } => {
                let noun = if turns == 1 { "turn" } else { "turns" };
                write!(f, "undecided: no ending or loop was found in {turns} {noun}")
            }
        }
    }
}

/// Answers one game on the default representation: see [`Game::solve`].
pub fn solve(setup: &Setup, rules: Rules, limit: u64) -> Answer {
    Game::<DefaultStacks>::solve(setup, rules, limit)
}

/// Finds one game's fate on the default representation: see [`Game::fate`].
pub fn fate(setup: &Setup, rules: Rules, patience: u64) -> Fate {
    Game::<DefaultStacks>::fate(setup, rules, patience)
}

enum Found {
    Ending(u64),
    Period(u64),
    Nothing,
}

struct Landmark {
    turn: u64,
    directions: u128,
    state: State,
}

impl Landmark {
    /// Few loops are shorter than this, so the landmark does not move sooner.
    const FIRST_STAY: u64 = 8;

    fn of<S: Stacks>(game: &Game<S>) -> Self {
        Self { turn: game.whole_turns(), directions: game.directions(), state: game.state() }
    }

    #[inline]
    fn matches<S: Stacks>(&self, game: &Game<S>) -> bool {
        let same = |(piece, position): (Piece, _)| game.position(piece) == position;
        self.directions == game.directions() && self.state.pieces().all(same)
    }
}

impl<S: Stacks> Game<S> {
    /// The answer if only the first `limit` turns count. It stops early when it sees a loop.
    pub fn solve(setup: &Setup, rules: Rules, limit: u64) -> Answer {
        match Self::new(setup, rules).watch(limit) {
            Found::Ending(turn) => Answer::on_turn(turn),
            Found::Period(_) | Found::Nothing => Answer::NO_END,
        }
    }

    /// Whether the game ends or loops, giving up after `patience` turns.
    ///
    /// An ending is found if it comes within that many turns. Seeing a loop can take three times
    /// its start plus its period, and eight turns more.
    pub fn fate(setup: &Setup, rules: Rules, patience: u64) -> Fate {
        match Self::new(setup, rules).watch(patience) {
            Found::Ending(turn) => Fate::Ends { turn },
            Found::Period(period) => {
                Fate::Loops { start: Self::loop_start(setup, rules, period), period }
            }
            Found::Nothing => Fate::Undecided { turns: patience },
        }
    }

    fn watch(&mut self, limit: u64) -> Found {
        let mut landmark = Landmark::of(self);
        while self.whole_turns() < limit {
            if let Some(turn) = self.play_turn(&mut ()) {
                return Found::Ending(turn);
            }
            let lap = self.whole_turns() - landmark.turn;
            if landmark.matches(self) {
                return Found::Period(lap);
            }
            if lap >= landmark.turn.max(Landmark::FIRST_STAY) {
                landmark = Landmark::of(self);
            }
        }
        Found::Nothing
    }

    /// Two copies, one lap apart, first agree where the loop starts.
    fn loop_start(setup: &Setup, rules: Rules, period: u64) -> u64 {
        let (mut behind, mut ahead) = (Self::new(setup, rules), Self::new(setup, rules));
        ahead.play(period, &mut ());
        while behind.directions() != ahead.directions() || behind.state() != ahead.state() {
            behind.play_turn(&mut ());
            ahead.play_turn(&mut ());
        }
        behind.whole_turns()
    }
}
