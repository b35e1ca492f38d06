//! One mistake as a program has it: in one of its forms, and either everywhere or in one situation.
//!
//! As text it is the id, the form's number and the conditions: `riders-turn-too/2:ahead=blue`.

use std::fmt;
use std::str::FromStr;

use newgame_core::Rules;

use super::catalogue::{Mistake, MistakeId, Scope};
use super::rulebook::{Edit, FURTHEST_TURN, LastTurn, Rulebook, Where};
use super::situation::Situation;

/// One mistake as a program has it.
#[derive(Clone, Copy, Debug)]
pub struct Form {
    /// Its row of the catalogue.
    pub mistake: &'static Mistake,
    /// Which of the mistake's forms it is, counted from 0.
    index: usize,
    /// The moves in which it is made.
    pub situation: Situation,
    /// For a mistake in the turn limit, the last turn that is played, if that is known.
    pub turns: Option<u64>,
}

/// The text is not a known mistake, or a set of them.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{}` {}", .text.escape_debug(), .cause)]
pub struct UnknownMistake {
    text: String,
    cause: String,
}

impl UnknownMistake {
    pub(super) fn new(text: &str, cause: impl Into<String>) -> Self {
        Self { text: text.to_owned(), cause: cause.into() }
    }
}

impl Form {
    fn new(mistake: &'static Mistake, index: usize) -> Self {
        Self { mistake, index, situation: Situation::ANY, turns: None }
    }

    /// The forms that a program may have throughout, in the catalogue's order.
    pub fn everywhere(rules: Rules) -> Vec<Self> {
        Self::of_scopes(rules, [Scope::Game, Scope::Move]).collect()
    }

    /// The forms that a program may have in one branch only. Forms that test other stacks than the
    /// one just landed on are left out, because programs do that outside their branches.
    pub fn in_a_branch(rules: Rules) -> Vec<Self> {
        let is_local =
            |form: &Self| form.apply(Rulebook::right(rules)).test_where == Where::Landing;
        Self::of_scopes(rules, [Scope::Move, Scope::Branch]).filter(is_local).collect()
    }

    /// The forms of these scopes, except any that is right under these rules, as `bottom-only` is in
    /// New Game.
    fn of_scopes(rules: Rules, scopes: [Scope; 2]) -> impl Iterator<Item = Self> {
        let forms = |mistake: &'static Mistake| {
            (0..mistake.forms.len()).map(move |index| Self::new(mistake, index))
        };
        let (right, all) = (Rulebook::right(rules), Mistake::all().iter());
        let forms = all.filter(move |mistake| scopes.contains(&mistake.scope)).flat_map(forms);
        forms.filter(move |form| form.apply(right) != right)
    }

    /// Which mistake it is.
    pub fn id(self) -> MistakeId {
        self.mistake.key
    }

    /// The same mistake, made in the moves of this situation alone.
    pub fn only_in(self, situation: Situation) -> Self {
        Self { situation, ..self }
    }

    /// The same wrong limit, with this as the last turn that is played.
    pub fn with_turns(self, turns: u64) -> Self {
        Self { turns: Some(turns), ..self }
    }

    pub(super) fn edit(self) -> Edit {
        self.mistake.forms[self.index]
    }

    /// Whether the two change the same rule in the same moves, so that one would undo the other. A
    /// form that is confined to a situation is an exception to one that is made everywhere, and no
    /// clash.
    pub fn clashes_with(self, other: Self) -> bool {
        let book = Rulebook::default();
        self.apply(other.apply(book)) != other.apply(self.apply(book))
            && self.is_confined() == other.is_confined()
            && self.situation.overlaps(other.situation)
    }

    /// Whether it is a mistake in the turn limit.
    pub fn changes_only_the_limit(self) -> bool {
        self.apply(Rulebook::default()).last_turn != LastTurn::TheLimit
    }

    pub(crate) fn is_confined(self) -> bool {
        self.situation != Situation::ANY
    }

    /// The rulebook for a move in which it is made.
    pub fn apply(self, book: Rulebook) -> Rulebook {
        let book = book.with(self.edit());
        Rulebook { last_turn: self.turns.map_or(book.last_turn, LastTurn::Fixed), ..book }
    }
}

/// The mistake in its first form, everywhere.
impl From<MistakeId> for Form {
    fn from(id: MistakeId) -> Self {
        Self::new(id.mistake(), 0)
    }
}

impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.mistake.id())?;
        if self.index > 0 {
            write!(f, "/{}", self.index + 1)?;
        }
        if self.is_confined() {
            write!(f, ":{}", self.situation)?;
        }
        self.turns.map_or(Ok(()), |turns| write!(f, ":turns={turns}"))
    }
}

impl FromStr for Form {
    type Err = UnknownMistake;

    fn from_str(text: &str) -> Result<Self, UnknownMistake> {
        let mut parts = text.split(':');
        let name = parts.next().unwrap_or_default();
        let (id, number) = name.split_once('/').unwrap_or((name, "1"));
        let known = || {
            let (mistake, index) =
                (Mistake::from_id(id)?, number.parse::<usize>().ok()?.checked_sub(1)?);
            (index < mistake.forms.len()).then_some(Self::new(mistake, index))
        };
        let form = known().ok_or_else(|| UnknownMistake::new(name, "is not a known mistake"))?;
        parts.try_fold(form, |form, condition| {
            let narrower = match form.mistake.scope {
                Scope::Move | Scope::Branch => {
                    form.situation.with_condition(condition).map(|it| form.only_in(it))
                }
                Scope::Limit => match condition.strip_prefix("turns=").map(str::parse) {
                    Some(Ok(turns @ ..=FURTHEST_TURN)) => Ok(form.with_turns(turns)),
                    _ => Err(format!("`{id}` takes `turns=N`, up to {FURTHEST_TURN}")),
                },
                _ => Err(format!("`{id}` is not made in a move")),
            };
            narrower
                .map_err(|cause| UnknownMistake::new(condition, format!("does not fit: {cause}")))
        })
    }
}
