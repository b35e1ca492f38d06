//! One judging, which the page drives by running games in a worker.

use std::collections::HashMap;

use newgame_core::Rules;
use newgame_io::text;
use newgame_judge::pasted::Pasted;
use newgame_judge::{Options, Report, Session, Source};
use newgame_replay::Block;
use newgame_runner::source::{self, ProgrammingLanguage};
use newgame_runner::watch::{self, Edit};
use serde::Serialize;
use serde_json::value::RawValue;
#[cfg(target_family = "wasm")]
use wasm_bindgen::prelude::wasm_bindgen;

use crate::running::{language_of, parse_run};
use crate::{from_json, json, lang_and_rules};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct View {
    /// As `newgame judge --format json` prints it.
    report: Box<RawValue>,
    blocks: Vec<Block>,
    other_rules: Option<Rules>,
}

/// A run that the session waits for.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct NextRun<'a> {
    input: &'a str,
    is_checked: bool,
    /// A short limit, for a program that is known to hang.
    seconds: Option<f64>,
    watch: Option<Watch>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Watch {
    numbers: String,
    code: String,
    edited_line: usize,
}

/// A source on its way to a report.
#[cfg_attr(target_family = "wasm", wasm_bindgen)]
#[derive(Debug)]
pub struct Judging {
    language: ProgrammingLanguage,
    file_name: String,
    code: String,
    edits: Vec<Edit>,
    session: Option<Session>,
    report: Option<Report>,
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
        let language = language_of(&file_name)?;
        let (rules, has_checked_build) = (lang_and_rules("", rules).1, language.is_native());
        // Clang would take too long over a watched build here.
        let watched = Source::new(file_name.clone(), code.clone(), language)
            .filter(|_| !language.is_native());
        let edits = watched.as_ref().map_or(Vec::new(), |_| watch::edits(&code, language));
        let options = Options { rules, has_checked_build, watched, ..Options::default() };
        let session = Some(Session::new(&options));
        Ok(Self { language, file_name, code, edits, session, report: None })
    }

    /// The run that it waits for, as JSON. There is none once the report is ready.
    #[cfg_attr(target_family = "wasm", wasm_bindgen(js_name = nextInput))]
    pub fn next_input(&mut self) -> Option<String> {
        if let Some(games) = self.session.as_ref()?.next_games() {
            let game = games.first()?;
            let watch = game.watch().map(|watch| {
                let edit = watch.edit.and_then(|index| self.edits.get(index));
                let code = edit.map_or_else(|| self.code.clone(), |it| it.applied_to(&self.code));
                Watch { numbers: watch.numbers(), code, edited_line: edit.map_or(0, |it| it.line) }
            });
            return Some(json(&NextRun {
                input: game.input(),
                is_checked: game.is_for_the_checked_build(),
                seconds: game.time_limit().map(|it| it.as_secs_f64()),
                watch,
            }));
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
        let run = parse_run(run, self.language)?;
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

    /// The verdict and the first failing game as JSON, once they are known and until the report is.
    pub fn opening(&self, lang: &str) -> Option<String> {
        let failure = self.session.as_ref()?.progress().failure?;
        Some(json(&failure.opening_blocks(lang_and_rules(lang, "").0)?))
    }

    /// Adds to the report the file that was read, the names that `pasted.py` has found, and each
    /// crash's line. `frames` is a JSON object from an input to its stack trace, for a program that
    /// prints none.
    ///
    /// # Errors
    ///
    /// If `pasted` or `frames` is not JSON of the right shape.
    pub fn annotate(
        &mut self,
        input_file: Option<String>,
        pasted: Option<String>,
        frames: &str,
    ) -> Result<(), String> {
        let frames: HashMap<String, String> = from_json(frames)?;
        let names = match pasted.as_deref().map(from_json).transpose()? {
            Some(Pasted::Names(names)) => Some(names),
            _ => None,
        };
        if let Some(report) = &mut self.report {
            report.input_file = input_file.filter(|_| !source::asks_for_the_system(&self.code));
            report.pasted = names;
            report.locate_crashes(&self.file_name, &self.code, |failure| {
                frames.get(&text::game(&failure.setup)).cloned()
            });
        }
        Ok(())
    }

    /// The report as data and in words, all in JSON.
    pub fn view(&self, lang: &str) -> Option<String> {
        let (report, lang) = (self.report.as_ref()?, lang_and_rules(lang, "").0);
        let view = View {
            report: RawValue::from_string(report.to_json()).ok()?,
            blocks: report.blocks(lang),
            other_rules: report.other_rules(),
        };
        Some(json(&view))
    }

    /// The replay of the report's game with this index, as JSON.
    pub fn replay(&self, index: usize, lang: &str) -> Option<String> {
        Some(self.report.as_ref()?.replay_of_game(index, lang_and_rules(lang, "").0)?.to_json())
    }
}
