//! The languages that the judge builds.

use std::path::Path;

#[derive(Clone, Copy)]
pub(crate) enum Language {
    C,
    Cpp,
    Java,
    Python,
    JavaScript,
    Rust,
}

impl Language {
    pub(super) fn of(source: &Path) -> Option<Self> {
        Some(match source.extension()?.to_str()?.to_lowercase().as_str() {
            "c" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "java" => Self::Java,
            "py" => Self::Python,
            "js" | "cjs" | "mjs" => Self::JavaScript,
            "rs" => Self::Rust,
            _ => return None,
        })
    }

    /// Its name, and the programs that can build it, the usual one first.
    pub(super) fn tools(self) -> (&'static str, &'static [&'static str]) {
        match self {
            Self::C => ("C", &["gcc", "clang", "cc"]),
            Self::Cpp => ("C++", &["g++", "clang++", "c++"]),
            Self::Java => ("Java", &["javac"]),
            Self::Python => ("Python", &["python3", "python", "py"]),
            Self::JavaScript => ("JavaScript", &["node", "nodejs"]),
            Self::Rust => ("Rust", &["rustc"]),
        }
    }

    /// A program that any working tool builds.
    pub(super) fn empty_program(self) -> &'static str {
        match self {
            Self::C => "#include <stdio.h>\nint main(void) { return 0; }\n",
            Self::Cpp => "#include <string>\nint main() { return std::string().size(); }\n",
            Self::Java => "class Main { public static void main(String[] words) {} }\n",
            Self::Python | Self::JavaScript => "",
            Self::Rust => "fn main() {}\n",
        }
    }
}
