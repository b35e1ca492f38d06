//! What a report says of a watched program: the first wrong move, and then the lines.

use newgame_io::words;
use newgame_replay::Block;
use newgame_runner::quoting::harmless;

use super::Outline;
use crate::report::words::{OfWatching, Sentence, say};
use crate::report::{Counterexample, Departure, Difference, Evidence, Line, right_trace};

impl Line {
    fn place(&self) -> String {
        format!("{}:{}", harmless(&self.site.file), self.site.line)
    }
}

impl Counterexample {
    /// The line whose edit mends the program, and its new code.
    fn mend(&self) -> Option<(&Line, &str)> {
        let line = self.lines.first()?;
        if let Evidence::Mends { code, .. } = &line.evidence { Some((line, code)) } else { None }
    }

    /// Where it goes wrong, in one sentence.
    pub(in crate::report) fn headline(&self, lang: newgame_locale::Lang) -> Option<String> {
        let place = self.mend().map(|(line, _)| line.place());
        let place = place.as_deref();
        let sentence = match &self.departure {
            None => OfWatching::BugIsAt(place?),
            Some(departure @ Departure { slip, .. }) => match departure.moment(&self.setup) {
                Some((turn, piece)) => OfWatching::Departs { slip: *slip, turn, piece, place },
                None => OfWatching::StartsWrongly { place },
            },
        };
        Some(say(lang, Sentence::Watching(sentence)))
    }

    /// What was seen there.
    pub(in crate::report) fn sightings(&self, lang: newgame_locale::Lang) -> Vec<String> {
        let Some(departure @ Departure { slip, differences, .. }) = &self.departure else {
            return Vec::new();
        };
        let differs = |(index, difference): (usize, &Difference)| {
            let is_after_the_move = index == 0 && departure.moves() > 0;
            harmless(&say(
                lang,
                Sentence::Watching(OfWatching::Differs { difference, is_after_the_move }),
            ))
        };
        let right_until_then =
            OfWatching::RightUntilThen { slip: *slip, has_ended: self.expected.turn().is_some() };
        match differences[..] {
            [] => vec![say(lang, Sentence::Watching(right_until_then))],
            _ => differences.iter().enumerate().map(differs).collect(),
        }
    }
}

impl Outline<'_> {
    pub(super) fn watched(&mut self, failure: &Counterexample) {
        let lang = self.lang;
        self.blocks.extend(failure.headline(lang).map(Block::Heading));
        if let Some((line, _)) = failure.mend() {
            self.quote([line.site.code.as_str()]);
        }
        self.blocks.extend(failure.sightings(lang).into_iter().map(Block::Detail));
        if let Some((line, code)) = failure.mend() {
            self.add(Block::Detail, Sentence::Watching(OfWatching::Evidence(&line.evidence)));
            return self.quote([code]);
        }
        self.right_move(failure);
        for lines in failure.lines.chunk_by(|one, other| one.evidence == other.evidence) {
            let mut lines: Vec<_> = lines.iter().collect();
            lines.sort_by_key(|line| line.site.line);
            let places: Vec<_> = lines.iter().map(|line| line.place()).collect();
            self.add(Block::Heading, Sentence::Watching(OfWatching::Suspected(&places.join(", "))));
            self.quote(lines.iter().map(|line| line.site.code.as_str()));
            self.add(Block::Detail, Sentence::Watching(OfWatching::Evidence(&lines[0].evidence)));
        }
    }

    fn right_move(&mut self, failure: &Counterexample) -> Option<()> {
        let index = failure.departure.as_ref()?.moves().checked_sub(1)?;
        let trace = right_trace(&failure.setup, self.report.rules)?;
        let (before, step) = trace.transitions().nth(index)?;
        let sentence = words::sentence(failure.setup.board(), before, step, self.lang);
        self.labelled(Block::Case, Sentence::Right, sentence);
        Some(())
    }
}
