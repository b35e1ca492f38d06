//! Mistakes and situations in words. `english` and `korean` each have all of them.

mod english;
mod korean;

use newgame_locale::Lang;

use super::Mistakes;
use super::catalogue::{CATALOGUE, Mistake, MistakeId};
use super::situation::{BLUE, EDGE, Field, RED, Situation, Values, WHITE, YES};

impl Mistake {
    /// What a program with it does, as the rest of a sentence that starts "The program", or in
    /// Korean "이 코드는".
    pub fn effect(&self, lang: Lang) -> &'static str {
        Words::of(self.key, lang).effect
    }

    /// The effect as a whole sentence.
    pub(crate) fn sentence(&self, lang: Lang) -> String {
        match lang {
            Lang::English => english::program_does(self.effect(lang)),
            Lang::Korean => korean::program_does(self.effect(lang)),
        }
    }

    /// That sentence, and then the advice.
    pub fn paragraph(&self, lang: Lang) -> String {
        format!("{} {}", self.sentence(lang), self.advice(lang))
    }

    /// What to look for in the code.
    pub fn advice(&self, lang: Lang) -> &'static str {
        Words::of(self.key, lang).advice
    }

    /// How its forms differ, if it has several. The second is named `ID/2`, and so on.
    pub fn forms(&self, lang: Lang) -> impl Iterator<Item = &'static str> + use<> {
        Words::of(self.key, lang).forms.iter().copied()
    }
}

impl Mistakes {
    /// What a program with them does, in a sentence for each.
    pub fn sentences(&self, lang: Lang) -> String {
        self.iter().map(|mistake| mistake.sentence(lang)).collect::<Vec<_>>().join(" ")
    }
}

/// What is said of one mistake.
struct Words {
    effect: &'static str,
    advice: &'static str,
    /// A sentence for each of its forms, if it has several.
    forms: &'static [&'static str],
}

impl Words {
    fn of(id: MistakeId, lang: Lang) -> Self {
        match lang {
            Lang::English => english::mistake(id),
            Lang::Korean => korean::mistake(id),
        }
    }

    const fn new(effect: &'static str, advice: &'static str) -> Self {
        Self { effect, advice, forms: &[] }
    }

    const fn with_forms(self, forms: &'static [&'static str]) -> Self {
        Self { forms, ..self }
    }
}

// A mistake with several forms does not compile until each language describes each of them.
const _: () = {
    let mut index = 0;
    while index < CATALOGUE.len() {
        let Mistake { key, forms, .. } = CATALOGUE[index];
        let due = if forms.len() > 1 { forms.len() } else { 0 };
        assert!(
            english::mistake(key).forms.len() == due && korean::mistake(key).forms.len() == due,
            "a mistake needs a sentence for each of its forms: see `with_forms`"
        );
        index += 1;
    }
};

/// One condition of a situation, as a person would put it.
#[derive(Clone, Copy, PartialEq)]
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
    Under(Values),
    From(Lines),
    To(Lines),
    Piece(Values),
    LastPiece(bool),
    Size(Values),
}

/// The rows and the columns that a cell may be in, for each of the two that has a condition.
type Lines = [Option<Values>; 2];

impl Situation {
    /// In words that can follow "when", such as "blue is ahead and the edge is behind". In Korean
    /// they come before 때.
    pub fn describe(&self, lang: Lang) -> String {
        let mut clauses: Vec<_> = self.conditions().map(|field| self.clause(field)).collect();
        // A row and a column share one clause.
        clauses.dedup();
        match lang {
            Lang::English => english::situation(&clauses),
            Lang::Korean => korean::situation(&clauses),
        }
    }

    fn clause(self, field: Field) -> Clause {
        let values = self.get(field);
        let is_only = |field, values: Values| self.get(field) & !values == 0;
        let lines = |fields: [Field; 2]| {
            fields.map(|it| Some(self.get(it)).filter(|&lines| lines != it.any()))
        };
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
            Field::Under => Clause::Under(values),
            Field::FromRow | Field::FromColumn => {
                Clause::From(lines([Field::FromRow, Field::FromColumn]))
            }
            Field::ToRow | Field::ToColumn => Clause::To(lines([Field::ToRow, Field::ToColumn])),
            Field::Piece => Clause::Piece(values),
            Field::LastPiece => Clause::LastPiece(values == YES),
            Field::Size => Clause::Size(values),
        }
    }
}
