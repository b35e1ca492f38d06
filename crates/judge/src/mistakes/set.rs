//! Some mistakes made together, and the game as a program with them would play it.

use std::fmt;
use std::str::FromStr;

use newgame_core::Rules;
use newgame_core::trace::{Outcome, Trace, TraceError, Turns, Versus};

use crate::Mistake;
use crate::mistakes::play::Play;
use crate::mistakes::rulebook::{Output, Rulebook};

/// A mistake in one of its forms.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Form {
    pub(crate) mistake: &'static Mistake,
    index: usize,
}

impl Form {
    /// Every form of every mistake that differs from these rules, in the catalogue's order.
    pub(crate) fn all(rules: Rules) -> Vec<Self> {
        let forms = |mistake: &'static Mistake| {
            (0..mistake.forms.len()).map(move |index| Self { mistake, index })
        };
        let right = Rulebook::right(rules);
        Mistake::all().iter().flat_map(forms).filter(|form| form.apply(right) != right).collect()
    }

    pub(crate) fn apply(self, book: Rulebook) -> Rulebook {
        book.with(self.mistake.forms[self.index].1)
    }
}

impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.index {
            0 => f.write_str(self.mistake.id()),
            index => write!(f, "{}/{}", self.mistake.id(), index + 1),
        }
    }
}

/// One or more known mistakes, made together.
///
/// As text it is their ids joined by `+`, each with `/2` or `/3` if it is not in its first form:
/// `plays-turn-1001+riders-turn-too/2`.
#[derive(Clone, Debug)]
pub struct Mistakes(pub(crate) Vec<Form>);

/// The text names no known mistake.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{}` is not a known mistake; `newgame mistakes` lists them", .0.escape_debug())]
pub struct UnknownMistake(String);

impl Mistakes {
    /// The mistakes.
    pub fn iter(&self) -> impl Iterator<Item = &'static Mistake> {
        self.0.iter().map(|form| form.mistake)
    }

    /// Plays the game of `right` again with these mistakes. `turns` are those that it recorded.
    ///
    /// # Errors
    ///
    /// If the mistaken game has too many moves to record.
    pub fn versus(&self, right: Trace, turns: Turns) -> Result<Versus, TraceError> {
        let (setup, book, limit) = (&right.setup, self.rulebook(right.rules), right.outcome.limit);
        #[expect(deprecated, reason = "a tuning detail of the workspace")]
        let outcome = Outcome {
            limit: book.limit(limit),
            fate: Play::new(setup, book).fate(Outcome::patience(limit)),
            answer: book.answer_within(setup, limit),
        };
        let mistaken = Trace::record(setup, right.rules, outcome, turns, Play::new(setup, book))?;
        let quirk = match book.output {
            Output::Answer => None,
            Output::WithDebugging => Some("The program prints more than that."),
            Output::Constant => Some("The program prints something else, the same for every game."),
        };
        Ok(Versus::new(right, mistaken, self.to_string(), quirk))
    }

    pub(crate) fn rulebook(&self, rules: Rules) -> Rulebook {
        self.0.iter().fold(Rulebook::right(rules), |book, form| form.apply(book))
    }

    pub(crate) fn ids(&self) -> Vec<&'static str> {
        self.iter().map(Mistake::id).collect()
    }
}

impl fmt::Display for Mistakes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(Form::to_string).collect::<Vec<_>>().join("+"))
    }
}

impl FromStr for Mistakes {
    type Err = UnknownMistake;

    fn from_str(text: &str) -> Result<Self, UnknownMistake> {
        let form = |name: &str| {
            let (id, number) = name.split_once('/').unwrap_or((name, "1"));
            let (mistake, index) =
                (Mistake::from_id(id)?, number.parse::<usize>().ok()?.checked_sub(1)?);
            (index < mistake.forms.len()).then_some(Form { mistake, index })
        };
        let forms = text
            .split(['+', ','])
            .map(|name| form(name).ok_or_else(|| UnknownMistake(name.to_owned())));
        forms.collect::<Result<_, _>>().map(Self)
    }
}
