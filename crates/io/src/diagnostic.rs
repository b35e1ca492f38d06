//! A message about the input, with the spot that it is about.

mod english;
pub(crate) mod facts;
mod korean;

use std::error::Error;
use std::ops::Range;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::{fmt, io};

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use newgame_locale::{Lang, korean_cause};

use facts::{Hint, Label, Message};

/// How many characters of a long line are kept before the spot. It is more than the renderer shows,
/// so that the renderer does the visible cutting.
const CONTEXT: usize = 140;
/// How many characters of a long word, or of what follows the spot, are shown. With more, a message
/// would wrap in a terminal.
const CLIPPED: usize = 60;

/// How much a [`Diagnostic`] matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    /// Says how the input was read.
    Note,
    /// The game was read, but may not be what was meant.
    Warning,
    /// The game is larger than the engine can hold, and was not read.
    OverLimit,
    /// The input cannot be read from here on.
    Error,
}

/// An error, a warning or a note about the input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic(Box<Parts>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Parts {
    severity: Severity,
    lang: Lang,
    message: Message,
    spot: Option<Spot>,
    label: Option<Label>,
    hint: Option<Hint>,
    cause: Option<IoError>,
}

/// An [`io::Error`] that can be cloned, compared and sent across a panic, as a [`Diagnostic`] can.
#[derive(Debug)]
struct IoError(AssertUnwindSafe<Arc<io::Error>>);

impl Clone for IoError {
    fn clone(&self) -> Self {
        Self(AssertUnwindSafe(Arc::clone(&self.0)))
    }
}

impl PartialEq for IoError {
    fn eq(&self, other: &Self) -> bool {
        self.0.kind() == other.0.kind()
    }
}

impl Eq for IoError {}

/// A place in the input, with enough of its line to show it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Spot {
    line: usize,
    column: usize,
    /// How many characters of the line come before the excerpt.
    skipped: usize,
    excerpt: String,
    span: Range<usize>,
}

impl Spot {
    /// `column` is where the span starts in its line. `text` may be only the later part of that line,
    /// or have other lines around it.
    pub(crate) fn new(line: usize, column: usize, text: &str, span: Range<usize>) -> Self {
        let start = text.floor_char_boundary(span.start);
        let end = text.ceil_char_boundary(span.end.max(start));
        let before = text[..start].char_indices().rev().take((column - 1).min(CONTEXT + 1));
        let cut = before.last().map_or(start, |(cut, _)| cut);
        let mut excerpt = text[cut..start].to_owned();
        let skipped = column - 1 - excerpt.chars().count();
        let marked = clip(&text[start..end]);
        let span = excerpt.len()..excerpt.len() + marked.len();
        excerpt += &marked;
        excerpt += &clip(&text[end..]);
        excerpt.truncate(excerpt.find(['\r', '\n']).unwrap_or(excerpt.len()));
        let span = span.start.min(excerpt.len())..span.end.min(excerpt.len());
        Self { line, column, skipped, excerpt, span }
    }
}

/// The text, or its start and `...` if it is too long for a message.
pub(crate) fn clip(text: &str) -> String {
    match text.char_indices().nth(CLIPPED) {
        Some((cut, _)) => format!("{}...", &text[..cut]),
        None => text.to_owned(),
    }
}

impl Diagnostic {
    pub(crate) fn error(message: Message) -> Self {
        Self(Box::new(Parts {
            severity: Severity::Error,
            lang: Lang::default(),
            message,
            spot: None,
            label: None,
            hint: None,
            cause: None,
        }))
    }

    pub(crate) fn unreadable(error: io::Error) -> Self {
        let (english, korean) = (error.to_string(), korean_cause(&error));
        let mut diagnostic = Self::error(Message::Unreadable { english, korean });
        diagnostic.0.cause = Some(IoError(AssertUnwindSafe(Arc::new(error))));
        diagnostic
    }

    pub(crate) fn at(mut self, spot: Spot) -> Self {
        self.0.spot = Some(spot);
        self
    }

    /// Adds words beside the caret.
    pub(crate) fn label(mut self, label: Label) -> Self {
        self.0.label = Some(label);
        self
    }

    pub(crate) fn advise(mut self, hint: Hint) -> Self {
        self.0.hint = Some(hint);
        self
    }

    /// The same diagnostic with advice below it, in place of any that it had.
    #[must_use]
    pub fn hint(self, hint: impl Into<String>) -> Self {
        self.advise(Hint::Given(hint.into()))
    }

    /// The same diagnostic, shown in this language. A [`Diagnostic::hint`] stays as it was given.
    #[must_use]
    pub fn in_lang(mut self, lang: Lang) -> Self {
        self.0.lang = lang;
        self
    }

    /// The same diagnostic, made more or less grave.
    #[must_use]
    pub fn with_severity(mut self, severity: Severity) -> Self {
        self.0.severity = severity;
        self
    }

    /// How much it matters.
    pub fn severity(&self) -> Severity {
        self.0.severity
    }

    /// The line and column, counted from 1, unless it is about the input as a whole.
    pub fn place(&self) -> Option<(usize, usize)> {
        self.0.spot.as_ref().map(|spot| (spot.line, spot.column))
    }

    /// The message with its line and a caret, for the input called `name`. It has ANSI colours,
    /// which a stream such as `anstream`'s removes where they are not wanted.
    pub fn render(&self, name: &str) -> String {
        self.render_with(&Renderer::styled(), name)
    }

    /// As [`Diagnostic::render`], without colour codes.
    pub fn render_plain(&self, name: &str) -> String {
        self.render_with(&Renderer::plain(), name)
    }

    /// The words beside the caret and the advice, for a front end that shows the spot itself.
    pub fn label_and_hint(&self) -> [Option<String>; 2] {
        let Parts { lang, label, hint, .. } = &*self.0;
        match lang {
            Lang::English => {
                [label.map(english::label), hint.as_ref().map(english::hint).map(Into::into)]
            }
            Lang::Korean => {
                [label.map(korean::label), hint.as_ref().map(korean::hint).map(Into::into)]
            }
        }
    }

    fn message(&self) -> String {
        match self.0.lang {
            Lang::English => english::message(&self.0.message),
            Lang::Korean => korean::message(&self.0.message),
        }
    }

    fn render_with(&self, renderer: &Renderer, name: &str) -> String {
        let Parts { severity, lang, spot, .. } = &*self.0;
        let level = match severity {
            Severity::Note => Level::NOTE,
            Severity::Warning => Level::WARNING,
            Severity::OverLimit | Severity::Error => Level::ERROR,
        };
        let (level_name, help_name) = match lang {
            Lang::English => (english::severity(*severity), english::HELP),
            Lang::Korean => (korean::severity(*severity), korean::HELP),
        };
        let level = level.with_name(level_name);
        let [label, hint] = self.label_and_hint();
        let mut group = Group::with_title(level.primary_title(self.message()));
        // Spaces stand in for the start of a long line, which the renderer then shows as `...`. The
        // renderer works out a wrong column from them, so the true one is put in below.
        let padding = spot.as_ref().map_or(0, |spot| spot.skipped.min(CONTEXT));
        group = match spot {
            None => group.element(Origin::path(name)),
            Some(Spot { line, excerpt, span, .. }) => {
                let source = " ".repeat(padding) + excerpt;
                let caret = AnnotationKind::Primary.span(padding + span.start..padding + span.end);
                let snippet = Snippet::source(source).path(name).line_start(*line);
                group.element(snippet.annotation(caret.label(label.as_deref())))
            }
        };
        let help = Level::HELP.with_name(help_name);
        let hint = hint.map(|hint| help.message(hint));
        let mut text = renderer.render(&[group.elements(hint)]);
        if let Some(Spot { line, column, skipped, .. }) = spot {
            let counted = format!(":{line}:{}\n", column - skipped + padding);
            text = text.replacen(&counted, &format!(":{line}:{column}\n"), 1);
        }
        // The renderer shows ASCII control characters as symbols, but not those from U+0080 to
        // U+009F.
        text.replace(|c| ('\u{80}'..='\u{9F}').contains(&c), "?")
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((line, column)) = self.place() {
            let place = match self.0.lang {
                Lang::English => english::place(line, column),
                Lang::Korean => korean::place(line, column),
            };
            write!(f, "{place}: ")?;
        }
        f.write_str(&self.message())
    }
}

impl Error for Diagnostic {
    /// The [`io::Error`], if the input could not be read.
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        Some(&**self.0.cause.as_ref()?.0)
    }
}
