//! The text trace of each file in `scenarios/`, the same on every representation.
//!
//! A scenario is a game. Its first line is a comment that may end in `Rules: NAME` and `Turns: N`.

mod files;

use std::fs;

use newgame_core::stacks::{DefaultStacks, Representation, Visitor};
use newgame_core::trace::{Trace, Turns};
use newgame_core::{Rules, Setup, Stacks, TURN_LIMIT};
use newgame_io::{Lang, json, text};

struct Scenario {
    setup: Setup,
    rules: Rules,
    turns: Turns,
}

impl Scenario {
    fn new(file: &str) -> Self {
        let setting = |name| file.lines().next()?.split_once(name)?.1.split_whitespace().next();
        Self {
            setup: newgame_io::parse(file).unwrap(),
            rules: setting("Rules:")
                .map_or(Rules::default(), |name| Rules::from_name(name).unwrap()),
            turns: Turns { first: 1, last: setting("Turns:").map(|last| last.parse().unwrap()) },
        }
    }
}

impl Visitor for &Scenario {
    type Output = Trace;

    fn visit<S: Stacks>(self) -> Trace {
        Trace::play::<S>(&self.setup, self.rules, TURN_LIMIT, self.turns).unwrap()
    }
}

fn plain_text(trace: &Trace, lang: Lang) -> String {
    let mut out = anstream::StripStream::new(Vec::new());
    text::trace(&mut out, trace, lang).unwrap();
    String::from_utf8(out.into_inner()).unwrap()
}

#[test]
fn scenarios() {
    files::for_each_in("scenarios", |path| {
        let file = fs::read_to_string(path).unwrap();
        for representation in Representation::ALL {
            let trace = plain_text(&representation.visit(&Scenario::new(&file)), Lang::English);
            let description =
                format!("{} (on `{}`)", file.lines().next().unwrap(), representation.name());
            insta::with_settings!({ description => description, omit_expression => true }, {
                insta::allow_duplicates!(insta::assert_snapshot!("trace", trace));
            });
        }
    });
}

#[test]
fn scenarios_in_korean() {
    files::for_each_in("scenarios", |path| {
        let scenario = Scenario::new(&fs::read_to_string(path).unwrap());
        let text = plain_text(&scenario.visit::<DefaultStacks>(), Lang::Korean);
        // The boards are the same in every language.
        let words: Vec<_> = text.lines().filter(|line| !line.is_ascii()).collect();
        insta::with_settings!({ omit_expression => true }, {
            insta::assert_snapshot!("korean", words.join("\n"));
        });
    });
}

#[test]
fn a_json_trace_has_a_record_for_every_move() {
    let mut out = Vec::new();
    json::trace(
        &mut out,
        &Scenario::new(include_str!("scenarios/sibling.txt")).visit::<DefaultStacks>(),
    )
    .unwrap();
    insta::assert_snapshot!(String::from_utf8(out).unwrap());
}
