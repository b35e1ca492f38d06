//! Some mistakes made together, and the game as a program with them would play it.

use std::fmt;
use std::str::FromStr;

use newgame_core::{Answer, Rules, Setup, TURN_LIMIT};

use super::play::Play;
use super::rulebook::Rulebook;
use super::{Form, Mistake, MistakeId, UnknownMistake};

/// One or more known mistakes, made together.
///
/// As text it is their ids joined by `+`, each with `/2` or `/3` if it is not in its first form:
/// `plays-turn-1001+riders-turn-too/2`. After a `:`, a [`Situation`](super::Situation) confines one
/// to some moves: `flips-back-when-stuck:ahead=blue:then=edge`. A limit takes its number in the
/// same way: `wrong-turn-limit:turns=9`. Two that change the same rule in the same moves are
/// refused.
#[derive(Clone, Debug)]
pub struct Mistakes(pub Vec<Form>);

impl Mistakes {
    /// The mistakes.
    pub fn iter(&self) -> impl Iterator<Item = &'static Mistake> {
        self.0.iter().map(|form| form.mistake)
    }

    /// A set of one.
    pub fn only(form: impl Into<Form>) -> Self {
        Self(vec![form.into()])
    }

    /// The right rulebook, edited by those of the mistakes that are made everywhere.
    pub fn rulebook(&self, rules: Rules) -> Rulebook {
        let everywhere = self.0.iter().filter(|form| !form.is_confined());
        everywhere.fold(Rulebook::right(rules), |book, form| form.apply(book))
    }

    /// The game, ready to be played with these mistakes.
    pub fn play(&self, setup: &Setup, rules: Rules) -> Play {
        let mut play = Play::new(setup, self.rulebook(rules));
        let confined = self.0.iter().filter(|form| form.is_confined());
        confined.for_each(|form| play.except(form.situation, form.edit()));
        play
    }

    /// What a program with these mistakes answers, under the contest's limit.
    pub fn answer(&self, setup: &Setup, rules: Rules) -> Answer {
        self.play(setup, rules).answer(TURN_LIMIT)
    }

    /// The first of the mistakes that is confined to a situation.
    pub fn confined(&self) -> Option<Form> {
        self.0.iter().copied().find(|form| form.is_confined())
    }

    /// Those of the mistakes that are made everywhere.
    pub fn unconfined(&self) -> Self {
        Self(self.0.iter().copied().filter(|form| !form.is_confined()).collect())
    }

    /// Which mistakes they are, without forms or situations.
    pub fn ids(&self) -> Vec<MistakeId> {
        self.0.iter().map(|form| form.id()).collect()
    }

    /// The ids as users see them, without forms or situations.
    pub fn names(&self) -> Vec<&'static str> {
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
        let mut mistakes = Self(Vec::new());
        for name in text.split(['+', ',']) {
            let form: Form = name.parse()?;
            if mistakes.ids().contains(&form.id()) {
                return Err(UnknownMistake::new(form.mistake.id(), "is given twice"));
            }
            if let Some(earlier) = mistakes.0.iter().find(|earlier| earlier.clashes_with(form)) {
                let cause = format!("does not go with `{earlier}`: they change the same rule");
                return Err(UnknownMistake::new(name, cause));
            }
            mistakes.0.push(form);
        }
        Ok(mistakes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn answer(mistakes: &str, game: &str) -> i64 {
        let mistakes: Mistakes = mistakes.parse().unwrap();
        mistakes.answer(&newgame_io::parse(game).unwrap(), Rules::NewGame2).number()
    }

    #[test]
    fn a_confined_mistake_is_made_in_its_situation_alone() {
        let game = "4 4 0000 0212 0220 0000 3 2 1 4 1 1 3 1 3 1 3 3";
        assert_eq!(answer("flips-back-when-stuck:ahead=blue:then=edge", game), 10);
        assert_eq!(answer("flips-back-when-stuck:ahead=blue:then=blue", game), 11);
    }

    #[test]
    fn text_is_read_back() {
        let text = "plays-turn-1001+riders-turn-too/2:ahead=blue/edge:facing=up:ends=no";
        assert_eq!(text.parse::<Mistakes>().unwrap().to_string(), text);
    }

    #[test]
    fn two_mistakes_that_change_the_same_rule_are_refused() {
        for (one, other) in [
            ("ignores-red", "always-reverses"),
            ("counts-from-zero", "counts-one-too-many"),
            ("plays-turn-1001", "misses-turn-1000"),
            ("no-turn-limit", "wrong-turn-limit:turns=9"),
            ("bottom-only", "any-piece-moves"),
            ("needs-five:then=red", "height-exactly-four:ahead=blue"),
        ] {
            let refusal = format!("{one}+{other}").parse::<Mistakes>().unwrap_err().to_string();
            assert!(
                refusal.starts_with(&format!("`{other}` does not go with `{one}`")),
                "{refusal}"
            );
        }
    }

    #[test]
    fn mistakes_in_other_rules_or_other_moves_go_together() {
        for text in [
            "height-exactly-four+checks-at-turn-end",
            "debug-output+nonzero-exit",
            "ignores-red:ahead=red+always-reverses:ahead=white",
            "always-reverses+ignores-red:ahead=blue",
        ] {
            assert!(text.parse::<Mistakes>().is_ok(), "{text}");
        }
    }

    #[test]
    fn a_refusal_names_the_part_and_the_cause() {
        for (text, message) in [
            ("ignores-red+ignores-red", "`ignores-red` is given twice"),
            ("riders-turn-too+riders-turn-too/2", "`riders-turn-too` is given twice"),
            ("ignores-red/2", "`ignores-red/2` is not a known mistake"),
            (
                "counts-moves:ends=yes",
                "`ends=yes` does not fit: `counts-moves` is not made in a move",
            ),
            (
                "ignores-red:ahead=pink",
                "`ahead=pink` does not fit: `ahead` takes any of white/red/blue/edge",
            ),
        ] {
            assert_eq!(text.parse::<Mistakes>().unwrap_err().to_string(), message);
        }
    }
}
