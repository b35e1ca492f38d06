//! Tells a pasted solution's language.

use std::sync::LazyLock;

use newgame_runner::source::ProgrammingLanguage::{self, *};
use regex_lite::Regex;
#[cfg(target_family = "wasm")]
use wasm_bindgen::prelude::wasm_bindgen;

/// The first that matches decides. What matches none is Python, which needs no ceremony.
///
/// A new language needs a sign here, and its name in `PROGRAMMING_LANGUAGES` of `site/types.ts`.
static SIGNS: LazyLock<[(ProgrammingLanguage, Regex); ProgrammingLanguage::ALL.len()]> =
    LazyLock::new(|| {
        [
        (Java, r"^\s*import\s+java\.|\bstatic\s+void\s+main\s*\(\s*String"),
        (Rust, r"^\s*fn\s+main\s*\(|^use\s+std::"),
        (Cpp, r"^\s*#\s*include\s*<(?:\w+|bits/.*)>|^\s*using\s+namespace\b|\bstd::"),
        (C, r#"^\s*#\s*include\s*[<"]|^\s*(?:int|void)\s+main\s*\("#),
        (Python, r"^\s*def\s+\w+\s*\(.*:|^import\s+\w+\s*$|^from\s+\w+\s+import\b"),
        (
            JavaScript,
            r"^import\s[^#\n]*\bfrom\s|\brequire\s*\(|\bconsole\.log\b|^\s*(?:const|let|var|function)\s+[\w\[{]",
        ),
    ]
    .map(|(language, sign)| {
        (language, Regex::new(&format!("(?mR){sign}")).expect("it is a constant"))
    })
    });

/// What C++ has and C lacks, in a source that includes only C's headers.
static CPP_WITH_C_HEADERS: LazyLock<Regex> = LazyLock::new(|| {
    let signs = r"\btemplate\s*<|\bclass\s+\w|\bconstexpr\b|\bauto\b|\bbool\b|\b(?:int|char|long)\s*&\s*\w|\bnew\s+\w+\s*[\[(]";
    Regex::new(signs).expect("it is a constant")
});

/// The language as JSON: by the file's extension if it has a known one, and else by the code.
#[cfg_attr(target_family = "wasm", wasm_bindgen(js_name = guessLanguage))]
pub fn guess_language(file_name: &str, code: &str) -> String {
    crate::json(&ProgrammingLanguage::of(file_name.as_ref()).unwrap_or_else(|| by_code(code)))
}

/// The language that the code has a sign of, or else null, as JSON.
#[cfg_attr(target_family = "wasm", wasm_bindgen(js_name = plainLanguage))]
pub fn plain_language(code: &str) -> String {
    crate::json(&by_sign(code))
}

fn by_sign(code: &str) -> Option<ProgrammingLanguage> {
    SIGNS.iter().find(|(_, sign)| sign.is_match(code)).map(|it| it.0)
}

fn by_code(code: &str) -> ProgrammingLanguage {
    match by_sign(code).unwrap_or(Python) {
        C if CPP_WITH_C_HEADERS.is_match(code) => Cpp,
        language => language,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_solution_is_told_by_its_code() {
        for (code, language) in [
            (include_str!("../../../examples/solutions/right.c"), C),
            (include_str!("../../../examples/solutions/right.cpp"), Cpp),
            (include_str!("../../../examples/solutions/right.java"), Java),
            (include_str!("../../../examples/solutions/right.js"), JavaScript),
            (include_str!("../../../examples/solutions/right.rs"), Rust),
            (include_str!("../../../examples/solution.py"), Python),
            ("# include the edge\nlet = int(input())", Python),
            ("import fs from 'fs';", JavaScript),
            ("import sys # from here", Python),
            ("#include <stdio.h>\nbool done;", Cpp),
        ] {
            assert_eq!(by_code(code), language, "{code}");
        }
        assert_eq!(guess_language("풀이.CPP", "print(1)"), r#""cpp""#);
    }
}
