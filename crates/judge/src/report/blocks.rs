//! What a report says, and in which order. `text` lays that out as plain lines.

mod watched;

use std::ptr;

use newgame_io::{text, words};
use newgame_locale::Lang;
use newgame_mistakes::{Mistake, Mistakes};
use newgame_replay::Block;
use newgame_runner::quoting::harmless;
use newgame_runner::traceback::{Site, Traceback};
use newgame_runner::{End, Fault};

use super::words::{OfChecks, Output, Sentence, say};
use super::{CONTEST_CPU_TIME, Check, Counterexample, Note, Report, SEARCH_TIME};
use crate::printed::trimmed;

// How many lines of each text are quoted. More would push the cause off a screen.
const OUTPUT_LINES: usize = 4;
const ERROR_LINES: usize = 8;
const COMPILER_LINES: usize = 20;

impl Report {
    /// The whole report, for a front end that lays it out itself. Each game that it speaks of is a
    /// [`Block::Game`], in the order of [`Report::replay_of_game`].
    pub fn blocks(&self, lang: Lang) -> Vec<Block> {
        self.parts(lang, Games::All).into_iter().flat_map(|part| part.0).collect()
    }

    /// The verdict and the failing game. It is for a [`Progress::failure`](crate::Progress).
    pub fn opening_blocks(&self, lang: Lang) -> Option<[Block; 2]> {
        let failure = self.counterexample.as_ref()?;
        let verdict = say(lang, Sentence::Verdict(self.verdict));
        Some([
            Block::Verdict([verdict, self.first_outcome(failure, lang)]),
            Block::Game(text::game(&failure.setup)),
        ])
    }

    /// What follows the verdict in an opening.
    pub(super) fn first_outcome(&self, failure: &Counterexample, lang: Lang) -> String {
        let (expected, got) = (failure.expected, &got(&failure.output, &failure.end, lang));
        say(lang, Sentence::FailedFirstOn { game: self.games, expected, got })
    }

    /// What introduces the counterexample.
    pub(super) fn best_input(&self) -> Sentence<'static> {
        Sentence::BestInput { is_placed: self.counterexample.iter().any(|it| it.place.is_some()) }
    }

    /// The blocks for each failure, with that failure, and last those on the program as a whole.
    pub(super) fn parts(
        &self,
        lang: Lang,
        games: Games,
    ) -> Vec<(Vec<Block>, Option<&Counterexample>)> {
        let part = |write: &dyn Fn(&mut Outline<'_>)| {
            let mut outline = Outline { games, ..Outline::new(self, lang) };
            write(&mut outline);
            outline.blocks
        };
        let mut parts = vec![(part(&|it| it.verdict()), self.counterexample.as_ref())];
        parts.extend(self.also.iter().map(|failure| (part(&|it| it.also(failure)), Some(failure))));
        parts.push((part(&|it| it.remarks()), None));
        parts
    }
}

impl Counterexample {
    /// The likeliest suspect's mistakes, leaving out any that is confined to a situation.
    pub(super) fn mistakes_everywhere(&self) -> Option<Mistakes> {
        self.suspects.first().map(Mistakes::unconfined).filter(|it| !it.0.is_empty())
    }

    pub(crate) fn is_a_misprint(&self) -> bool {
        self.suspects.first().is_some_and(|it| it.iter().all(Mistake::is_a_misprint))
    }

    /// Whether it fails in a way that the counts of another failure's place leave out.
    fn has_a_cause_apart(&self) -> bool {
        let is_in_a_place = self.is_left_over || self.note == Some(Note::HasSuchAMove);
        !(self.is_a_misprint()
            || is_in_a_place
            || self.place.as_ref().is_some_and(|it| it.others_wrong > 0))
    }
}

/// What a program has printed, and how it ended if that was not normally.
pub(super) fn got(output: &str, end: &End, lang: Lang) -> String {
    let (output, line) = (trimmed(output), harmless(trimmed(output)));
    let output = match output.lines().take(2).count() {
        0 => Output::Nothing,
        1 => Output::Line(&line),
        _ => Output::SeveralLines,
    };
    say(lang, Sentence::Printed(output, end))
}

/// Which games are written out in full.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Games {
    /// Only the counterexample, which keeps a report short.
    First,
    All,
}

/// The blocks of a report, while they are being put together.
pub(super) struct Outline<'r> {
    pub(super) blocks: Vec<Block>,
    report: &'r Report,
    lang: Lang,
    games: Games,
}

impl<'r> Outline<'r> {
    pub(super) fn new(report: &'r Report, lang: Lang) -> Self {
        Self { blocks: Vec::new(), report, lang, games: Games::First }
    }

    pub(super) fn add(&mut self, kind: fn(String) -> Block, sentence: Sentence<'_>) {
        self.blocks.push(kind(say(self.lang, sentence)));
    }

    fn labelled(&mut self, kind: fn([String; 2]) -> Block, label: Sentence<'_>, text: String) {
        self.blocks.push(kind([say(self.lang, label), text]));
    }

    fn quote<'a>(&mut self, lines: impl IntoIterator<Item = &'a str>) {
        self.blocks.push(Block::Quote(lines.into_iter().map(harmless).collect()));
    }

    fn verdict(&mut self) {
        let report = self.report;
        let Report { verdict, games, slowest, peak_memory, .. } = *report;
        let (verdict, lang) = (Sentence::Verdict(verdict), self.lang);
        if let Some(complaint) = &report.complaint {
            self.labelled(Block::Verdict, verdict, String::new());
            self.quote(say(lang, Sentence::Complaint(complaint)).lines().take(COMPILER_LINES));
        } else if let Some(failure) = &report.counterexample {
            let [game, input] =
                [Sentence::FailedOn(games), report.best_input()].map(|it| say(lang, it));
            self.labelled(Block::Verdict, verdict, format!("{game} {input}"));
            self.blocks.push(Block::Game(report.as_input(&failure.setup)));
            self.failure(failure);
        } else {
            self.labelled(
                Block::Verdict,
                verdict,
                say(lang, Sentence::Passed { games, slowest, peak_memory }),
            );
        }
    }

    fn also(&mut self, failure: &Counterexample) {
        let report = self.report;
        let heading = if failure.is_left_over {
            Sentence::FailsWithout
        } else {
            Sentence::AlsoFails(failure.verdict)
        };
        self.add(Block::Heading, heading);
        // Lists cannot be pasted back from one line.
        if self.games == Games::All || report.pasted.is_some() {
            self.blocks.push(Block::Game(report.as_input(&failure.setup)));
        } else {
            self.labelled(Block::Value, Sentence::Input, text::game_on_one_line(&failure.setup));
        }
        self.failure(failure);
    }

    fn remarks(&mut self) {
        let report = self.report;
        self.misprints_without_a_game();
        if report.pasted.is_some() {
            self.add(
                Block::Remark,
                Sentence::Pasted { has_failed: report.counterexample.is_some() },
            );
        }
        if let Some(taken) = report.slow_cpu_time {
            self.add(Block::Remark, Sentence::Slow { taken, allowed: CONTEST_CPU_TIME });
        }
        if report.is_unchecked {
            self.add(Block::Remark, Sentence::Checks(OfChecks::Unchecked));
        }
        if report.was_cut_short {
            self.add(Block::Remark, Sentence::CutShort(SEARCH_TIME));
        }
        if let Some(name) = &report.input_file {
            self.add(Block::Remark, Sentence::ReadsAFile(&harmless(name)));
        }
    }

    /// Names the misprints that have no counterexample, because each run with one had a graver
    /// symptom.
    pub(super) fn misprints_without_a_game(&mut self) {
        let report = self.report;
        let suspects = report.failures().flat_map(|failure| &failure.suspects);
        let shown: Vec<_> = suspects.flat_map(Mistakes::names).collect();
        let named = report.diagnosis.iter().take(1).flat_map(Mistakes::iter);
        for mistake in named.filter(|mistake| !shown.contains(&mistake.id())) {
            self.add(Block::Heading, Sentence::AlsoConsistentWith(mistake));
            self.blocks.push(Block::Detail(mistake.paragraph(self.lang)));
        }
    }

    fn failure(&mut self, failure: &Counterexample) {
        self.labelled(Block::Value, Sentence::Expected, failure.expected.to_string());
        self.labelled(Block::Value, Sentence::Got, got(&failure.output, &failure.end, self.lang));
        self.long_output(failure);
        self.cause(failure);
        if failure.departure.is_none() {
            self.moment(failure);
        }
    }

    pub(super) fn long_output(&mut self, failure: &Counterexample) {
        let lines: Vec<_> = trimmed(&failure.output).lines().collect();
        if lines.len() > OUTPUT_LINES + 2 {
            self.quote([&[lines[0], "..."], &lines[lines.len() - OUTPUT_LINES..]].concat());
        } else if lines.len() > 1 {
            self.quote(lines);
        }
    }

    pub(super) fn cause(&mut self, failure: &Counterexample) {
        if let Some(check) = &failure.check {
            self.check(check, failure.traceback.as_ref());
        } else if let Some(traceback) = &failure.traceback {
            self.crash(traceback, failure.errors.trim_end());
        }
        self.watched(failure);
        let (everywhere, lang) = (failure.mistakes_everywhere(), self.lang);
        if let Some(place) = &failure.place {
            self.add(Block::Heading, Sentence::GoesWrongWhen(place.situation));
            self.add(
                Block::Detail,
                Sentence::Evidence {
                    place,
                    has_a_wrong_limit: everywhere.is_some(),
                    is_left_over: failure.is_left_over,
                },
            );
            if self
                .report
                .failures()
                .any(|other| !ptr::eq(other, failure) && other.has_a_cause_apart())
            {
                self.add(Block::Detail, Sentence::OthersUncounted);
            }
            if let Some(mistake) = place.mistake {
                self.add(Block::Detail, Sentence::JustThere(mistake));
            }
        }
        if let Some(best) = &everywhere {
            self.add(Block::Heading, Sentence::ConsistentWith(best));
            self.blocks.extend(best.iter().map(|mistake| Block::Detail(mistake.paragraph(lang))));
            for other in &failure.suspects[1..] {
                self.add(Block::Detail, Sentence::AlsoFits(other));
            }
        }
        if let Some(note) = failure.note {
            self.add(
                if everywhere.is_some() { Block::Detail } else { Block::Remark },
                Sentence::Note(note),
            );
        }
    }

    fn check(&mut self, check: &Check, traceback: Option<&Traceback>) {
        let site = traceback.and_then(|it| it.site.as_ref());
        match Fault::of(&check.run, site) {
            Some(fault) => {
                let place = site.map(|it| format!("{}:{}", harmless(&it.file), it.line));
                self.add(Block::Heading, Sentence::Checks(OfChecks::Stops(place.as_deref())));
                site.into_iter().for_each(|site| self.quote(site.code.lines()));
                self.add(Block::Detail, Sentence::Checks(OfChecks::Fault(&fault)));
                let error =
                    traceback.and_then(|it| it.error.as_ref()).filter(|_| fault == Fault::Other);
                error.into_iter().for_each(|error| self.quote(error.lines()));
            }
            None => {
                self.add(Block::Heading, Sentence::Checks(OfChecks::Differs));
                let got = got(&check.run.output, &check.run.end, self.lang);
                self.labelled(Block::Case, Sentence::Got, got);
                self.add(Block::Detail, Sentence::Checks(OfChecks::WhyBuildsDiffer));
            }
        }
        if check.is_right_here {
            self.add(
                Block::Remark,
                Sentence::Checks(OfChecks::RightByLuck { fails_another: check.fails_a_game }),
            );
        }
    }

    fn crash(&mut self, traceback: &Traceback, errors: &str) {
        if let Some(error) = &traceback.error {
            self.add(Block::Heading, Sentence::TheError);
            self.quote(error.lines());
        } else if !errors.is_empty() {
            self.add(Block::Heading, Sentence::EndOfErrors);
            self.quote(errors.lines().skip(errors.lines().count().saturating_sub(ERROR_LINES)));
        }
        if let Some(Site { file, line, code, .. }) = &traceback.site {
            let place = &format!("{}:{line}", harmless(file));
            let heading = if traceback.is_rebuilt {
                Sentence::Checks(OfChecks::Stops(Some(place)))
            } else {
                Sentence::CrashesAt(place)
            };
            self.add(Block::Heading, heading);
            self.quote(code.lines());
        }
    }

    /// Tells the move on which the program goes astray. It gives the right and the mistaken move if
    /// the mistake is known, and otherwise the right one alone.
    fn moment(&mut self, failure: &Counterexample) {
        let moves = failure.placed_moves(self.report.rules);
        let versus = failure.versus(self.report.rules).filter(|versus| !versus.misprints());
        if let Some(versus) = versus.filter(|it| moves.is_empty() || it.difference().is_some()) {
            let contrast = versus.contrast(self.lang);
            self.blocks.push(Block::Heading(contrast.moment));
            self.labelled(Block::Case, Sentence::Right, contrast.right);
            self.labelled(Block::Case, Sentence::Mistaken, contrast.mistaken);
        } else if let Some((before, step)) = moves.first() {
            let (turn, piece, is_the_only_one) =
                (step.made.turn, step.made.piece, moves.len() == 1);
            self.add(Block::Heading, Sentence::ThatMove { turn, piece, is_the_only_one });
            let sentence = words::sentence(failure.setup.board(), before, step, self.lang);
            self.labelled(Block::Case, Sentence::Right, sentence);
        }
    }
}
