//! Edits a C or C++ source so that the user's lines keep their numbers.

use regex_lite::{Captures, Regex};

/// What follows the lines that are added before the user's own.
const RESTART: &str = "#line 1\n";

pub(crate) fn with_preamble(code: &str, preamble: &str) -> String {
    format!("{preamble}{}{code}", if code.contains(RESTART) { "" } else { RESTART })
}

/// The code without any preamble.
pub(super) fn own_part(code: &str) -> &str {
    code.split_once(RESTART).map_or(code, |(_, own)| own)
}

/// Replaces the first match of the pattern, if that starts in this line of the user's.
pub(crate) fn edit_from_line(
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
