//! What is known of a solution from its text alone: its language, and how the contest built it.
//!
//! Processes and the browser both start from here.

mod all_headers;
mod language;

use std::time::Duration;

use regex_lite::Regex;

pub use all_headers::{ALL_HEADERS, all_headers};
pub use language::ProgrammingLanguage;

/// In bytes: room for a program that prints the board after every move.
pub const OUTPUT_LIMIT: u64 = 16 << 20;
/// For interpreters, virtual machines, and commands, which may be either.
pub(crate) const HOSTED_TIME: Duration = Duration::from_secs(5);
const NATIVE_TIME: Duration = Duration::from_secs(2);

/// A file as UTF-8 without a byte-order mark. What is neither that nor UTF-16 is CP949.
pub fn decode(bytes: &[u8]) -> String {
    let fallback =
        if str::from_utf8(bytes).is_ok() { encoding_rs::UTF_8 } else { encoding_rs::EUC_KR };
    fallback.decode(bytes).0.into_owned()
}

/// Whether the code asks which system it is on, as one does to read a file only at home.
pub fn asks_for_the_system(code: &str) -> bool {
    let question = r"\b(platform|os\.name|os\.type|_WIN32|_WIN64|__APPLE__|__linux__|target_os|cfg!?\((not\()?windows)\b";
    let question = Regex::new(question).expect("it is a constant");
    let comment = Regex::new(r"//.*|# .*|(?s:/\*.*?\*/)").expect("it is a constant");
    question.is_match(&comment.replace_all(code, ""))
}
