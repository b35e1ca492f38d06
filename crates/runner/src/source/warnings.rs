//! Undefined behaviour that no sanitizer sees, and the compiler warns of.
//!
//! A warning may be about code that never runs, so it is no verdict. The checked build's copy is
//! edited at the warning's line, so that a run which comes there stops or goes astray.

use super::ProgrammingLanguage;
use super::editing::{edit_from_line, with_preamble};
use crate::traceback::pattern;

/// Those that the edits need. The first two keep a compiler quiet about any that it does not know.
const WARNINGS: [(&str, &str); 2] = [
    ("ignored", "pragmas unknown-warning-option"),
    (
        "warning",
        "format return-type sequence-point uninitialized maybe-uninitialized conditional-uninitialized",
    ),
];
/// GCC's and Clang's own patterns are negative, which does no harm to an unset maximum.
const UNSET: &str = "0x7E7E7E7E";
const STOPS_HEADER: &str = "#include <stdio.h>\n";

/// Lines that turn the warnings on. A flag that a compiler does not know would be an error.
pub fn pragmas() -> String {
    let lines = WARNINGS.iter().flat_map(|(level, names)| {
        names.split(' ').map(move |name| format!("#pragma GCC diagnostic {level} \"-W{name}\"\n"))
    });
    lines.collect()
}

/// The source with an edit for each of these warnings that calls for one.
pub fn edited(code: &str, warnings: &str, language: ProgrammingLanguage, file: &str) -> String {
    let said = pattern(&format!(
        r"^(?:\./)?{}:(\d+):\d+: (?:warning|note): (.*)",
        regex_lite::escape(file)
    ));
    let edit = |code: String, said: regex_lite::Captures<'_>| {
        let (line, words) = (said[1].parse().unwrap_or(0), &said[2]);
        let is_c = language == ProgrammingLanguage::C;
        set_variable(&code, line, words)
            .or_else(|| add_return(&code, line, words).filter(|_| is_c))
            .or_else(|| stop_before_scanf(&code, line, words))
            .or_else(|| add_stop(&code, line, fault(words, is_c)?))
            .unwrap_or(code)
    };
    let code_with_edits = said.captures_iter(warnings).fold(code.to_owned(), edit);
    lines_that_print_into_their_argument(code).fold(code_with_edits, |code, line| {
        add_stop(&code, line, "sprintf reads what it writes").unwrap_or(code)
    })
}

/// As in `sprintf(text, "%s!", text)`. GCC's warning for that also takes in two rows of one array.
fn lines_that_print_into_their_argument(code: &str) -> impl Iterator<Item = usize> {
    let call = pattern(r"\bsn?printf *\(([^;]*)\) *;");
    let overlaps = move |line: &str| {
        let call = call.captures(line)?;
        let mut arguments = call[1].split(',').map(str::trim);
        let destination = arguments.next()?;
        Some(arguments.any(|it| it == destination))
    };
    code.lines().zip(1..).filter(move |(line, _)| overlaps(line) == Some(true)).map(|it| it.1)
}

/// Gives a number that may be read unset a large value, if this line declares it.
fn set_variable(code: &str, line: usize, words: &str) -> Option<String> {
    let name = r"['‘](\w+)['’] (?:(?:may be|is) used uninit|was declared here|to silence this)";
    let name = &pattern(name).captures(words)?[1];
    let declaration = format!(
        r"(\b(?:int|bool|char|short|long)\s+(?:(?:[^;(){{}}\n]|\([^;()\n]*\))*,\s*)?{name})(\s*[,;])"
    );
    edit_from_line(code, line, &pattern(&declaration), |it| {
        format!("{} = {UNSET}{}", &it[1], &it[2])
    })
}

/// In C a function may end without its `return`, unless the caller uses the value.
fn add_return(code: &str, line: usize, words: &str) -> Option<String> {
    pattern("^control reaches end|^non-void function does not").find(words)?;
    edit_from_line(code, line, &pattern(r"\}([^}\n]*)$"), |it| {
        format!("return {UNSET}; }}{}", &it[1])
    })
}

/// What the warned statement does whenever it runs, in the words that [`Fault`](crate::Fault) reads.
fn fault(words: &str, is_c: bool) -> Option<&'static str> {
    let says = |text: &str| pattern(text).is_match(words);
    let into_another_size = r"type .int ?\*.*type .(?:\w+ )?(?:char|_?[Bb]ool|short|long)[\w ]*\*|type .long long[\w ]*\*.*type .int ?\*";
    if says(into_another_size) {
        Some("scanf stores a number of another size")
    } else {
        // GCC also warns of this where C++17 has defined the order.
        (says("-Wunsequenced") || is_c && says("-Wsequence-point")).then_some("unsequenced changes")
    }
}

/// As in `scanf("%d", n)`. The call itself may crash, so the stop comes first.
fn stop_before_scanf(code: &str, line: usize, words: &str) -> Option<String> {
    pattern(r"type ['‘][\w ]+\*['’].* has type ['‘][\w :]+['’]").find(words)?;
    let stop = stop(line, "scanf is given no address");
    let call = pattern(r"((?:std::)?\b[fs]?scanf) *\(");
    let edited = edit_from_line(code, line, &call, |it| format!("({stop}, {})(", &it[1]))?;
    Some(with_preamble(&edited, STOPS_HEADER))
}

/// Has the statement in this line end with a stop.
fn add_stop(code: &str, line: usize, fault: &str) -> Option<String> {
    let statement = pattern(r"((?:scanf|sn?printf|[-+^]=|\] *=)[^;\n]*);");
    let stop = stop(line, fault);
    let edited = edit_from_line(code, line, &statement, |it| format!("{}, {stop};", &it[1]))?;
    Some(with_preamble(&edited, STOPS_HEADER))
}

/// An expression that ends the run, in words like a sanitizer's.
fn stop(line: usize, fault: &str) -> String {
    format!(r#"fputs(__FILE__ ":{line}:1: runtime error: {fault}\n", stderr), __builtin_trap()"#)
}
