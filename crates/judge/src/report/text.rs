//! The report as plain lines. A front end adds colour, and its own way to replay the game.

use std::fmt;

use newgame_io::text::game_on_one_line;
use newgame_locale::Lang;
use newgame_replay::Block;
use newgame_runner::quoting::quote;
use textwrap::core::display_width;

use super::blocks::Games;
use super::words::{Sentence, say};
use super::{Counterexample, Report, Verdict};

/// The width of a report in columns. A Hangul letter takes two.
const WIDTH: usize = 88;
const LABEL_WIDTH: usize = 10;
const INDENT: &str = "  ";

/// Why some words of a report stand out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    /// They are this verdict.
    Verdict(Verdict),
    /// They are a heading.
    Heading,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&say(Lang::English, Sentence::Verdict(*self)))
    }
}

/// The report in plain words.
impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(Lang::English, &|_, words| words.to_owned(), &|_| String::new()))
    }
}

impl Report {
    /// The report in words. Those that stand out are passed through `emphasise`, and `after` gives a
    /// text to follow each failure.
    pub fn render(
        &self,
        lang: Lang,
        emphasise: &dyn Fn(Emphasis, &str) -> String,
        after: &dyn Fn(&Counterexample) -> String,
    ) -> String {
        self.text(lang, false, emphasise, after)
    }

    /// The verdict and the failing game, in two lines. It is for a [`Progress::failure`](crate::Progress).
    pub fn opening(&self, lang: Lang, emphasise: &dyn Fn(Emphasis, &str) -> String) -> String {
        let verdict =
            emphasise(Emphasis::Verdict(self.verdict), &say(lang, Sentence::Verdict(self.verdict)));
        self.counterexample.as_ref().map_or(String::new(), |failure| {
            let outcome = self.first_outcome(failure, lang);
            format!("{verdict}{outcome}\n{INDENT}{}\n\n", game_on_one_line(&failure.setup))
        })
    }

    /// As [`Report::render`], for a reader who has been shown the [`Report::opening`].
    pub fn sequel(
        &self,
        lang: Lang,
        emphasise: &dyn Fn(Emphasis, &str) -> String,
        after: &dyn Fn(&Counterexample) -> String,
    ) -> String {
        self.text(lang, true, emphasise, after)
    }

    fn text(
        &self,
        lang: Lang,
        is_a_sequel: bool,
        emphasise: &dyn Fn(Emphasis, &str) -> String,
        after: &dyn Fn(&Counterexample) -> String,
    ) -> String {
        let lines = |block| match block {
            Block::Verdict(_) if is_a_sequel => say(lang, self.best_input()) + "\n",
            Block::Verdict([name, rest]) => {
                let gap = if self.verdict == Verdict::Accepted { "" } else { "\n" };
                emphasise(Emphasis::Verdict(self.verdict), &name) + &rest + gap
            }
            Block::Game(text) => text,
            Block::Heading(text) => {
                format!("\n{}", emphasise(Emphasis::Heading, &wrapped("", &text)))
            }
            Block::Detail(text) => indented(&text),
            Block::Remark(text) => format!("\n{}", wrapped("", &text)),
            Block::Value([label, text]) => padded(&label) + &text,
            Block::Case([label, text]) => wrapped(&format!("{INDENT}{}", padded(&label)), &text),
            Block::Quote(lines) => {
                lines.iter().map(|line| quote(line)).collect::<Vec<_>>().join("\n")
            }
        };
        let part = |(blocks, failure): (Vec<Block>, Option<_>)| {
            blocks.into_iter().map(|block| lines(block) + "\n").chain(failure.map(after))
        };
        self.parts(lang, Games::First).into_iter().flat_map(part).collect()
    }
}

/// A paragraph laid out as a report lays out one under a heading.
pub fn indented(paragraph: &str) -> String {
    wrapped(INDENT, paragraph)
}

fn padded(label: &str) -> String {
    label.to_owned() + &" ".repeat(LABEL_WIDTH.saturating_sub(display_width(label)))
}

/// Wraps the text, with `start` before its first line and as much space before the others.
fn wrapped(start: &str, text: &str) -> String {
    let indent = " ".repeat(display_width(start));
    textwrap::fill(
        text,
        textwrap::Options::new(WIDTH).initial_indent(start).subsequent_indent(&indent),
    )
}
