//! All that the learners' commands themselves say, as facts. `english` and `korean` put them into
//! words.

mod english;
mod korean;

use std::fmt;

use newgame_core::Rules;
use newgame_locale::Lang;

use crate::lang;

/// It displays in the chosen language. A `&str` in it is safe for the terminal.
#[derive(Clone, Copy)]
pub(super) enum Message<'a> {
    // judge
    OtherRules(Rules),
    ReplayIt,
    Saved { page: &'a str },
    JudgeAsACommand,
    JudgeThroughItsInterpreter,
    // mistakes
    Form { id: &'a str, number: usize, detail: &'a str },
    SeeItInAGame { command: &'a str },
}

impl fmt::Display for Message<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match lang::chosen() {
            Lang::English => english::message(*self),
            Lang::Korean => korean::message(*self),
        })
    }
}
