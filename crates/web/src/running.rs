//! What the page needs to build a source and run it, and what is said of one run.

use std::time::Duration;

use newgame_core::Answer;
use newgame_judge::pasted::{self, Pasted};
use newgame_judge::{Cause, End, Report, Run};
use newgame_replay::Block;
use newgame_runner::Complaint;
use newgame_runner::source::{self, ProgrammingLanguage};
use serde::{Deserialize, Serialize};
#[cfg(target_family = "wasm")]
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{from_json, json, lang_and_rules};

/// How the contest built and ran a program of one language.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Settings {
    flags: Vec<&'static str>,
    all_headers: [String; 2],
    /// They turn on the warnings that the checked build needs.
    pragmas: String,
    seconds: f64,
    memory_bytes: u64,
    output_bytes: u64,
    /// For `pasted.py`, as JSON. It is empty for another language.
    pasted_lists: String,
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
    #[serde(default)]
    is_pasted: bool,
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
struct RunView {
    blocks: Vec<Block>,
    crash_line: Option<usize>,
}

/// A dropped file as text.
#[cfg_attr(target_family = "wasm", wasm_bindgen)]
pub fn decode(bytes: &[u8]) -> String {
    newgame_locale::decode(bytes).into_owned()
}

/// The flags, the limits and the pasted lists of a source with this name and code, as JSON.
///
/// # Errors
///
/// If its extension gives no language.
#[cfg_attr(target_family = "wasm", wasm_bindgen)]
pub fn settings(file_name: &str, code: &str) -> Result<String, String> {
    let language = language_of(file_name)?;
    Ok(json(&Settings {
        flags: language.c_flags(),
        all_headers: [source::ALL_HEADERS.to_owned(), source::all_headers()],
        pragmas: source::warnings::pragmas(),
        seconds: language.time_limit().as_secs_f64(),
        memory_bytes: u64::from(source::MEMORY_LIMIT) << 20,
        output_bytes: source::OUTPUT_LIMIT,
        pasted_lists: if language == ProgrammingLanguage::Python {
            pasted::found_in(code)
        } else {
            String::new()
        },
    }))
}

/// The C++ source to build next, or else the complaints to show, as JSON.
#[cfg_attr(target_family = "wasm", wasm_bindgen(js_name = forClang))]
pub fn for_clang(code: &str, complaints: &str) -> String {
    json(&source::gcc_habits::for_clang(code, complaints))
}

/// The source for the checked build, given the plain build's warnings.
///
/// # Errors
///
/// If the file's extension gives no language.
#[cfg_attr(target_family = "wasm", wasm_bindgen(js_name = checkedCode))]
pub fn checked_code(file_name: &str, code: &str, warnings: &str) -> Result<String, String> {
    Ok(source::warnings::edited(code, warnings, language_of(file_name)?, file_name))
}

/// The report on a source that the compiler has refused in these words, as JSON.
#[cfg_attr(target_family = "wasm", wasm_bindgen(js_name = compileError))]
pub fn compile_error(complaints: &str, lang: &str) -> String {
    let (lang, rules) = lang_and_rules(lang, "");
    json(&Report::compile_error(rules, Complaint::Said(complaints.to_owned())).blocks(lang))
}

/// What to tell the user, if `pasted.py` has found a game in their source that cannot be replaced.
///
/// # Errors
///
/// If `found` is not JSON of the right shape.
#[cfg_attr(target_family = "wasm", wasm_bindgen(js_name = pastedDoubt))]
pub fn pasted_doubt(found: &str, lang: &str) -> Result<Option<String>, String> {
    Ok(match from_json(found)? {
        Pasted::Unclear(unclear) => Some(unclear.message(lang_and_rules(lang, "").0)),
        Pasted::Names(_) => None,
    })
}

/// One run in words, and the line of its crash, as JSON. There is an `expected` answer if the input
/// was a game, and `frames` is the stack trace of a program that prints none.
///
/// # Errors
///
/// If an argument is not of the right shape.
#[cfg_attr(target_family = "wasm", wasm_bindgen(js_name = viewRun))]
pub fn view_run(
    file_name: &str,
    run: &str,
    frames: Option<String>,
    expected: Option<String>,
    lang: &str,
) -> Result<String, String> {
    let run = parse_run(run, language_of(file_name)?)?;
    let expected: Option<Answer> = expected.as_deref().map(from_json).transpose()?;
    Ok(json(&RunView {
        blocks: newgame_judge::run_blocks(&run, expected, lang_and_rules(lang, "").0),
        crash_line: run.crash_line(file_name, frames.as_deref()),
    }))
}

pub(crate) fn language_of(file_name: &str) -> Result<ProgrammingLanguage, String> {
    ProgrammingLanguage::of(file_name.as_ref())
        .ok_or_else(|| format!("{file_name} has no language"))
}

pub(crate) fn parse_run(run: &str, language: ProgrammingLanguage) -> Result<Run, String> {
    let BrowserRun {
        output,
        errors,
        end,
        seconds,
        wrote_a_file,
        has_read_input,
        wanted_file,
        is_pasted,
    } = from_json(run)?;
    let mut run = Run::new(output);
    if is_pasted {
        pasted::drop_labels(&mut run);
    }
    run.end = match end {
        BrowserEnd::Exit { status } => End::of_exit(status, &errors),
        BrowserEnd::Crash { cause } => End::Crash(cause.into()),
        BrowserEnd::TimeLimit => End::TimeLimit(language.time_limit()),
        BrowserEnd::MemoryLimit => End::MemoryLimit,
        BrowserEnd::OutputLimit => End::OutputLimit(source::OUTPUT_LIMIT),
    };
    (run.errors, run.wrote_a_file) = (errors, wrote_a_file);
    run.has_read_input = Some(has_read_input || wanted_file.is_some());
    run.time = Duration::try_from_secs_f64(seconds).map_err(|error| error.to_string())?;
    Ok(run)
}
