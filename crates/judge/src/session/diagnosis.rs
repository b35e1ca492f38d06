//! Which known mistakes fit a program's answers, and which games would put that to the test.

use crate::mistakes::play::Play;
use newgame_cases::Shape;
use newgame_core::{Rules, Setup, TURN_LIMIT};

use crate::mistakes::Form;
use crate::mistakes::rulebook::{Output, Rulebook};
use crate::mistakes::{Mistakes, suite};
use crate::session::printed::Printed;

/// The games on which a suspect must predict a wrong answer before it is named.
const CONFIRMATIONS: usize = 8;
/// The random games searched for those.
const SEARCHED: usize = 400;

/// Every answer that the program has given.
pub(crate) type Evidence = Vec<(Setup, Printed)>;

/// The smallest sets of mistakes, of one or two, that reproduce all the evidence.
pub(crate) fn suspects(evidence: &Evidence, rules: Rules) -> Vec<Mistakes> {
    let mut forms = Form::everywhere(rules);
    forms.insert(2, Form::named("debug-output"));
    forms.push(Form::named("ignores-input"));
    let fitting = |sets: &mut dyn Iterator<Item = Vec<Form>>| -> Vec<Mistakes> {
        let mut fitting: Vec<Mistakes> = Vec::new();
        for set in sets.map(Mistakes) {
            if fitting.iter().all(|other| other.ids() != set.ids())
                && fits(set.rulebook(rules), evidence)
            {
                fitting.push(set);
            }
        }
        fitting
    };
    let singles = fitting(&mut forms.iter().map(|&form| vec![form]));
    if !singles.is_empty() {
        return singles;
    }
    let pairs = (0..forms.len())
        .flat_map(|first| (first + 1..forms.len()).map(move |second| (first, second)));
    let pairs = pairs.map(|(first, second)| vec![forms[first], forms[second]]);
    fitting(&mut pairs.filter(|pair| pair[0].mistake.id() != pair[1].mistake.id()))
}

fn fits(book: Rulebook, evidence: &Evidence) -> bool {
    let mut outputs = evidence.iter().map(|(_, printed)| *printed);
    match book.output {
        Output::Answer => evidence.iter().all(|(setup, printed)| {
            *printed == Printed::Answer(Play::new(setup, book).answer(TURN_LIMIT).number())
        }),
        Output::WithDebugging => {
            let is_at = |end: usize| {
                evidence.iter().all(|(setup, printed)| {
                    printed.ends()[end] == Some(Play::new(setup, book).answer(TURN_LIMIT).number())
                })
            };
            outputs.any(|printed| matches!(printed, Printed::Other { .. }))
                && (is_at(1) || is_at(0))
        }
        Output::Other => false,
        Output::Constant => {
            outputs.next().is_some_and(|first| outputs.all(|printed| printed == first))
        }
    }
}

/// Games that a program with these mistakes answers in a way of its own.
///
/// They refute a bug that only looks like the suspect on the suite. The probes among them show
/// whether a slip in the turn limit hides behind it.
pub(crate) fn cross_examination(
    suspect: &Mistakes,
    rivals: &[Mistakes],
    rules: Rules,
) -> Vec<Setup> {
    let book = suspect.rulebook(rules);
    let telling = |other: Rulebook, count| {
        let differs = move |setup: &Setup| {
            Play::new(setup, book).answer(TURN_LIMIT) != Play::new(setup, other).answer(TURN_LIMIT)
        };
        Shape::ANY
            .games(0)
            .take(if other == book { 0 } else { SEARCHED })
            .filter(differs)
            .take(count)
    };
    let probes = suspect.0.iter().flat_map(|&form| suite::probes(rules, form));
    let duels = rivals.iter().flat_map(|rival| telling(rival.rulebook(rules), 1));
    probes.chain(telling(Rulebook::right(rules), CONFIRMATIONS)).chain(duels).collect()
}
