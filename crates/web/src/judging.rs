//! One judging, which the page drives by running games in a worker.

use std::collections::HashMap;
use std::time::Duration;

use newgame_core::Rules;
use newgame_io::{Block, text};
use newgame_judge::source::pasted::{Names, Pasted};
use newgame_judge::source::{self, ProgrammingLanguage};
use newgame_judge::{Cause, End, Options, Report, Run, Session};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
#[cfg(target_family = "wasm")]
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{json, lang_and_rules, raw};

/// A dropped file as text.
#[cfg_attr(target_family = "wasm", wasm_bindgen)]
pub fn decode(bytes: &[u8]) -> String {
    source::decode(bytes)
}

/// How the contest built and ran a program of this language.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Settings {
    flags: Vec<&'static str>,
    all_headers: [String; 2],
    seconds: f64,
    memory_bytes: u64,
    output_bytes: u64,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct BrowserRun {
    output: String,
    errors: String,
    end: BrowserEnd,
    seconds: f64,
    wrote_a_file: bool,
    has_read_input: bool,
    wanted_file: Option<String>,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum BrowserEnd {
    Exit { status: i32 },
    Crash { cause: Cause },
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct View {
    /// As `newgame judge --format json` prints it.
    report: Box<RawValue>,
    blocks: Vec<Block>,
    other_rules: Option<Rules>,
    replay: Option<Box<RawValue>>,
}

/// A source on its way to a report.
#[cfg_attr(target_family = "wasm", wasm_bindgen)]
#[derive(Debug)]
pub struct Judging {
    language: ProgrammingLanguage,
    file_name: String,
    code: String,
    options: Options,
    session: Option<Session>,
    report: Option<Report>,
    pasted_names: Option<Names>,
}

#[cfg_attr(target_family = "wasm", wasm_bindgen)]
impl Judging {
    /// `file_name` is what errors call the source, and its extension gives the language.
    ///
    /// # Errors
    ///
    /// If it gives none.
    #[cfg_attr(target_family = "wasm", wasm_bindgen(constructor))]
    pub fn new(file_name: String, code: String, rules: &str) -> Result<Self, String> {
        let language = ProgrammingLanguage::of(file_name.as_ref()).ok_or("no language")?;
        let mut options = Options::default();
        options.rules = lang_and_rules("", rules).1;
        let session = Some(Session::new(&options));
        Ok(Self { language, file_name, code, options, session, report: None, pasted_names: None })
    }

    /// The flags and the limits, as JSON.
    pub fn settings(&self) -> String {
        json(&Settings {
            flags: self.language.c_flags(),
            all_headers: [source::ALL_HEADERS.to_owned(), source::all_headers()],
            seconds: self.language.time_limit().as_secs_f64(),
            memory_bytes: u64::from(self.options.memory_limit) << 20,
            output_bytes: source::OUTPUT_LIMIT,
        })
    }

    /// Ends it with the compiler's complaints.
    pub fn refuse(&mut self, compiler_output: &str) {
        self.session = None;
        self.report = Some(Report::compile_error(self.options.rules, compiler_output));
    }

    /// Takes note of what `pasted.py` has found in the source, as JSON. Returns what to tell the
    /// user if the source cannot be judged as it is.
    ///
    /// # Errors
    ///
    /// If `found` is not JSON of the right shape.
    #[cfg_attr(target_family = "wasm", wasm_bindgen(js_name = notePasted))]
    pub fn note_pasted(&mut self, found: &str, lang: &str) -> Result<Option<String>, String> {
        match serde_json::from_str(found).map_err(|error| error.to_string())? {
            Pasted::Unclear(unclear) => {
                return Ok(Some(unclear.message(lang_and_rules(lang, "").0)));
            }
            Pasted::Names(names) => self.pasted_names = Some(names),
        }
        Ok(None)
    }

    /// The input that it waits for, or nothing once the report is ready.
    #[cfg_attr(target_family = "wasm", wasm_bindgen(js_name = nextInput))]
    pub fn next_input(&mut self) -> Option<String> {
        if let Some(games) = self.session.as_ref()?.next_games() {
            return Some(games.first()?.input().to_owned());
        }
        self.report = self.session.take().map(Session::report);
        None
    }

    /// Takes note of the run on that input.
    ///
    /// # Errors
    ///
    /// If `run` is not JSON of the right shape.
    pub fn record(&mut self, run: &str) -> Result<(), String> {
        let BrowserRun { output, errors, end, seconds, wrote_a_file, has_read_input, wanted_file } =
            serde_json::from_str(run).map_err(|error| error.to_string())?;
        let mut run = Run::new(output);
        run.end = match end {
            BrowserEnd::Exit { status } => End::of_exit(status, &errors),
            BrowserEnd::Crash { cause } => End::Crash(cause.into()),
            BrowserEnd::TimeLimit => End::TimeLimit(self.language.time_limit()),
            BrowserEnd::MemoryLimit => End::MemoryLimit,
            BrowserEnd::OutputLimit => End::OutputLimit(source::OUTPUT_LIMIT),
        };
        (run.errors, run.wrote_a_file) = (errors, wrote_a_file);
        run.has_read_input = Some(has_read_input || wanted_file.is_some());
        run.time = Duration::try_from_secs_f64(seconds).map_err(|error| error.to_string())?;
        if let Some(session) = &mut self.session
            && let Some(game) = session.next_games().unwrap_or_default().first()
        {
            session.record(game, run);
        }
        Ok(())
    }

    /// The stage's name, its finished runs and its total, as JSON.
    pub fn progress(&self, lang: &str) -> String {
        let (lang, progress) =
            (lang_and_rules(lang, "").0, self.session.as_ref().map(Session::progress));
        json(&progress.map(|it| (it.stage.name(lang), it.done, it.total)))
    }

    /// Adds to the report the file that was read, and each crash's line. `frames` is a JSON object
    /// from an input to its stack trace, for a program that prints none.
    ///
    /// # Errors
    ///
    /// If it is not.
    pub fn annotate(&mut self, input_file: Option<String>, frames: &str) -> Result<(), String> {
        let frames: HashMap<String, String> =
            serde_json::from_str(frames).map_err(|error| error.to_string())?;
        if let Some(report) = &mut self.report {
            report.set_input_file(input_file.filter(|_| !source::asks_for_the_system(&self.code)));
            report.set_pasted(self.pasted_names.take());
            report.locate_crashes(&self.file_name, &self.code, |failure| {
                frames.get(&text::game(&failure.setup)).cloned()
            });
        }
        Ok(())
    }

    /// The report as data, in words and as a replay, all in JSON.
    pub fn view(&self, lang: &str) -> Option<String> {
        let (report, lang) = (self.report.as_ref()?, lang_and_rules(lang, "").0);
        let replay = report.replay(lang).as_ref().and_then(raw);
        let view = View {
            report: RawValue::from_string(report.to_json()).ok()?,
            blocks: report.blocks(lang),
            other_rules: report.other_rules(),
            replay,
        };
        Some(json(&view))
    }
}
