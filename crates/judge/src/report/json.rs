//! The report as one line of JSON. Later releases may add fields, and never change these.

use newgame_core::{Piece, Rules};
use newgame_locale::Lang;
use newgame_mistakes::{Mistake, Mistakes, Situation};
use newgame_runner::traceback::{Site, Traceback};
use serde::Serialize;

use super::words::{OfWatching, Sentence, say};
use super::{Counterexample, Difference, Evidence, Report, Slip, Verdict};

#[derive(Serialize)]
struct Record<'a> {
    verdict: Verdict,
    games: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    counterexample: Option<Failure<'a>>,
    diagnosis: Vec<Vec<&'static str>>,
    #[serde(rename = "where")]
    places: Vec<Place>,
    #[serde(skip_serializing_if = "Option::is_none")]
    first_wrong: Option<FirstWrong<'a>>,
    lines: Vec<Line<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    also: Vec<Failure<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    compiler_output: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    needs_input_file: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    input_file: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    slow_cpu_seconds: Option<f64>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    cut_short: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    unchecked: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    answers_were_right: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pasted: bool,
    #[serde(flatten)]
    usage: Option<Usage>,
}

#[derive(Serialize)]
struct Failure<'a> {
    /// The first counterexample has none, as its verdict is the report's.
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<Verdict>,
    input: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    lists: Option<String>,
    expected: String,
    output: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    stderr: Option<&'a str>,
    /// What the checked build has printed, if that has shown undefined behaviour.
    #[serde(skip_serializing_if = "Option::is_none")]
    checked_output: Option<&'a str>,
    #[serde(flatten)]
    traceback: Option<&'a Traceback>,
}

#[derive(Serialize)]
struct Place {
    #[serde(flatten)]
    situation: Situation,
    wrong: usize,
    games: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    mistake: Option<&'static str>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    more: bool,
    #[serde(rename = "move")]
    first_move: Option<Moment>,
}

#[derive(Serialize)]
struct FirstWrong<'a> {
    kind: Slip,
    #[serde(flatten)]
    moment: Option<Moment>,
    variables: &'a [Difference],
}

#[derive(Serialize)]
struct Line<'a> {
    #[serde(flatten)]
    site: &'a Site,
    /// The evidence, in English.
    why: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    edit: Option<&'a str>,
}

#[derive(Serialize)]
struct Moment {
    turn: u64,
    piece: Piece,
}

#[derive(Serialize)]
struct Usage {
    slowest_seconds: f64,
    peak_memory_bytes: Option<u64>,
}

impl<'a> Failure<'a> {
    fn of(failure: &'a Counterexample, report: &Report) -> Self {
        Self {
            verdict: None,
            input: newgame_io::text::game(&failure.setup),
            lists: report.pasted.as_ref().map(|names| names.lists(&failure.setup)),
            expected: failure.expected.to_string(),
            output: &failure.output,
            stderr: (failure.verdict == Verdict::RuntimeError).then_some(&failure.errors),
            checked_output: failure.check.as_ref().map(|check| check.run.output.as_str()),
            traceback: failure.traceback.as_ref(),
        }
    }
}

impl<'a> FirstWrong<'a> {
    fn of(failure: &'a Counterexample) -> Option<Self> {
        let departure = failure.departure.as_ref()?;
        let moment = departure.moment(&failure.setup).map(|(turn, piece)| Moment { turn, piece });
        Some(Self { kind: departure.slip, moment, variables: &departure.differences })
    }
}

impl<'a> Line<'a> {
    fn of(super::Line { site, evidence }: &'a super::Line) -> Self {
        let why = say(Lang::English, Sentence::Watching(OfWatching::Evidence(evidence)));
        let edit =
            if let Evidence::Mends { code, .. } = evidence { Some(code.as_str()) } else { None };
        Self { site, why, edit }
    }
}

impl Place {
    fn of(failure: &Counterexample, rules: Rules) -> Option<Self> {
        let (place, moves) = (failure.place.as_ref()?, failure.placed_moves(rules));
        Some(Self {
            situation: place.situation,
            wrong: place.wrong,
            games: place.games,
            mistake: place.mistake.map(Mistake::id),
            more: place.others_wrong > 0,
            first_move: moves
                .first()
                .map(|(_, step)| Moment { turn: step.made.turn, piece: step.made.piece }),
        })
    }
}

impl Report {
    /// The report as a line of JSON.
    pub fn to_json(&self) -> String {
        let record = Record {
            verdict: self.verdict,
            games: self.games,
            counterexample: self.counterexample.as_ref().map(|it| Failure::of(it, self)),
            places: self.failures().filter_map(|failure| Place::of(failure, self.rules)).collect(),
            first_wrong: self.failures().find_map(FirstWrong::of),
            lines: self.failures().flat_map(|it| &it.lines).map(Line::of).collect(),
            also: self
                .also
                .iter()
                .map(|it| Failure { verdict: Some(it.verdict), ..Failure::of(it, self) })
                .collect(),
            diagnosis: self.diagnosis.iter().map(Mistakes::names).collect(),
            compiler_output: self
                .complaint
                .as_ref()
                .map(|complaint| say(Lang::English, Sentence::Complaint(complaint))),
            needs_input_file: self.input_file.is_some(),
            input_file: self.input_file.as_deref(),
            slow_cpu_seconds: self.slow_cpu_time.map(|time| time.as_secs_f64()),
            cut_short: self.was_cut_short,
            unchecked: self.is_unchecked,
            answers_were_right: self
                .failures()
                .flat_map(|it| &it.check)
                .any(|it| it.is_right_here && !it.fails_a_game),
            pasted: self.pasted.is_some(),
            usage: (self.verdict == Verdict::Accepted).then_some(Usage {
                slowest_seconds: self.slowest.as_secs_f64(),
                peak_memory_bytes: self.peak_memory,
            }),
        };
        serde_json::to_string(&record).expect("the record is plain data") + "\n"
    }
}
