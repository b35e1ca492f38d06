//! Finds a C++ source that GCC refuses for a missing header. Clang's headers bring along many more,
//! so such a source builds here.
//!
//! The text alone cannot tell the library's `reverse` from the learner's own. So a copy is compiled in
//! which the name is changed throughout: their own still builds, and the library's is undeclared.

use regex_lite::{Captures, Regex};
#[cfg(target_family = "wasm")]
use wasm_bindgen::prelude::wasm_bindgen;

/// Names, and every header of [`KNOWN_HEADERS`] that brings them in GCC 12. Their own is first.
const NAMES: [(&str, &str); 18] = [
    (
        "all_of any_of binary_search count count_if find find_if for_each max_element min_element \
         next_permutation remove_if reverse reverse_copy rotate sort stable_sort unique upper_bound",
        "algorithm functional",
    ),
    ("memcmp memcpy memmove memset strcmp strcpy strlen", "cstring string.h memory.h"),
    ("INT_MAX INT_MIN", "climits limits.h"),
    ("ceil floor pow sqrt", "cmath math.h"),
    ("assert", "cassert assert.h"),
    ("accumulate iota", "numeric"),
    ("setw", "iomanip"),
    ("make_tuple tie tuple", "tuple functional map memory unordered_map unordered_set"),
    ("numeric_limits", "limits chrono cmath math.h"),
    ("array", "array functional"),
    ("deque", "deque queue stack"),
    ("list", "list"),
    ("map", "map"),
    ("priority_queue queue", "queue"),
    ("set", "set"),
    ("stack", "stack"),
    ("unordered_map", "unordered_map functional"),
    ("vector", "vector functional queue"),
];
/// A source that includes any other may have any name.
const KNOWN_HEADERS: &str = "algorithm array assert.h bitset cassert cctype chrono climits cmath cstddef \
    cstdint cstdio cstdlib cstring ctime ctype.h deque fstream functional iomanip iostream iterator limits \
    limits.h list map math.h memory memory.h numeric queue set sstream stack stdio.h stdlib.h string \
    string.h time.h tuple unordered_map unordered_set utility vector";
const CHANGED: &str = "_changed_";

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("it is made of constants")
}

/// Each name that none of these headers brings, with its own header.
fn lacking(included: &[&str]) -> impl Iterator<Item = (&'static str, &'static str)> {
    let unmet =
        NAMES.iter().filter(|(_, headers)| !headers.split(' ').any(|it| included.contains(&it)));
    unmet.flat_map(|(names, headers)| {
        let own = headers.split(' ').next().unwrap_or(headers);
        names.split(' ').map(move |name| (name, own))
    })
}

/// The copy to compile, if the source may use a name whose header it lacks.
#[cfg_attr(target_family = "wasm", wasm_bindgen(js_name = headerProbe))]
pub fn header_probe(code: &str) -> Option<String> {
    let includes = pattern(r#"(?m)^[ \t]*#\s*include\s*[<"]?([^>"\s]*)"#);
    let included: Vec<_> =
        includes.captures_iter(code).filter_map(|it| Some(it.get(1)?.as_str())).collect();
    if !included.iter().all(|name| KNOWN_HEADERS.split(' ').any(|it| it == *name)) {
        return None;
    }
    let names: Vec<_> = lacking(&included).map(|(name, _)| name).collect();
    let names = names.join("|");
    // A variable called `count` is common, and not worth a compilation.
    pattern(&format!(r"[^\w.>](?:(?:{names})\s*[(<]|INT_M)")).find(code)?;
    // The first choice is a member, which is matched only so that it is left as it is.
    let uses = pattern(&format!(r"(?:\.|->)\s*\w+|\b({names})\b"));
    let changed = |it: &Captures<'_>| it[0].to_owned() + it.get(1).map_or("", |_| CHANGED);
    Some(uses.replace_all(code, changed).into_owned())
}

/// The error to show, if what Clang has said of that copy shows a missing header.
#[cfg_attr(target_family = "wasm", wasm_bindgen(js_name = missingHeader))]
pub fn missing_header(complaints: &str) -> Option<String> {
    let undeclared = format!(
        r"(?m)^(.+:\d+):\d+: error: (?:(?:use of undeclared identifier|no template named|no matching function for call to) '(\w+){CHANGED}'|no member named '(\w+){CHANGED}' in namespace)"
    );
    let error = pattern(&undeclared).captures(complaints)?;
    let used = error.get(2).or(error.get(3))?.as_str();
    let (name, header) = lacking(&[]).find(|(name, _)| *name == used)?;
    Some(format!("{}: error: GCC does not know '{name}' without #include <{header}>", &error[1]))
}
