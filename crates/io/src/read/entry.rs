//! A game as it was read, with what the input said about it.

use newgame_core::{Answer, Rules, Setup};

use crate::diagnostic::Spot;
use crate::diagnostic::facts::{Hint, Label, Message};
use crate::{Diagnostic, Severity};

/// One game of an input.
#[derive(Clone, Debug)]
pub struct Entry {
    /// The game.
    pub setup: Setup,
    /// What the input said about it, and what the reader has to say.
    pub remarks: Remarks,
}

impl Entry {
    pub(super) fn plain(setup: Setup) -> Self {
        Self { setup, remarks: Remarks::default() }
    }
}

/// The notes, warnings, rules and answer that came with a game. For most games it is empty, and takes
/// the room of one pointer.
#[derive(Clone, Debug, Default)]
pub struct Remarks(Option<Box<Details>>);

#[derive(Clone, Debug, Default)]
pub(super) struct Details {
    pub(super) notes: Vec<Diagnostic>,
    pub(super) breaches: Vec<Diagnostic>,
    pub(super) rules: Option<(Rules, Spot)>,
    pub(super) pasted_answer: Option<(i64, Spot)>,
}

impl Remarks {
    /// Whether there is nothing to say.
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    /// Notes on how the game was read.
    pub fn notes(&self) -> &[Diagnostic] {
        self.0.as_ref().map_or(&[], |details| &details.notes)
    }

    /// A warning for each way in which the game is outside the contest's limits.
    pub fn breaches(&self) -> &[Diagnostic] {
        self.0.as_ref().map_or(&[], |details| &details.breaches)
    }

    /// The rules to play by: those stored with the game, else those `asked` for, else the default.
    ///
    /// # Errors
    ///
    /// If the stored rules are not the ones asked for.
    #[inline]
    pub fn rules(&self, asked: Option<Rules>) -> Result<Rules, Diagnostic> {
        match (self.0.as_ref().and_then(|details| details.rules.as_ref()), asked) {
            (Some((stored, spot)), Some(asked)) if *stored != asked => {
                Err(conflict(*stored, spot, asked))
            }
            (Some((stored, _)), _) => Ok(*stored),
            (None, _) => Ok(asked.unwrap_or_default()),
        }
    }

    /// A warning, if an answer was pasted after the game and is not this one.
    pub fn disagreement(&self, answer: Answer) -> Option<Diagnostic> {
        let (pasted, spot) = self.0.as_ref()?.pasted_answer.as_ref()?;
        (*pasted != answer.number()).then(|| {
            Diagnostic::error(Message::OtherAnswer { answer, pasted: *pasted })
                .at(spot.clone())
                .label(Label::ReadAsAnswer)
                .with_severity(Severity::Warning)
        })
    }

    pub(super) fn details(&mut self) -> &mut Details {
        self.0.get_or_insert_default()
    }
}

fn conflict(stored: Rules, spot: &Spot, asked: Rules) -> Diagnostic {
    Diagnostic::error(Message::OtherRules { stored, asked })
        .at(spot.clone())
        .advise(Hint::LeaveOutRules)
}
