//! The list of contenders, and the ways to run it.

#[cfg(feature = "criterion")]
mod criterion;

use std::process::ExitCode;

use clap::Parser;
use newgame_core::stacks::Visitor;
use newgame_core::{Answer, Setup, Stacks};

use crate::contender::{Contender, Kind, KindOf};
use crate::harness::chart::CEILING;
use crate::options::Options;
use crate::{callgrind, program};

/// The built-in stack representations, and any that you enter.
#[derive(Clone, Debug)]
#[must_use = "a race does nothing until it is run"]
pub struct Race {
    contenders: Vec<Contender>,
}

impl Race {
    /// A race among the built-in representations.
    pub fn new() -> Self {
        Self { contenders: Contender::built_in() }
    }

    /// Enters `S`, under a name of letters, digits, `-` and `_` that no other contender has.
    pub fn with<S: Stacks>(mut self, name: &str) -> Self {
        self.contenders.push(Contender::new(name, KindOf.visit::<S>()));
        self
    }

    /// Enters a whole engine: a function that answers a game of New Game 2, with the contest's
    /// limit of 1000 turns. Its name is as for [`Race::with`].
    ///
    /// It is checked on games that the contest allows, and ranked on whole games beside each
    /// representation and the batch path.
    ///
    /// ```no_run
    /// use newgame_core::{Answer, Rules, Setup, TURN_LIMIT};
    ///
    /// fn my_engine(setup: &Setup) -> Answer {
    ///     newgame_core::solve(setup, Rules::NewGame2, TURN_LIMIT)
    /// }
    ///
    /// fn main() -> std::process::ExitCode {
    ///     newgame_lab::Race::new().with_engine("my-engine", my_engine).main()
    /// }
    /// ```
    pub fn with_engine(mut self, name: &str, engine: fn(&Setup) -> Answer) -> Self {
        self.contenders.push(Contender::new(name, Kind::Engine(engine)));
        self
    }

    /// Runs the race that the program's arguments ask for, and prints the result.
    ///
    /// The status is 1 if a contender does not conform, and 2 for bad usage or input.
    pub fn main(self) -> ExitCode {
        let field = self.field();
        let result = callgrind::play_if_asked(&field)
            .unwrap_or_else(|| program::run(field, &Options::parse()));
        result.map_or_else(|error| error.report(), |()| ExitCode::SUCCESS)
    }

    /// The contenders, with the ceiling and, if any is a whole engine, the lanes. Those two give
    /// way to a contender of the same name.
    fn field(&self) -> Vec<Contender> {
        let has_an_engine = self.contenders.iter().any(Contender::is_an_engine);
        let lanes = has_an_engine.then(|| Contender::new("lanes", Kind::Lanes));
        let ours = [Contender::new(CEILING, Kind::Ceiling)].into_iter().chain(lanes);
        let is_free = |our: &Contender| self.contenders.iter().all(|it| it.name != our.name);
        self.contenders.iter().cloned().chain(ours.filter(is_free)).collect()
    }
}

impl Default for Race {
    fn default() -> Self {
        Self::new()
    }
}
