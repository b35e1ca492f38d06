//! C++ that the contest's GCC took and Clang refuses, and the edits that let Clang build it.
//!
//! The command line and the playground both call [`for_clang`] when a build fails. Only Clang words
//! its complaints in these ways, so what GCC itself refuses stays refused. No edit moves a line.

use regex_lite::Captures;

use super::ALL_HEADERS;
use crate::traceback::pattern;

/// Takes a source and Clang's complaints. Gives the edited source, if they are about this habit.
type Habit = fn(&str, &str) -> Option<String>;

const HABITS: [Habit; 3] = [global_named_like_a_container, zeroed_array, indirect_header];

/// What GCC's headers bring along, so that programs use it without knowing.
const INDIRECT_HEADERS: &str = "algorithm cctype climits cmath cstdint cstdio cstdlib cstring functional \
    iterator string tuple utility vector";

/// What follows the headers that are added, so that the user's lines keep their numbers.
const RESTART: &str = "#line 1\n";

/// The C++ source with one habit edited out, unless the complaints are about none.
pub fn for_clang(code: &str, complaints: &str) -> Option<String> {
    HABITS.iter().find_map(|habit| habit(code, complaints).filter(|edited| edited != code))
}

/// `int stack[13][13];` clashes with `std::stack`, which libc++'s `<iostream>` brings along. The
/// global is renamed.
fn global_named_like_a_container(code: &str, complaints: &str) -> Option<String> {
    let clash = pattern(r"by name lookup is 'std::(array|deque|list|map|queue|set|stack)'");
    let name = clash.captures(complaints)?.get(1)?.as_str();
    if code.contains(&format!("<{name}>")) || code.contains(ALL_HEADERS) {
        return None;
    }
    // A string is matched only so that it is left as it is.
    let uses = pattern(&format!(r#""(?:\\.|[^"\\\n])*"|\b({name})\b"#));
    let renamed =
        |it: &Captures<'_>| it[0].to_owned() + if it.get(1).is_some() { "_own" } else { "" };
    Some(uses.replace_all(code, renamed).into_owned())
}

/// `int a[n][n] = {0};` becomes a bare array, and a second variable whose value clears it. That
/// also works in the midst of a declaration of several.
fn zeroed_array(code: &str, complaints: &str) -> Option<String> {
    let complaint = pattern(r":(\d+):\d+: error: variable-sized object may not be initialized");
    let line: usize = complaint.captures(complaints)?[1].parse().ok()?;
    let own = code.split_once(RESTART).map_or(code, |(_, own)| own);
    let skipped: usize = own.split_inclusive('\n').take(line.checked_sub(1)?).map(str::len).sum();
    let (before, rest) = code.split_at(code.len() - own.len() + skipped);
    let array =
        pattern(r"(\w+)((?: *\[[^\]\n]*\])+) *=? *\{[ \t]*(?:\{[ 0,]*\}|0|false)?[ \t,]*\}");
    let found = array.captures(rest.lines().next()?)?;
    let (whole, name, sizes) = (found.get(0)?, &found[1], &found[2]);
    let size = format!("__is_trivially_copyable(__typeof__(*{name}_zeroed)) ? sizeof {name} : 0");
    let zeroed =
        format!("(__typeof__({name}_zeroed)) __builtin_memset((void *) {name}, 0, {size})");
    let after = &rest[whole.end()..];
    Some(format!(
        "{before}{}{name}{sizes}, *{name}_zeroed = {zeroed}{after}",
        &rest[..whole.start()]
    ))
}

/// `INT_MAX` without `<climits>`, say.
fn indirect_header(code: &str, complaints: &str) -> Option<String> {
    let undeclared = "error: (?:use of undeclared identifier|no (?:member|template|type) named|\
        implicit instantiation of undefined template|unknown type name ')";
    let includes: String =
        INDIRECT_HEADERS.split(' ').map(|it| format!("#include <{it}>\n")).collect();
    let may_lack_one = !code.contains(ALL_HEADERS) && !code.starts_with(&includes);
    (may_lack_one && pattern(undeclared).is_match(complaints))
        .then(|| format!("{includes}{RESTART}{code}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    const CLASH: &str = "note: candidate found by name lookup is 'std::stack'";
    const VARIABLE_SIZE: &str = "a.cpp:2:9: error: variable-sized object may not be initialized";

    #[test]
    fn only_the_users_own_name_is_changed() {
        let edited = for_clang(r#"int stack[9], stacks; f("stack", stack);"#, CLASH).unwrap();
        assert_eq!(edited, r#"int stack_own[9], stacks; f("stack", stack_own);"#);
    }

    #[test]
    fn what_gcc_refuses_too_is_left_alone() {
        assert_eq!(for_clang("#include <stack>\nint stack;", CLASH), None);
        assert_eq!(for_clang("int n;", "a.cpp:1:1: error: 'sort' was not declared"), None);
    }

    #[test]
    fn an_array_with_values_other_than_zero_is_not_cleared() {
        assert_eq!(for_clang("int n;\nint a[n] = {1};", VARIABLE_SIZE), None);
        assert!(for_clang("int n;\nint a[n] = {0,};", VARIABLE_SIZE).is_some());
    }
}
