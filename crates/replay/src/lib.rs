//! The replay: one self-contained page that plays a trace in a browser, offline.
//!
//! The player is in `player/`, a component that the playground mounts too. It knows no rule
//! and no sentence: it draws the positions and shows the words that `data` gives it. It is
//! JavaScript with its types in comments, so that this crate builds without Node.

mod block;
mod data;
mod explanation;
mod html;
mod side;
mod words;

use newgame_core::trace::Trace;
use newgame_locale::Lang;
use newgame_mistakes::Versus;

pub use block::Block;
use data::Data;
pub use explanation::{Explanation, Judgement};

/// The most moves of one game that a page holds: twice a full game of ten pieces.
pub const MAX_MOVES: usize = 20_000;

/// The trace has this many moves, which is more than [`MAX_MOVES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the trace has {0} moves, and a page holds at most {MAX_MOVES}")]
pub struct TooLong(usize);

/// All that a page shows, in one language.
///
/// ```
/// use newgame_core::trace::{Trace, Turns};
/// use newgame_core::{Rules, TURN_LIMIT, stacks::DefaultStacks};
/// use newgame_io::Lang;
/// use newgame_replay::Replay;
///
/// let game = newgame_io::parse("4 4 0000 0000 0000 0000 1 1 1 1 2 1 1 3 1 3 3 3")?;
/// let trace = Trace::play::<DefaultStacks>(&game, Rules::NewGame2, TURN_LIMIT, Turns::ALL)?;
/// assert!(Replay::new(&trace, Lang::Korean)?.page(Some("예제 1")).is_ascii());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Replay(Data);

impl Replay {
    /// One game.
    ///
    /// # Errors
    ///
    /// If the trace is too long for a page.
    pub fn new(trace: &Trace, lang: Lang) -> Result<Self, TooLong> {
        check(trace)?;
        Ok(Self(Data::single(trace, lang)))
    }

    /// The right and the mistaken game side by side, opened where they part.
    ///
    /// # Errors
    ///
    /// If either trace is too long for a page.
    pub fn versus(versus: &Versus, lang: Lang) -> Result<Self, TooLong> {
        check(&versus.right).and(check(&versus.mistaken))?;
        Ok(Self(Data::versus(versus, lang)))
    }

    /// This replay with another explanation of its game.
    #[must_use]
    pub fn explained(mut self, explanation: Explanation) -> Self {
        self.0.explain(explanation);
        self
    }

    /// The data that the player takes, as JSON.
    pub fn to_json(&self) -> String {
        serde_json::to_string(&self.0).expect("the data has no map and no custom serializer")
    }

    /// The page. It is all ASCII, so that no shell garbles it on the way to a file. The title may
    /// be any text.
    pub fn page(&self, title: Option<&str>) -> String {
        html::page(&self.to_json(), title, self.0.lang)
    }
}

fn check(trace: &Trace) -> Result<(), TooLong> {
    Some(trace.steps.len())
        .filter(|&moves| moves > MAX_MOVES)
        .map_or(Ok(()), |moves| Err(TooLong(moves)))
}
