//! What is said of one run on an input of the user's, outside any judging.

use newgame_core::Answer;
use newgame_locale::Lang;
use newgame_replay::Block;
use newgame_runner::{End, Run};

use super::blocks::got;
use super::words::{Sentence, say};
use crate::printed::{Printed, Spelling};

/// How a run compares with the right answer, if its input is a game and so has one.
pub fn run_blocks(run: &Run, expected: Option<Answer>, lang: Lang) -> Vec<Block> {
    let got = Block::Value([say(lang, Sentence::Got), got(&run.output, &run.end, lang)]);
    let Some(expected) = expected else { return vec![got] };
    let printed = Printed::new(&run.output);
    let has_the_answer = run.end == End::Normal && printed.last == Some(expected.number());
    let heading = match printed.spelling {
        Spelling::Exact if has_the_answer => Sentence::RightHere,
        _ if has_the_answer => Sentence::RightAmongMore,
        _ => Sentence::FailsHere,
    };
    let expected = Block::Value([say(lang, Sentence::Expected), expected.to_string()]);
    vec![Block::Heading(say(lang, heading)), expected, got]
}
