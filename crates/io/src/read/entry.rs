//! A game as it was read, with what the input said about it.

use newgame_core::{Answer, Rules, Setup};

use super::mark::Number;
use crate::diagnostic::Spot;
use crate::diagnostic::facts::{Hint, Label, Message};
use crate::{Diagnostic, Severity};

/// After this many notes and warnings on one game, one more says that the rest are not listed. That
/// keeps memory flat, however much text follows a game.
const MOST_NOTES: usize = 100;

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
    notes: Vec<Diagnostic>,
    pub(super) breaches: Vec<Diagnostic>,
    pub(super) rules: Option<(Rules, Spot)>,
    pasted_answer: Option<(i64, Spot)>,
}

impl Remarks {
    /// Whether there is nothing to say.
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    /// Notes and warnings on how the game was read.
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

    /// Records the answer pasted after the game. Returns false if it has another already.
    pub(super) fn paste(&mut self, answer: &Number) -> bool {
        let pasted = &mut self.details().pasted_answer;
        pasted.get_or_insert_with(|| (answer.value, answer.spot())).0 == answer.value
    }

    /// What these remarks have gained since they were `earlier`. Only notes and an answer can be
    /// added.
    pub(super) fn without(self, earlier: &Self) -> Self {
        let had_an_answer = earlier.0.as_ref().is_some_and(|it| it.pasted_answer.is_some());
        let Some(mut all) = self.0 else { return Self::default() };
        let notes = all.notes.split_off(earlier.notes().len());
        let pasted_answer = all.pasted_answer.filter(|_| !had_an_answer);
        let has_news = !notes.is_empty() || pasted_answer.is_some();
        Self(has_news.then(|| Box::new(Details { notes, pasted_answer, ..Details::default() })))
    }

    /// Adds a note. The first one past [`MOST_NOTES`] says that no more are listed, and the rest
    /// are dropped.
    pub(super) fn note(&mut self, note: Diagnostic) {
        let notes = &mut self.details().notes;
        match notes.len() {
            ..MOST_NOTES => notes.push(note),
            MOST_NOTES => notes.push(note.advise(Hint::NoMoreListed)),
            _ => {}
        }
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
