//! Tells a pasted solution's language.

use std::sync::LazyLock;

use newgame_judge::source::Language;
use regex_lite::Regex;
#[cfg(target_family = "wasm")]
use wasm_bindgen::prelude::wasm_bindgen;

/// The first that matches decides. What matches none is Python, which needs no ceremony.
///
/// A new language needs a sign here, and its name in `Language` of `site/types.ts`.
static SIGNS: LazyLock<[(Language, Regex); Language::ALL.len()]> = LazyLock::new(|| {
    [
        (Language::Java, r"^\s*import\s+java\.|\bstatic\s+void\s+main\s*\(\s*String"),
        (Language::Rust, r"^\s*fn\s+main\s*\(|^use\s+std::"),
        (Language::Cpp, r"^\s*#\s*include\s*<(?:\w+|bits/.*)>|^\s*using\s+namespace\b|\bstd::"),
        (Language::C, r#"^\s*#\s*include\s*[<"]|^\s*(?:int|void)\s+main\s*\("#),
        (Language::Python, r"^\s*def\s+\w+\s*\(.*:|^import\s+\w+\s*$|^from\s+\w+\s+import\b"),
        (
            Language::JavaScript,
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
    crate::json(&Language::of(file_name.as_ref()).unwrap_or_else(|| by_code(code)))
}

fn by_code(code: &str) -> Language {
    match SIGNS.iter().find(|(_, sign)| sign.is_match(code)).map_or(Language::Python, |it| it.0) {
        Language::C if CPP_WITH_C_HEADERS.is_match(code) => Language::Cpp,
        language => language,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_solution_is_told_by_its_code() {
        for (code, language) in [
            (include_str!("../../../examples/solutions/right.c"), Language::C),
            (include_str!("../../../examples/solutions/right.cpp"), Language::Cpp),
            (include_str!("../../../examples/solutions/right.java"), Language::Java),
            (include_str!("../../../examples/solutions/right.js"), Language::JavaScript),
            (include_str!("../../../examples/solutions/right.rs"), Language::Rust),
            (include_str!("../../../examples/solution.py"), Language::Python),
            ("# include the edge\nlet = int(input())", Language::Python),
            ("import fs from 'fs';", Language::JavaScript),
            ("import sys # from here", Language::Python),
            ("#include <stdio.h>\nbool done;", Language::Cpp),
        ] {
            assert_eq!(by_code(code), language, "{code}");
        }
        assert_eq!(guess_language("풀이.CPP", "print(1)"), r#""cpp""#);
    }
}
