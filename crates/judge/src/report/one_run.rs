//! What is said of one run on an input of the user's, outside any judging.

use newgame_core::Answer;
use newgame_locale::Lang;
use newgame_replay::Block;

use super::blocks::got;
use super::words::{Sentence, say};
use crate::output::printed::{Printed, Spelling};
use crate::output::traceback::innermost_frame;
use crate::{End, Run};

#[doc(hidden)]
impl Run {
    /// How the run compares with the right answer, if its input is a game and so has one.
    pub fn blocks(&self, expected: Option<Answer>, lang: Lang) -> Vec<Block> {
        let got = Block::Value([say(lang, Sentence::Got), got(&self.output, &self.end, lang)]);
        let Some(expected) = expected else { return vec![got] };
        let printed = Printed::new(&self.output);
        let has_the_answer = self.end == End::Normal && printed.last == Some(expected.number());
        let heading = match printed.spelling {
            Spelling::Exact if has_the_answer => Sentence::RightHere,
            _ if has_the_answer => Sentence::RightAmongMore,
            _ => Sentence::FailsHere,
        };
        let expected = Block::Value([say(lang, Sentence::Expected), expected.to_string()]);
        vec![Block::Heading(say(lang, heading)), expected, got]
    }

    /// The line at which a program that is the one `file` has crashed. `frames` is its stack trace,
    /// if it has not printed one itself.
    pub fn crash_line(&self, file: &str, frames: Option<&str>) -> Option<usize> {
        let has_crashed = matches!(self.end, End::Status(_) | End::Crash(_));
        let (_, line) = innermost_frame(frames.unwrap_or(&self.errors), &[file.to_owned()])?;
        has_crashed.then_some(line)
    }
}
