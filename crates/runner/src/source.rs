//! What is known of a solution from its text alone: its language, and how the contest built it.
//!
//! The process runner and the playground both use it, so that they build and limit a program alike.

mod all_headers;
pub(crate) mod editing;
pub mod gcc_habits;
mod language;
pub mod warnings;

use std::time::Duration;

use regex_lite::Regex;

pub use all_headers::{ALL_HEADERS, all_headers};
pub use language::ProgrammingLanguage;

/// The puzzle's limit on a program's memory, in MiB. The contest doubled it for an interpreter or a
/// virtual machine.
pub const MEMORY_LIMIT: u32 = 512;
/// The most bytes that a program may print. It leaves room for prints that its author debugs with.
pub const OUTPUT_LIMIT: u64 = 16 << 20;
/// The time for one run on an interpreter or a virtual machine, and for a command, which may be
/// either. It is far above the contest's, so that a busy machine fails no program. A hang costs
/// that much.
pub(crate) const HOSTED_TIME: Duration = Duration::from_secs(5);
/// The time for one run of a program that is compiled to machine code.
const NATIVE_TIME: Duration = Duration::from_secs(2);

/// Whether the code asks which system it is on, as a program does that reads a file on its author's
/// machine and standard input on the contest's.
pub fn asks_for_the_system(code: &str) -> bool {
    // "platform" is a plain word too, so it counts only where it is used as a name.
    let question = r"\.platform\b|\bplatform(\.\w+\(|\s*[=!]=)|\b(os\.name|os\.type|_WIN32|_WIN64|__APPLE__|__linux__|target_os|cfg!?\((not\()?windows)\b";
    let question = Regex::new(question).expect("it is a constant");
    question.is_match(&without_comments(code))
}

/// The code without what is a comment in any of the languages.
pub(crate) fn without_comments(code: &str) -> String {
    let comment = r#"(?s:/\*.*?\*/|""".*?"""|'''.*?''')|(?://|#).*"#;
    // These only look like comments: C's `#ifdef`, Rust's `#[cfg]`, and a `//` or `#` in a string.
    let kept = r#"#(?:if|elif|define|!?\[)|"[^"\n]+"|'[^'\n]+'|""[^"]|''[^']"#;
    let either = Regex::new(&format!("({kept})|{comment}")).expect("it is a constant");
    either.replace_all(code, "$1").into_owned()
}

/// What stands between quotes in the code, with doubled backslashes made single.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn literals(code: &str) -> impl Iterator<Item = String> {
    let literal = Regex::new(r#""[^"\n]*"|'[^'\n]*'|`[^`\n]*`"#).expect("it is a constant");
    let found: Vec<_> = literal.find_iter(code).map(|it| it.start() + 1..it.end() - 1).collect();
    found.into_iter().map(|inside| code[inside].replace(r"\\", r"\"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_code_asks_for_the_system() {
        for code in [
            "if sys.platform == 'win32':",
            "platform.system()",
            "process.platform === 'linux' ? 0 : 'in.txt'",
            "#ifdef _WIN32",
            "#[cfg(windows)]",
            "System.getProperty(\"os.name\")",
        ] {
            assert!(asks_for_the_system(code), "{code}");
        }
        for code in [
            "#on sys.platform",
            "x = 1  # os.name",
            "\"\"\"Any\nplatform. See os.name\"\"\"",
            "print('the platform')",
            "/* _WIN32 */ // __APPLE__",
        ] {
            assert!(!asks_for_the_system(code), "{code}");
        }
    }
}
