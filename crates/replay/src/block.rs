//! The parts of an explanation, which a terminal and a page each lay out in their own way.

use serde::Serialize;

/// Some text, and its part in the whole.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", content = "text", rename_all = "lowercase")]
pub enum Block {
    /// The verdict's name, and the rest of its line.
    Verdict([String; 2]),
    /// A game in the contest format.
    Game(String),
    /// The heading of a section.
    Heading(String),
    /// A paragraph under a heading.
    Detail(String),
    /// A paragraph that stands alone.
    Remark(String),
    /// A label and a value.
    Value([String; 2]),
    /// A label and a paragraph, under a heading.
    Case([String; 2]),
    /// Lines that a program or a compiler has printed.
    Quote(Vec<String>),
}
