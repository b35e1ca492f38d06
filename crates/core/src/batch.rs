//! The batch path: many games at once, one in each byte lane of a SIMD vector.
//!
//! `lanes` states the rules for a vector of games, `watch` proves that some never end, and `schedule`
//! keeps the lanes full.

mod lanes;
mod level;
mod schedule;
mod watch;

pub use level::SimdLevel;

use crate::{Answer, Rules, Setup};

/// Answers many games at once. The answers are those of [`crate::solve`].
///
/// ```
/// # use newgame_core::*;
/// # let board = Board::from_fn(4, |_| Colour::White)?;
/// # let start = Start { cell: Cell::new(1, 3).unwrap(), direction: Direction::Right };
/// # let lonely = Setup::new(board, &[start])?;
/// let games = vec![lonely; 100];
/// let mut answers = vec![Answer::default(); games.len()];
/// Batch::new(Rules::NewGame2, TURN_LIMIT).solve(&games, &mut answers);
/// assert!(answers.iter().all(|answer| answer.number() == -1));
/// # Ok::<(), SetupError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Batch {
    rules: Rules,
    limit: u64,
    level: SimdLevel,
}

impl Batch {
    /// A good number of games for one call: enough that lanes seldom idle while the last games
    /// finish, and few enough to share out among cores.
    pub const CHUNK: usize = 4096;

    /// A solver for these rules and this turn limit, at the best SIMD level that it can find.
    pub fn new(rules: Rules, limit: u64) -> Self {
        Self { rules, limit, level: SimdLevel::best() }
    }

    /// The same solver at another SIMD level.
    #[must_use]
    pub fn with_level(self, level: SimdLevel) -> Self {
        Self { level, ..self }
    }

    /// Writes each game's answer to the same place in `answers`, on this thread.
    ///
    /// # Panics
    ///
    /// If the two slices differ in length.
    pub fn solve(&self, games: &[Setup], answers: &mut [Answer]) {
        assert_eq!(games.len(), answers.len(), "each game needs a place for its answer");
        if self.level.0.is_fallback() {
            // Lanes made of plain loops are several times slower than single games.
            let solved = games.iter().map(|setup| crate::solve(setup, self.rules, self.limit));
            return answers.iter_mut().zip(solved).for_each(|(place, answer)| *place = answer);
        }
        fearless_simd::dispatch!(self.level.0, simd => {
            schedule::solve(simd, self.rules, self.limit, games, answers);
        });
    }

    /// Like [`Batch::solve`], on all the threads of the current rayon pool.
    ///
    /// # Panics
    ///
    /// If the two slices differ in length.
    #[cfg(feature = "parallel")]
    pub fn solve_parallel(&self, games: &[Setup], answers: &mut [Answer]) {
        use rayon::prelude::*;

        if games.len() <= Self::CHUNK || games.len() != answers.len() {
            return self.solve(games, answers);
        }
        let chunks = games.par_chunks(Self::CHUNK).zip(answers.par_chunks_mut(Self::CHUNK));
        chunks.for_each(|(games, answers)| self.solve(games, answers));
    }
}
