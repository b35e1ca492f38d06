//! One known mistake.

use newgame_io::Lang;

use super::catalogue::{CATALOGUE, Kind};
use super::rulebook::Edit;
use super::words::Words;

/// A mistake that programs make.
#[derive(Debug)]
pub struct Mistake {
    pub(super) id: &'static str,
    pub(super) kind: Kind,
    pub(crate) scope: Scope,
    /// Programs with the same mistake can differ in a detail. The commonest form comes first.
    pub(crate) forms: &'static [Edit],
}

/// Where a mistake is made, which decides how it is looked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    /// In reading the game, counting its turns or testing them.
    Game,
    /// In the turn limit, by an amount that is found from the answers.
    Limit,
    /// In a move: in every one, or only in some situation.
    Move,
    /// In a move, but only ever in some situation.
    Branch,
    /// In what the program prints or how it ends. That is seen in its runs, not played.
    Run,
}

impl Mistake {
    /// Every known mistake, the commonest first.
    pub fn all() -> &'static [Self] {
        CATALOGUE
    }

    /// The mistake with this id.
    pub fn from_id(id: &str) -> Option<&'static Self> {
        CATALOGUE.iter().find(|mistake| mistake.id == id)
    }

    /// Its name, which never changes.
    pub fn id(&self) -> &'static str {
        self.id
    }

    /// What a program with it does, as the rest of a sentence that starts "The program".
    pub fn effect(&self) -> &'static str {
        self.effect_in(Lang::English)
    }

    /// As [`Mistake::effect`], in any language. In Korean it is a whole sentence, with no full stop.
    pub fn effect_in(&self, lang: Lang) -> &'static str {
        Words::of(self.kind, lang).effect
    }

    /// What to look for in the code.
    pub fn advice(&self) -> &'static str {
        self.advice_in(Lang::English)
    }

    /// As [`Mistake::advice`], in any language.
    pub fn advice_in(&self, lang: Lang) -> &'static str {
        Words::of(self.kind, lang).advice
    }

    /// How its forms differ, if it has several. The second is named `ID/2`, and so on.
    pub fn forms(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.forms_in(Lang::English)
    }

    /// As [`Mistake::forms`], in any language.
    pub fn forms_in(&self, lang: Lang) -> impl Iterator<Item = &'static str> + use<> {
        Words::of(self.kind, lang).forms.iter().copied()
    }
}
