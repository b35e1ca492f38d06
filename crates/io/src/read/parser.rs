//! The grammar of `docs/formats.md`: what each line is, and which format reads it.
//!
//! The parser never reads the input. It takes what has arrived, and puts each game in a queue as
//! soon as its last line has been read.

use std::collections::VecDeque;

use newgame_core::{MIN_PIECES, MIN_SIZE, Setup};

use super::buffer::Buffer;
use super::code::Code;
use super::comments::Comments;
use super::contest::{self, Contest, NUMBERS_OF_A_PIECE};
use super::line::Number;
use super::objects::{self, Start};
use super::titles::{self, SMALLEST_GAME};
use super::words::Words;
use super::{Entry, Remarks, Result, characters, clean, json};
use crate::Diagnostic;
use crate::diagnostic::facts::{Hint, Label, Message, Setting};

/// The numbers in the smallest game that the contest allows, if each row is written as one.
const SMALLEST_LEGAL_GAME: usize = 2 + MIN_SIZE as usize + MIN_PIECES * NUMBERS_OF_A_PIECE;

#[derive(Default)]
pub(super) struct Parser {
    /// The games that nobody has taken yet.
    pub(super) games: VecDeque<Entry>,
    /// The answer that was pasted after a game which had been taken already.
    pub(super) late_remarks: Remarks,
    comments: Comments,
    code: Code,
    /// The game that is being read, and the error to give if it fails for want of its `N K`.
    contest: Option<(Contest, Option<Diagnostic>)>,
    last_title: Option<Words>,
    /// The count of games that stands before the first, and how many have been found.
    count: Option<Number>,
    found: u64,
    /// The answer that is pasted after the last game.
    answer: Option<i64>,
    has_text: bool,
    /// Whether the last step took the fast path, and so has left nothing open.
    was_clean: bool,
}

impl Parser {
    /// Reads a game, an object or a line. Returns false if too little has arrived for that.
    pub(super) fn step(&mut self, buffer: &mut Buffer) -> Result<bool> {
        self.was_clean = false;
        if self.contest.is_none() && self.comments.open.is_none() {
            if self.code.tables.open().is_none()
                && let Some(entry) = clean::game(buffer, Entry::plain)
            {
                self.add_after_titles(entry)?;
                self.was_clean = true;
                return Ok(true);
            }
            match objects::take_object(buffer)? {
                Start::Game(entry) => return self.add_after_titles(entry).map(|()| true),
                Start::Object(object) => return self.json_game(&object).map(|()| true),
                Start::Unknown => return Ok(false),
                Start::Other => {}
            }
        }
        let (start, is_in_a_string) = (buffer.place(), self.comments.is_in_a_string);
        let Some(text) = buffer.take_line()? else { return Ok(false) };
        characters::check_text(&text, start.0)?;
        self.code.check_size(text.len())?;
        self.has_text = self.has_text || !text.trim_ascii().is_empty();
        let mut words = Words { line: self.comments.line(start, text), at: 0 };
        if self.contest.is_none() {
            self.between_games(&mut words, is_in_a_string)?;
        }
        self.in_a_game(words).map(|()| true)
    }

    /// Moves the last game to `games`, and the clean ones after it, until that holds `most`. The
    /// last of them all is left in the queue. It does what `step` would, with no [`Entry`] for each.
    #[inline]
    pub(super) fn step_in_bulk(
        &mut self,
        buffer: &mut Buffer,
        games: &mut Vec<Setup>,
        most: usize,
    ) {
        let Some(last) =
            self.games.front_mut().filter(|it| it.remarks.is_empty() && self.was_clean)
        else {
            return;
        };
        let announced = self.count.as_ref().map_or(i64::MAX, |count| count.value);
        let still_announced = usize::try_from(announced - self.found as i64).unwrap_or(usize::MAX);
        let room = most.saturating_sub(games.len()).min(still_announced);
        games.push(last.setup.clone());
        let read = (0..room).map_while(|_| clean::game(buffer, |setup| games.push(setup))).count();
        last.setup = games.pop().expect("the last game was pushed");
        self.found += read as u64;
    }

    /// Whether the line that is under way may yet show that the last game's lists were paired wrongly.
    pub(super) fn may_take_back(&self, buffer: &Buffer) -> bool {
        let is_under_way = !buffer.unread().trim_ascii().is_empty()
            || self.code.tables.open().is_some_and(|open| open.text() == "[");
        self.code.lists.last_pieces.is_some() && is_under_way
    }

    /// At the end of the input, checks that it had a game, and as many as it announced.
    pub(super) fn finish(&mut self) -> Result<()> {
        if let Some(open) = &self.comments.open {
            return Err(open.error(Message::UnclosedComment));
        }
        if let Some((game, missing_header)) = self.contest.take() {
            game.finish().map_err(|error| missing_header.unwrap_or(error))?;
        }
        self.end_titles()?;
        match (&self.count, self.found) {
            (Some(count), found) if count.value != found as i64 => {
                Err(miscount(count, Some(found)))
            }
            (_, 0) if self.has_text => {
                Err(Diagnostic::error(Message::NoGame).advise(Hint::HowAGameStarts))
            }
            (_, 0) => Err(Diagnostic::error(Message::Empty)),
            _ => Ok(()),
        }
    }

    /// Reads a line outside any game, or as far as the `N K` of a game that starts in it.
    fn between_games(&mut self, words: &mut Words, is_in_a_string: bool) -> Result<()> {
        let numbers = words.count_numbers(SMALLEST_GAME);
        let is_just_numbers = numbers == words.iter().take(SMALLEST_GAME).count();
        if is_just_numbers && numbers > 0 && !self.code.tables.goes_on_with(words.rest()) {
            return self.line_of_numbers(words);
        }
        let json_at = titles::json_game_after(words);
        let Some(at) = json_at.or_else(|| titles::contest_game_after(words)) else {
            return self.title(words, is_in_a_string);
        };
        self.title(&Words { line: words.line.up_to(at), at: 0 }, is_in_a_string)?;
        words.at = at;
        if json_at.is_some() { self.json_game(words) } else { self.line_of_numbers(words) }
    }

    /// One number is a count or an answer, and more start a game.
    fn line_of_numbers(&mut self, words: &mut Words) -> Result<()> {
        let is_a_piece = words.count_numbers(NUMBERS_OF_A_PIECE + 1) == NUMBERS_OF_A_PIECE;
        let missing_header = contest::missing_header(words, self.last_title.as_ref());
        let Some(first) = words.take_number() else { return Ok(()) };
        let Some(second) = words.take_number() else {
            return self.lone_number(first);
        };
        if is_a_piece && self.found > 0 {
            // Either K or this piece is wrong, so the game gets no answer unless it has had one.
            self.games.pop_back();
            return Err(first
                .mark
                .error(Message::ExtraPiece)
                .label(Label::NextGame)
                .advise(Hint::RaiseK));
        }
        self.end_titles()?;
        let game = Contest::start(first, second, words)
            .map_err(|error| missing_header.clone().unwrap_or(error))?;
        self.contest = Some((game, missing_header));
        Ok(())
    }

    fn lone_number(&mut self, number: Number) -> Result<()> {
        if self.found == 0 && self.count.is_none() {
            self.count = Some(number);
            return Ok(());
        }
        // A number that overflows is no answer. It may be a game that has lost its spaces.
        if number.value < i64::MAX && self.record_answer(&number) {
            return Ok(());
        }
        Err(number
            .mark
            .error(Message::LoneNumber)
            .label(Label::Header)
            .advise(Hint::WhereLoneNumbersGo))
    }

    /// Goes on with the game in the contest format, if one has started. After the game's last number, the line may have
    /// its answer or another game.
    fn in_a_game(&mut self, mut words: Words) -> Result<()> {
        while let Some((game, missing_header)) = &mut self.contest {
            game.read(&mut words).map_err(|error| missing_header.take().unwrap_or(error))?;
            let Some((game, _)) = self.contest.take_if(|(game, _)| game.due().is_none()) else {
                break;
            };
            let (entry, numbers) = (game.finish()?, words.count_numbers(SMALLEST_LEGAL_GAME));
            let Some(word) = words.peek() else { return self.add(entry) };
            match word.number() {
                Some(_) if numbers == SMALLEST_LEGAL_GAME => {
                    self.add(entry)?;
                    self.line_of_numbers(&mut words)?;
                }
                // 1 to 4 could be the last direction of a game that has a number too many somewhere.
                Some(answer) if words.iter().count() == 1 && !(1..=4).contains(&answer.value) => {
                    self.add(entry)?;
                    self.lone_number(answer)?;
                }
                Some(_) => {
                    return Err(word
                        .error(Message::TooManyNumbers)
                        .label(Label::EndOfLine)
                        .advise(Hint::MarkTheAnswer));
                }
                None if titles::labelled_answer(&words)?.is_some() => {
                    self.add(entry)?;
                    self.title(&words, false)?;
                }
                None => return Err(contest::not_a_number(&word, Setting::AfterTheGame)),
            }
        }
        Ok(())
    }

    fn json_game(&mut self, object: &Words) -> Result<()> {
        let text = object.rest().trim_end_matches([' ', '\t', ',', ';']);
        if json::is_a_title(text) {
            return self.title(object, false);
        }
        json::read(&object.line, text)?.map_or(Ok(()), |entry| self.add_after_titles(entry))
    }

    /// Reads a title or code, which may hold lists or end in an answer.
    fn title(&mut self, words: &Words, is_in_a_string: bool) -> Result<()> {
        let mut games = Vec::new();
        let read = self.code.read(words, is_in_a_string, |entry| games.push(entry));
        games.into_iter().try_for_each(|entry| self.add(entry))?;
        read.inspect_err(|_| self.take_back_lists())?;
        if words.iter().next().is_some() {
            self.last_title = Some(words.clone());
        }
        if let Some(answer) = titles::labelled_answer(words)? {
            self.record_answer(&answer);
        }
        Ok(())
    }

    fn end_titles(&mut self) -> Result<()> {
        self.last_title = None;
        self.code.end().inspect_err(|_| self.take_back_lists())
    }

    /// An error in the code after a game's lists leaves those in doubt.
    fn take_back_lists(&mut self) {
        if self.code.lists.last_pieces.is_some() {
            self.games.pop_back();
        }
    }

    fn add_after_titles(&mut self, entry: Entry) -> Result<()> {
        self.end_titles()?;
        self.add(entry)
    }

    fn add(&mut self, entry: Entry) -> Result<()> {
        (self.found, self.answer) = (self.found + 1, None);
        if let Some(count) = self.count.as_ref().filter(|count| count.value < self.found as i64) {
            return Err(miscount(count, None));
        }
        self.games.push_back(entry);
        Ok(())
    }

    /// Takes this as the last game's answer. Returns false if there is no game, or it has another.
    fn record_answer(&mut self, answer: &Number) -> bool {
        if self.found > 0 && self.answer.is_none() {
            let remarks =
                self.games.back_mut().map_or(&mut self.late_remarks, |last| &mut last.remarks);
            remarks.details().pasted_answer = Some((answer.value, answer.mark.spot()));
            self.answer = Some(answer.value);
        }
        self.answer == Some(answer.value)
    }
}

fn miscount(count: &Number, found: Option<u64>) -> Diagnostic {
    let message = Message::GameCount { stated: count.mark.shown(), found };
    count.mark.error(message).label(Label::ReadAsCount).advise(Hint::MendTheCount)
}
