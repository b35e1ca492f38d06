//! Finds where each game starts, and what the lines between games mean.

use newgame_core::Setup;

use super::fields::{Fields, SMALLEST_GAME};
use super::headings::{self, Headings};
use super::labels::{self, Labelled};
use super::line::Line;
use super::lines::Lines;
use super::lists::ListScanner;
use super::mark::Number;
use super::unread::Unread;
use super::{Entry, Result, clean, contest, json};
use crate::diagnostic::facts::{Hint, Label, Message};
use crate::{Diagnostic, Severity};

/// What one step has read.
pub(super) enum Found {
    Game(Entry),
    /// A line that starts no game.
    Text,
    End,
}

/// What the reader remembers from one line to the next.
#[derive(Default)]
pub(super) struct Finder {
    lists: ListScanner,
    headings: Headings,
    unread: Unread,
    /// What follows a free-form game on its last line.
    leftover: Option<Fields>,
    /// The number of games that the input announces, on a line of its own before the first.
    count: Option<Number>,
    /// How many games have been found.
    pub(super) games: u64,
    /// The latest game, while lines after it may still belong to it.
    pub(super) held: Option<Entry>,
}

impl Finder {
    /// Reads a game, or a line between games. Warnings go to the game just read or, if there is
    /// none, to the held game.
    ///
    /// A pause may undo a step, so what the step changes before its last read must be safe to
    /// repeat.
    pub(super) fn step(&mut self, lines: &mut Lines<'_>) -> Result<Found> {
        let mut found = self.find(lines)?;
        let game = if let Found::Game(entry) = &mut found { Some(entry) } else { None };
        let is_a_game = game.is_some();
        if let Some(entry) = game.or(self.held.as_mut()) {
            self.unread.hand_over(&mut entry.remarks);
            lines.comments.unread.hand_over(&mut entry.remarks);
        }
        if is_a_game {
            self.headings = Headings::default();
            self.unread.end_stretch();
            lines.comments.unread.end_stretch();
            self.games += 1;
        }
        match &self.count {
            Some(count) if is_a_game && count.value < self.games as i64 => {
                Err(miscount(count, None))
            }
            _ => Ok(found),
        }
    }

    /// Appends the held game and those after it for as long as they are clean, in the contest
    /// format and without remarks, until `games` holds `most`. The last one stays held.
    #[inline]
    pub(super) fn read_clean(
        &mut self,
        lines: &mut Lines<'_>,
        games: &mut Vec<Setup>,
        most: usize,
    ) {
        let may_read_fast = self.may_read_fast();
        let Some(held) = self.held.as_mut().filter(|held| may_read_fast && held.remarks.is_empty())
        else {
            return;
        };
        let announced = self.count.as_ref().map_or(i64::MAX, |count| count.value);
        let room = most
            .saturating_sub(games.len())
            .min(usize::try_from(announced - self.games as i64).unwrap_or(usize::MAX));
        games.push(held.setup.clone());
        let read = (0..room).map_while(|_| clean::game(lines, |setup| games.push(setup))).count();
        held.setup = games.pop().expect("the held game was pushed");
        self.games += read as u64;
    }

    /// Takes this as the held game's answer. Returns false if no game is held, or it has another
    /// answer.
    fn paste(&mut self, answer: &Number) -> bool {
        self.held.as_mut().is_some_and(|held| held.remarks.paste(answer))
    }

    fn may_read_fast(&self) -> bool {
        self.leftover.is_none() && self.lists.games.is_empty() && !self.lists.brackets.is_open()
    }

    fn find(&mut self, lines: &mut Lines<'_>) -> Result<Found> {
        if self.may_read_fast()
            && let Some(entry) = clean::game(lines, Entry::plain)
        {
            return Ok(Found::Game(entry));
        }
        if let Some(entry) = self.lists.games.pop_front() {
            return Ok(Found::Game(entry));
        }
        let game = if let Some(fields) = self.leftover.clone() {
            Some(self.contest_game(fields, lines)?)
        } else if let Some(line) = lines.next_line()? {
            self.between_games(line, lines)?
        } else {
            return self.finish(lines).map(|()| Found::End);
        };
        Ok(game.map_or(Found::Text, Found::Game))
    }

    /// Reads a line outside any game, and the rest of the game if it starts one.
    fn between_games(&mut self, line: Line, lines: &mut Lines<'_>) -> Result<Option<Entry>> {
        let fields = Fields::new(line, 0);
        let is_in_a_list = self.lists.brackets.is_open();
        let title = json::after_a_title(&fields.line).map(|end| fields.line.mark(0..end));
        if title.is_some() || json::starts_here(&fields.line) {
            let context = json::Context { is_after_a_game: self.games > 0, is_in_a_list };
            let game = json::read(fields.line, lines, context, &mut self.unread)?;
            title.inspect(|title| self.unread.read(title));
            if game.is_some() {
                self.lists.brackets.close(&mut self.unread);
            }
            return Ok(game);
        }
        if is_in_a_list {
            if !starts_a_game_amid_python(&fields) {
                return self.scan_for_lists(&fields.line);
            }
            self.lists.brackets.close(&mut self.unread);
        }
        if !fields.looks_like_numbers() {
            return self.prose(&fields);
        }
        match fields.peek() {
            None => Ok(None),
            Some(number) if fields.count(2) == 1 => self.lone_number(number).map(|()| None),
            Some(_) => self.contest_game(fields, lines).map(Some),
        }
    }

    /// Reads a line that does not start with numbers. It may be a game after a title, a heading, an
    /// answer such as `Output: 7`, or Python with lists in it.
    fn prose(&mut self, fields: &Fields) -> Result<Option<Entry>> {
        let mut rests =
            labels::title_ends(&fields.line).map(|end| Fields::new(fields.line.clone(), end));
        let whole_game = |rest: Fields| {
            let is_long_enough = rest.count(SMALLEST_GAME) == SMALLEST_GAME;
            let title = rest.before();
            let game =
                is_long_enough.then(|| contest::read(rest, None, &mut self.unread).ok())??;
            Some((title, game))
        };
        if let Some((title, (entry, leftover))) = rests.find_map(whole_game) {
            self.unread.read(&title);
            self.leftover = leftover;
            return Ok(Some(entry));
        }
        self.headings.add(fields)?;
        if let Some(Labelled { number, is_an_answer: true }) = Labelled::find(&fields.line) {
            self.paste(&number);
        }
        self.scan_for_lists(&fields.line)
    }

    fn scan_for_lists(&mut self, line: &Line) -> Result<Option<Entry>> {
        self.lists.scan(line, &mut self.unread)?;
        self.unread.end_line();
        Ok(self.lists.games.pop_front())
    }

    /// A number alone on its line is the count of games before the first game, and an answer after
    /// one.
    fn lone_number(&mut self, number: Number) -> Result<()> {
        if self.games == 0 && self.count.is_none() {
            self.count = Some(number);
            return Ok(());
        }
        // A number that overflows is not an answer. It may be a whole game on one line that has
        // lost its spaces.
        if number.value < i64::MAX && self.paste(&number) {
            return Ok(());
        }
        Err(number.error(Message::LoneNumber).label(Label::Header).advise(Hint::WhereLoneNumbersGo))
    }

    fn contest_game(&mut self, first: Fields, lines: &mut Lines<'_>) -> Result<Entry> {
        if let Some(error) =
            self.held.as_ref().and_then(|game| headings::extra_piece(&game.setup, &first))
        {
            // Either K or this piece is wrong, so the held game gets no answer.
            self.held = None;
            return Err(error);
        }
        let game = contest::read(first.clone(), Some(lines), &mut self.unread);
        let (entry, leftover) =
            game.map_err(|error| self.headings.missing_header(&first).unwrap_or(error))?;
        self.leftover = leftover;
        Ok(entry)
    }

    /// At the end of the input, checks that it had a game, and as many as it announced.
    fn finish(&mut self, lines: &Lines<'_>) -> Result<()> {
        self.lists.finish(self.games > 0, &mut self.unread)?;
        let mut warnings =
            [&self.unread, &lines.comments.unread].into_iter().flat_map(|it| it.remarks.notes());
        match (&self.count, self.games) {
            (Some(count), games) if count.value != games as i64 => {
                Err(miscount(count, Some(games)))
            }
            (_, 0) if lines.is_blank() => Err(Diagnostic::error(Message::Empty)),
            (_, 0) => Err(match warnings.next() {
                Some(near_miss) => near_miss.clone().with_severity(Severity::Error),
                None => Diagnostic::error(Message::NoGame).advise(Hint::HowAGameStarts),
            }),
            _ => Ok(()),
        }
    }
}

/// Whether this line is `N K` or a whole game, with no comma. A Python list has no such line, so a
/// `[` that is still open before it was only part of a heading.
fn starts_a_game_amid_python(fields: &Fields) -> bool {
    let is_long_enough =
        fields.looks_like_numbers() && matches!(fields.count(SMALLEST_GAME), 2 | SMALLEST_GAME);
    is_long_enough && !fields.line.code().contains(',')
}

fn miscount(count: &Number, found: Option<u64>) -> Diagnostic {
    count
        .error(Message::GameCount { stated: count.shown(), found })
        .label(Label::ReadAsCount)
        .advise(Hint::MendTheCount)
}
