//! For one way of failing: its simplest game, and its mistake or its place.

use super::naming::{self, Diagnosis, limit};
use super::placing;
use super::shrink::{Budget, shrink};
use super::symptom::{OutputStyle, Symptom, has_answered};
use super::trials::{Trial, Trials};
use crate::Verdict;
use crate::mistakes::{Form, Mistake, Mistakes, Situation};
use crate::output::traceback::Traceback;
use crate::report::{Counterexample, Note, Place};

pub(super) struct Inquiry<'a> {
    pub(super) trials: &'a mut Trials,
    pub(super) style: OutputStyle,
    budget: Budget,
    /// Placing takes hundreds of runs, so it is done for one way of failing only.
    has_placed: bool,
}

impl<'a> Inquiry<'a> {
    pub(super) fn new(trials: &'a mut Trials, style: OutputStyle) -> Self {
        Self { trials, style, budget: Budget::default(), has_placed: false }
    }

    /// That of the first failure comes first, unless wrong logic has the same verdict: it matters more.
    pub(super) fn ways(&self, first: &Trial) -> Vec<Symptom> {
        let is_logic = |trial: &&Trial| {
            trial.verdict == first.verdict && self.style.way(trial) == Some(Symptom::WrongAnswer)
        };
        let leading = self.trials.all().iter().find(is_logic).unwrap_or(first);
        let mut ways = Vec::new();
        for way in
            [leading].into_iter().chain(self.trials.all()).filter_map(|trial| self.style.way(trial))
        {
            if !ways.contains(&way) {
                ways.push(way);
            }
        }
        ways
    }

    pub(super) async fn simplest(&mut self, way: Symptom, verdict: Option<Verdict>) -> Trial {
        let style = &self.style;
        let fails = |trial: &Trial| {
            style.way(trial) == Some(way) && verdict.is_none_or(|it| it == trial.verdict)
        };
        let smallest =
            self.trials.all().iter().filter(|trial| fails(trial)).min_by_key(|trial| trial.size());
        let smallest = smallest.expect("a way of failing comes from a trial").clone();
        shrink(self.trials, &mut self.budget, smallest, fails).await
    }

    pub(super) async fn counterexample(&mut self, way: Symptom, failure: Trial) -> Counterexample {
        let mut counterexample = Counterexample::new(&failure);
        let diagnosis = match way {
            Symptom::Misprint(id) => Diagnosis::Named(vec![Mistakes::only(id)]),
            Symptom::WrongAnswer => naming::diagnose(self.trials, &self.style).await,
            // A program that never gets as far as an answer does not crash over a kind of move.
            Symptom::NoAnswer(Verdict::RuntimeError)
                if self.trials.all().iter().any(has_answered) =>
            {
                Diagnosis::NothingFits
            }
            Symptom::NoAnswer(_) => return counterexample,
        };
        match diagnosis {
            Diagnosis::Named(suspects) => return self.named(&failure, suspects),
            Diagnosis::NothingFits | Diagnosis::OutOfTime if !self.has_placed => {
                self.has_placed = true;
                if let Some(placed) = self.placed(way, &failure).await {
                    return placed;
                }
            }
            _ => {}
        }
        if way == Symptom::WrongAnswer {
            counterexample.note = Some(why_unnamed(&diagnosis, self.trials.is_out_of_time()));
        }
        counterexample
    }

    fn named(&self, failure: &Trial, suspects: Vec<Mistakes>) -> Counterexample {
        let mut counterexample = Counterexample::new(failure);
        let best = &suspects[0];
        if let Some(fault) = best.confined() {
            // Games that the other mistakes spoil say nothing of this one.
            let others = best.unconfined();
            let is_clear =
                |trial: &&Trial| others.answer(&trial.setup, trial.rules) == trial.expected;
            let results = self
                .trials
                .all()
                .iter()
                .filter(is_clear)
                .filter_map(|it| Some((it, self.fails(it, Symptom::WrongAnswer)?)));
            let results: Vec<_> = results.collect();
            let failing =
                results.iter().filter(|(trial, fails)| *fails && trial.verdict == failure.verdict);
            let shown = failing
                .map(|(trial, _)| *trial)
                .min_by_key(|trial| (trial.setup != failure.setup, trial.size()));
            counterexample = Counterexample::new(shown.unwrap_or(failure));
            counterexample.place = Some(Place::new(fault.situation, Some(fault.mistake), &results));
        }
        if best.0.iter().any(|form| form.turns.is_some()) {
            counterexample.note = self.last_turn(best);
        }
        counterexample.suspects = suspects;
        counterexample
    }

    fn last_turn(&self, mistakes: &Mistakes) -> Option<Note> {
        let other = mistakes.0.iter().copied().find(|form| form.turns.is_none());
        let limits =
            limit::fitting(other, &naming::evidence(self.trials, &self.style), self.trials.rules)?;
        let (lowest, highest) = limits.into_inner();
        Some(Note::LastTurn { lowest, highest })
    }

    fn fails(&self, trial: &Trial, way: Symptom) -> Option<bool> {
        fails(&self.style, trial, way)
    }

    async fn placed(&mut self, way: Symptom, failure: &Trial) -> Option<Counterexample> {
        let style = &self.style;
        let placement =
            placing::place(self.trials, &|trial: &Trial| fails(style, trial, way)).await?;
        let situation = placement.situation;

        // With just one such move in it, the game points at the very spot.
        let moves_in = |trial: &Trial| trial.count_of(situation);
        let shows_it = |trial: &Trial| {
            style.way(trial) == Some(way)
                && trial.verdict == failure.verdict
                && situation.is_among(trial.moves())
                && placement.is_clear_of_others(trial.moves())
        };
        let clearest = self
            .trials
            .all()
            .iter()
            .filter(|it| shows_it(it))
            .min_by_key(|it| (moves_in(it), it.size()))?
            .clone();
        let most = moves_in(&clearest);
        let mut budget = Budget::default();
        let shown =
            shrink(self.trials, &mut budget, clearest, |it| shows_it(it) && moves_in(it) <= most)
                .await;

        // A known mistake needs no word on the conditions that it takes to show.
        let evidence = naming::evidence(self.trials, style);
        if way == Symptom::WrongAnswer
            && let Some(known) =
                naming::confined(&placing::widenings(situation), &evidence, self.trials.rules)
        {
            return Some(self.named(&shown, vec![known]));
        }
        let results: Vec<_> =
            self.trials.all().iter().filter_map(|it| Some((it, self.fails(it, way)?))).collect();
        let mut counterexample = Counterexample::new(&shown);
        counterexample.place = Some(Place::new(situation, None, &results));
        Some(counterexample)
    }

    /// Each suspect for the logic, with the slips beside it, in the catalogue's order.
    pub(super) fn mistakes_everywhere(&self, failures: &[Counterexample]) -> Vec<Mistakes> {
        let mut slips: Vec<_> =
            self.trials.all().iter().flat_map(|trial| self.style.slips(trial)).collect();
        slips.sort_unstable();
        slips.dedup();
        let is_logic = |suspects: &&Vec<Mistakes>| {
            suspects.first().is_some_and(|it| !slips.contains(&it.ids()[0]))
        };
        let no_suspect = vec![Mistakes(Vec::new())];
        let suspects =
            failures.iter().map(|failure| &failure.suspects).find(is_logic).unwrap_or(&no_suspect);
        let with_slips = |suspect: &Mistakes| {
            let mut forms = suspect.unconfined().0;
            forms.extend(slips.iter().copied().map(Form::from));
            forms.sort_by_key(|form| form.id());
            (!forms.is_empty()).then_some(Mistakes(forms))
        };
        suspects.iter().filter_map(with_slips).collect()
    }
}

/// Whether the run fails in this way; nothing if another failure hides that.
fn fails(style: &OutputStyle, trial: &Trial, way: Symptom) -> Option<bool> {
    match style.way(trial) {
        None | Some(Symptom::Misprint(_)) => Some(false),
        Some(other) => (other == way).then_some(true),
    }
}

fn why_unnamed(diagnosis: &Diagnosis, is_out_of_time: bool) -> Note {
    match diagnosis {
        Diagnosis::TooManySuspects(count) => Note::TooManySuspects(*count),
        _ if is_out_of_time => Note::OutOfTime,
        _ => Note::NothingFits,
    }
}

impl Place {
    /// `results` are runs, each with whether it failed.
    fn new(
        situation: Situation,
        mistake: Option<&'static Mistake>,
        results: &[(&Trial, bool)],
    ) -> Self {
        let count = |has_it: bool| {
            let own =
                results.iter().filter(|(trial, _)| situation.is_among(trial.moves()) == has_it);
            (own.clone().count(), own.filter(|(_, fails)| *fails).count())
        };
        let ((games, wrong), (other_games, others_wrong)) = (count(true), count(false));
        Self { situation, games, wrong, other_games, others_wrong, mistake }
    }
}

impl Counterexample {
    pub(super) fn new(trial: &Trial) -> Self {
        Self {
            setup: trial.setup.clone(),
            expected: trial.expected,
            output: trial.run.output.clone(),
            errors: trial.run.errors.clone(),
            verdict: trial.verdict,
            place: None,
            end: trial.run.end.clone(),
            traceback: (trial.verdict == Verdict::RuntimeError)
                .then(|| Traceback::read(&trial.run.errors)),
            suspects: Vec::new(),
            note: None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn too_many_suspects_is_not_blamed_on_time() {
        assert_eq!(why_unnamed(&Diagnosis::TooManySuspects(6), true), Note::TooManySuspects(6));
    }
}
