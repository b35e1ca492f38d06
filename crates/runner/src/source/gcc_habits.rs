//! C++ that the contest's GCC took and Clang refuses, and the edits that let Clang build it.
//!
//! The command line and the playground both call [`for_clang`] each time that a build fails. Only
//! Clang words its complaints in these ways, so what GCC itself refuses stays refused. No edit moves
//! a line, and none applies twice, so the calls come to an end.

use regex_lite::{Captures, escape};

use super::ALL_HEADERS;
use super::editing::{edit_from_line, own_part, with_preamble};
use crate::traceback::pattern;

/// Takes a source and Clang's complaints. Gives the edited source, if they are about this habit.
type Habit = fn(&str, &str) -> Option<String>;

const HABITS: [Habit; 6] = [
    global_named_like_the_librarys,
    comparison_that_is_not_const,
    initialised_array,
    main_without_a_type,
    gccs_own_function,
    indirect_header,
];

/// What GCC's headers bring along, so that programs use it without knowing.
const INDIRECT_HEADERS: &str = "algorithm cctype climits cmath cstdint cstdio cstdlib cstring functional \
    iterator string tuple utility vector";
const GCCS_OWN_FUNCTIONS: &str = "\
    template <class T> T __gcd_renamed(T a, T b) { return b ? __gcd_renamed<T>(b, a % b) : a; }\n\
    inline int __lg_renamed(unsigned long long n) { return 63 - __builtin_clzll(n); }\n";
/// What is added to a name that must not be the library's.
const RENAMED: &str = "_renamed";

/// The source to build next, with the habits edited out that the complaints are about.
///
/// # Errors
///
/// The complaints, with the user's own names, if they are about no habit.
pub fn for_clang(code: &str, complaints: &str) -> Result<String, String> {
    let edit = |code: String, habit: &Habit| habit(&code, complaints).unwrap_or(code);
    let edited = HABITS.iter().fold(code.to_owned(), edit);
    if edited == code { Err(complaints.replace(RENAMED, "")) } else { Ok(edited) }
}

/// `int visit[13][13];` clashes with `std::visit`, which libc++'s `<iostream>` brings along. The
/// global is renamed, unless the user has asked for the header of the other.
fn global_named_like_the_librarys(code: &str, complaints: &str) -> Option<String> {
    let ambiguous = r"^(.+):\d+:\d+: note: candidate found by name lookup is 'std::(\w+)'";
    let redefined =
        r"error: redefinition of '(\w+)' as .*\n(?: .*\n|In file .*\n)*(.+\.h):\d+:\d+: note";
    let (ambiguous, redefined) = (pattern(ambiguous), pattern(redefined));
    let clashes =
        ambiguous.captures_iter(complaints).map(|it| (it[2].to_owned(), it[1].to_owned()));
    let others = redefined.captures_iter(complaints).map(|it| (it[1].to_owned(), it[2].to_owned()));
    let is_asked_for = |(name, header): &(String, String)| {
        // `std::count` is declared in `__algorithm/count.h`.
        let mut words = header.split(['/', '_', '.']).chain([name.as_str()]).map(escape);
        let is_included =
            |word| pattern(&format!(r"include *<c?{word}(\.h)?>")).is_match(own_part(code));
        code.contains(ALL_HEADERS) || words.any(is_included)
    };
    let names = clashes.chain(others).filter(|clash| !is_asked_for(clash)).map(|(name, _)| name);
    let own = names.fold(own_part(code).to_owned(), |own, name| {
        // The first choices are matched only so that they are left as they are.
        let uses = format!(r#""(?:\\.|[^"\\\n])*"|std::{name}\b|(?:\.|->){name} *\(|\b({name})\b"#);
        let renamed = |it: &Captures<'_>| it[0].to_owned() + it.get(1).map_or("", |_| RENAMED);
        pattern(&uses).replace_all(&own, renamed).into_owned()
    });
    Some(code.strip_suffix(own_part(code))?.to_owned() + &own)
}

/// libc++'s `sort` compares through `const`, and GCC's does not. The operator and its references
/// are made `const`.
fn comparison_that_is_not_const(code: &str, complaints: &str) -> Option<String> {
    pattern(r"algorithm.*: error: invalid operands").find(complaints)?;
    let note =
        r":(\d+):\d+: note: candidate function not viable: .*(?:(not marked const)|lose const)";
    let note = pattern(note).captures(complaints)?;
    let operator = pattern(r"(operator\s*[<=]+\s*)\(([^()]*)\)(\s*const\b)?");
    edit_from_line(code, note[1].parse().ok()?, &operator, |found| {
        let constant = |it: &str| match it.contains('&') && !it.contains("const") {
            true => format!("const {it}"),
            false => it.to_owned(),
        };
        let parameters: Vec<_> = found[2].split(',').map(constant).collect();
        let ending = found.get(3).map_or(note.get(2).map_or("", |_| " const"), |it| it.as_str());
        format!("{}({}){ending}", &found[1], parameters.join(","))
    })
}

/// `int a[n][n] = {1};` becomes a bare array, and a second variable whose value fills it. That
/// also works in the midst of a declaration of several.
fn initialised_array(code: &str, complaints: &str) -> Option<String> {
    let complaint = pattern(r":(\d+):\d+: error: variable-sized object may not be initialized");
    let array = pattern(r"(\w+)((?: *\[[^\]\n]+\])+) *=? *\{[ \t{]*([\w \t,+-]*)(?:\}[ \t,]*)*\}");
    edit_from_line(code, complaint.captures(complaints)?[1].parse().ok()?, &array, |found| {
        // The pattern has taken in only the first of several rows.
        if found[0].matches('{').count() != found[0].matches('}').count() {
            return found[0].to_owned();
        }
        let (name, sizes, values) = (&found[1], &found[2], found[3].trim());
        let item = format!("__typeof__(*{name}_filled)");
        let size = format!("__is_trivially_copyable({item}) ? sizeof {name} : 0");
        let mut filled = format!("__builtin_memset((void *) {name}, 0, {size})");
        if !values.is_empty() {
            let given = format!("{item} given_[] = {{{values}}};");
            filled = format!("({{ {given} __builtin_memcpy({filled}, given_, sizeof given_); }})");
        }
        format!("{name}{sizes}, *{name}_filled = ({item} *) {filled}")
    })
}

fn main_without_a_type(code: &str, complaints: &str) -> Option<String> {
    let complaint = pattern(r":(\d+):\d+: error: .*type specifier");
    let line = complaint.captures(complaints)?[1].parse().ok()?;
    edit_from_line(code, line, &pattern(r"\A *main *\("), |_| "int main(".into())
}

fn gccs_own_function(code: &str, complaints: &str) -> Option<String> {
    pattern(r"'(?:std::)?__(?:gcd|lg)\b").find(complaints)?;
    let call = pattern(r"(?:std::)?\b(__gcd|__lg)\b");
    call.find(code)?;
    Some(with_preamble(&call.replace_all(code, format!("${{1}}{RENAMED}")), GCCS_OWN_FUNCTIONS))
}

/// `INT_MAX` without `<climits>`, say.
fn indirect_header(code: &str, complaints: &str) -> Option<String> {
    let undeclared = "error: (?:use of undeclared identifier|no (?:member|template|type) named|\
        implicit instantiation of undefined template|unknown type name ')";
    let includes: String =
        INDIRECT_HEADERS.split(' ').map(|it| format!("#include <{it}>\n")).collect();
    let may_lack_one = !code.contains(ALL_HEADERS) && !code.contains(&includes);
    (may_lack_one && pattern(undeclared).is_match(complaints))
        .then(|| with_preamble(code, &includes))
}

#[cfg(test)]
mod tests {
    use super::*;

    const CLASH: &str =
        "v1/__algorithm/count.h:9:1: note: candidate found by name lookup is 'std::count'";

    #[test]
    fn only_the_users_own_name_is_changed() {
        let code = r#"int count, counts; f("count", count, set.count(1), std::count, p.count);"#;
        assert_eq!(
            for_clang(code, CLASH).unwrap().replace(RENAMED, "!"),
            r#"int count!, counts; f("count", count!, set.count(1), std::count, p.count!);"#
        );
    }

    #[test]
    fn what_gcc_refuses_too_or_no_edit_fits_is_left_alone() {
        assert!(for_clang("#include <algorithm>\nint count;", CLASH).is_err());
        let variable_size = "a.cpp:1:9: error: variable-sized object may not be initialized";
        assert!(for_clang("int a[n][n] = {{1}, {2}};", variable_size).is_err());
        assert!(for_clang("int n;", "a.cpp:1:1: error: 'sort' was not declared").is_err());
    }

    #[test]
    fn no_edit_applies_twice() {
        let complaints = format!(
            "{CLASH}\n__algorithm/comp.h:1:1: error: invalid operands\n\
             a.cpp:1:1: note: candidate function not viable: method is not marked const\n\
             a.cpp:2:1: error: a type specifier is required\n\
             a.cpp:3:9: error: variable-sized object may not be initialized\n\
             a.cpp:4:1: error: use of undeclared identifier '__gcd'"
        );
        let code = "bool operator<(P &o);\nmain() {\nint a[n] = {1};\n__gcd(count, 2); }";
        let edited = for_clang(code, &complaints).unwrap();
        assert_eq!(own_part(&edited).lines().count(), 4);
        assert!(own_part(&edited).lines().zip(code.lines()).all(|(new, old)| new != old));
        assert!(for_clang(&edited, &complaints).is_err());
    }
}
