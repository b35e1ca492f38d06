//! Edits a C or C++ source so that the user's lines keep their numbers.

use regex_lite::{Captures, Regex};

/// What follows the lines that are added before the user's own.
const RESTART: &str = "#line 1\n";

pub(super) fn with_preamble(code: &str, preamble: &str) -> String {
    format!("{preamble}{}{code}", if code.contains(RESTART) { "" } else { RESTART })
}

/// The code without any preamble.
pub(super) fn own_part(code: &str) -> &str {
    code.split_once(RESTART).map_or(code, |(_, own)| own)
}

/// The C source with a `return` at each function's end that the complaints say may be reached. It
/// returns the pattern of an unset variable, so that a caller who uses the value goes astray.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn with_unset_returns(code: &str, complaints: &str) -> String {
    use crate::traceback::pattern;

    let complaint =
        pattern(r":(\d+):\d+: error: (?:control reaches end|non-void function does not)");
    let lines = complaint.captures_iter(complaints).flat_map(|it| it[1].parse());
    let last_brace = pattern(r"\}([^}\n]*)$");
    lines.fold(code.to_owned(), |code, line| {
        edit_from_line(&code, line, &last_brace, |it| format!("return -16843010; }}{}", &it[1]))
            .unwrap_or(code)
    })
}

/// Replaces the first match of the pattern, if that starts in this line of the user's.
pub(super) fn edit_from_line(
    code: &str,
    line: usize,
    pattern: &Regex,
    replacement: impl FnOnce(&Captures<'_>) -> String,
) -> Option<String> {
    let own = own_part(code);
    let skipped: usize = own.split_inclusive('\n').take(line.checked_sub(1)?).map(str::len).sum();
    let (before, rest) = code.split_at(code.len() - own.len() + skipped);
    let found = pattern.captures(rest)?;
    let (start, after) = (&rest[..found.get(0)?.start()], &rest[found.get(0)?.end()..]);
    (!start.contains('\n')).then(|| format!("{before}{start}{}{after}", replacement(&found)))
}
