//! Mistakes and situations in words. `english` and `korean` each have all of them.

mod english;
mod korean;

use newgame_io::Lang;

use super::catalogue::Kind;
use super::situation::{BLUE, EDGE, Field, RED, Situation, Values, WHITE, YES};

/// What is said of one mistake.
pub(super) struct Words {
    pub(super) effect: &'static str,
    pub(super) advice: &'static str,
    /// How its forms differ, if it has several.
    pub(super) forms: &'static [&'static str],
}

impl Words {
    pub(super) fn of(kind: Kind, lang: Lang) -> Self {
        lang.choose(|| english::mistake(kind), || korean::mistake(kind))
    }

    fn new(effect: &'static str, advice: &'static str) -> Self {
        Self { effect, advice, forms: &[] }
    }

    fn with_forms(self, forms: &'static [&'static str]) -> Self {
        Self { forms, ..self }
    }
}

/// One condition of a situation, as a person would put it.
#[derive(Clone, Copy)]
enum Clause {
    Ahead(Values),
    Behind(Values),
    LandsOn(Values),
    BlockedBothWays,
    FacesThen(Values),
    Facing(Values),
    Riders(bool),
    LeavesStack(bool),
    OntoStack(bool),
    Ends(bool),
    OverFour(bool),
}

impl Situation {
    /// In words that can follow "when", such as "blue is ahead and the edge is behind". In Korean
    /// they come before 때.
    pub fn describe(&self, lang: Lang) -> String {
        let clauses: Vec<_> = self.conditions().map(|field| self.clause(field)).collect();
        lang.choose(|| english::situation(&clauses), || korean::situation(&clauses))
    }

    fn clause(self, field: Field) -> Clause {
        let values = self.get(field);
        let is_only = |field, values: Values| self.get(field) & !values == 0;
        match field {
            Field::Ahead => Clause::Ahead(values),
            Field::Then if is_only(Field::Ahead, BLUE | EDGE) => Clause::Behind(values),
            Field::Then if is_only(field, WHITE | RED) => Clause::LandsOn(values),
            Field::Then if values == BLUE | EDGE => Clause::BlockedBothWays,
            Field::Then => Clause::FacesThen(values),
            Field::Facing => Clause::Facing(values),
            Field::Riders => Clause::Riders(values == YES),
            Field::LeavesStack => Clause::LeavesStack(values == YES),
            Field::OntoStack => Clause::OntoStack(values == YES),
            Field::Ends => Clause::Ends(values == YES),
            Field::OverFour => Clause::OverFour(values == YES),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Mistake;

    #[test]
    fn each_language_tells_every_form_apart() {
        for (mistake, &lang) in
            Mistake::all().iter().flat_map(|it| Lang::ALL.iter().map(move |lang| (it, lang)))
        {
            assert_eq!(
                mistake.forms_in(lang).count().max(1),
                mistake.forms.len(),
                "{}",
                mistake.id()
            );
        }
    }
}
