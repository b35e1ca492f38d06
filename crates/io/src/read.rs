//! The stream of games: finds where each starts, and what the lines between them mean.
//!
//! `source` makes lines of bytes. A clean game is taken straight from its buffer by `clean`.
//! Anything else goes to `contest`, `lists` or `json`, which hand their numbers to `draft` to be
//! checked. A game is held back until the next one starts, because its answer may follow it.

mod characters;
mod clean;
mod contest;
mod decoded;
mod draft;
mod entry;
mod fields;
mod headings;
mod json;
mod labels;
mod line;
mod lists;
mod mark;
mod single;
mod source;

use std::fmt;
use std::io::Read;
use std::iter::FusedIterator;
use std::marker::PhantomData;

use newgame_core::Setup;

pub use entry::{Entry, Remarks};
pub use single::parse;

use crate::Diagnostic;
use decoded::Decoded;
use fields::Fields;
use headings::Headings;
use labels::Labelled;
use line::Line;
use lists::ListScanner;
use mark::Number;
use source::{Lines, Source};

type Result<T> = std::result::Result<T, Diagnostic>;

/// Reads any number of games in flat memory: the contest format, the list form and JSON, in any
/// usual encoding, with whatever surrounds them. It buffers the input itself.
///
/// The first error is the last item. An input without a game is an error.
pub struct Reader<'a, R = Box<dyn Read + Send + 'a>> {
    source: Lines<Decoded<R>>,
    lists: ListScanner,
    headings: Headings,
    /// What follows a free-form game on its last line.
    leftover: Option<Fields>,
    /// The number of games that the input announces.
    count: Option<Number>,
    games: u64,
    /// The latest game, while lines after it may still belong to it.
    held: Option<Entry>,
    /// Set once the input has ended or failed. An error waits here until `held` has gone out.
    ending: Option<Option<Diagnostic>>,
    input_lifetime: PhantomData<&'a ()>,
}

impl<'a> Reader<'a> {
    /// A reader that has the same type whatever its input, and can move to another thread.
    pub fn new(input: impl Read + Send + 'a) -> Self {
        Self::from_reader(Box::new(input))
    }
}

impl<'a, R: Read + 'a> Reader<'a, R> {
    /// A reader of any input, also of one that is not `Send`.
    ///
    /// ```no_run
    /// for entry in newgame_io::Reader::from_reader(std::io::stdin().lock()) {
    ///     println!("{} pieces", entry?.setup.starts().len());
    /// }
    /// # Ok::<(), newgame_io::Diagnostic>(())
    /// ```
    pub fn from_reader(input: R) -> Self {
        Self {
            source: Lines::new(input),
            lists: ListScanner::default(),
            headings: Headings::default(),
            leftover: None,
            count: None,
            games: 0,
            held: None,
            ending: None,
            input_lifetime: PhantomData,
        }
    }

    /// Appends the next games to `games` for as long as they are clean and have no remarks, until
    /// it holds `most`. This is only faster: [`Iterator::next`] would give the same games, and
    /// goes on where this stops, which may be at once.
    #[doc(hidden)]
    #[deprecated(note = "a tuning detail: iterating gives the same games")]
    pub fn read_clean(&mut self, games: &mut Vec<Setup>, most: usize) {
        let is_between_games =
            self.ending.is_none() && self.leftover.is_none() && !self.lists.is_open();
        let Some(held) =
            self.held.as_mut().filter(|held| is_between_games && held.remarks.is_empty())
        else {
            return;
        };
        let announced = self.count.as_ref().map_or(i64::MAX, |count| count.value);
        while games.len() < most && (self.games as i64) < announced {
            match clean::game(&mut self.source) {
                Ok(Some(setup)) => games.push(std::mem::replace(&mut held.setup, setup)),
                Ok(None) => break,
                Err(error) => return self.ending = Some(Some(error)),
            }
            self.games += 1;
        }
    }

    fn next_game(&mut self) -> Result<Option<Entry>> {
        loop {
            let found = if let Some(fields) = self.leftover.take() {
                Some(self.contest_game(fields)?)
            } else if !self.lists.is_open()
                && let Some(setup) = clean::game(&mut self.source)?
            {
                Some(Entry::plain(setup))
            } else if let Some(line) = Source::next_line(&mut self.source)? {
                self.between_games(line)?
            } else {
                return self.finish().map(|()| None);
            };
            if let Some(entry) = found {
                self.headings = Headings::default();
                self.games += 1;
                return match &self.count {
                    Some(count) if count.value < self.games as i64 => Err(miscount(count, "more")),
                    _ => Ok(Some(entry)),
                };
            }
        }
    }

    /// Reads a line outside any game, and the rest of the game if it starts one.
    fn between_games(&mut self, line: Line) -> Result<Option<Entry>> {
        if !self.lists.is_open() && json::starts_here(&line) {
            return json::read(line, &mut self.source, self.games > 0);
        }
        let fields = Fields::new(line, 0);
        if self.lists.is_open() || !fields.looks_like_numbers() {
            return self.prose(&fields);
        }
        match fields.peek() {
            None => Ok(None),
            Some(number) if fields.count(2) == 1 => self.lone_number(number).map(|()| None),
            Some(_) => self.contest_game(fields).map(Some),
        }
    }

    /// A heading, a labelled answer, or Python.
    fn prose(&mut self, fields: &Fields) -> Result<Option<Entry>> {
        if !self.lists.is_open() {
            self.headings.add(fields)?;
            if let Some(entry) = &mut self.held
                && let Some(Labelled { number: answer, is_an_answer: true }) =
                    Labelled::find(&fields.line)
            {
                entry.remarks.paste(&answer);
            }
        }
        self.lists.scan(&fields.line)
    }

    fn lone_number(&mut self, number: Number) -> Result<()> {
        if self.games == 0 && self.count.is_none() {
            self.count = Some(number);
            return Ok(());
        }
        if self.held.as_mut().is_some_and(|entry| entry.remarks.paste(&number)) {
            return Ok(());
        }
        Err(number
            .error("a number stands alone where a game should start")
            .label(contest::A_HEADER)
            .hint("a count may stand before the first game, and one answer after each game"))
    }

    fn contest_game(&mut self, first: Fields) -> Result<Entry> {
        if let Some(error) =
            self.held.as_ref().and_then(|game| headings::extra_piece(&game.setup, &first))
        {
            // It is in doubt which pieces were meant, so that game gets no answer.
            self.held = None;
            return Err(error);
        }
        let game = contest::read(first.clone(), &mut self.source);
        let (entry, leftover) =
            game.map_err(|error| self.headings.missing_header(&first).unwrap_or(error))?;
        self.leftover = leftover;
        Ok(entry)
    }

    fn finish(&mut self) -> Result<()> {
        self.lists.finish(self.games > 0)?;
        match (&self.count, self.games) {
            (Some(count), games) if count.value != games as i64 => Err(miscount(count, &games.to_string())),
            (_, 0) if self.source.is_blank() => Err(Diagnostic::error("the input is empty")),
            (_, 0) => Err(Diagnostic::error("there is no game in the input").hint(
                "a game starts with a line `N K`, or is two Python lists, or is a JSON object that starts a line",
            )),
            _ => Ok(()),
        }
    }
}

fn miscount(count: &Number, found: &str) -> Diagnostic {
    count
        .error(format!("the count of games is {}, but the input has {found}", count.shown()))
        .label("read as the number of games")
        .hint("correct it or remove it; if it is a title, put `#` before it")
}

impl<'a, R: Read + 'a> Iterator for Reader<'a, R> {
    type Item = Result<Entry>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ending.is_none() {
            let next = self.next_game();
            if let Some(entry) = &mut self.held {
                self.lists.annotate(entry);
            }
            match next {
                Ok(Some(entry)) => {
                    if let Some(previous) = self.held.replace(entry) {
                        return Some(Ok(previous));
                    }
                }
                end => self.ending = Some(end.err()),
            }
        }
        self.held.take().map(Ok).or_else(|| self.ending.as_mut()?.take().map(Err))
    }
}

impl<'a, R: Read + 'a> FusedIterator for Reader<'a, R> {}

impl<R> fmt::Debug for Reader<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("games", &self.games).finish_non_exhaustive()
    }
}
