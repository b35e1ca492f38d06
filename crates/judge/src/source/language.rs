//! The languages that the judge builds.

use std::path::Path;
use std::time::Duration;

use super::{HOSTED_TIME, NATIVE_TIME};

/// On ARM a `char` is otherwise unsigned, and `char step = -1` is 255.
const CONTEST_FLAGS: &str = "-O2 -DONLINE_JUDGE -DBOJ -fsigned-char";
/// The contest's GCC only warned of these, which newer compilers refuse.
const C_FLAGS: &str = "-std=gnu11 -Wno-implicit-function-declaration -Wno-implicit-int \
    -Wno-int-conversion -Wno-incompatible-pointer-types";
const CPP_FLAGS: &str = "-std=gnu++17 -Wno-narrowing -Wno-register";

/// A programming language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    C,
    Cpp,
    Java,
    Python,
    JavaScript,
    Rust,
}

impl Language {
    /// By the file's extension.
    pub fn of(source: &Path) -> Option<Self> {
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

    /// Whether it is compiled to machine code.
    pub fn is_native(self) -> bool {
        matches!(self, Self::C | Self::Cpp | Self::Rust)
    }

    /// The usual wall time for one game.
    pub fn time_limit(self) -> Duration {
        if self.is_native() { NATIVE_TIME } else { HOSTED_TIME }
    }

    /// What GCC or Clang needs to build it as the contest did; nothing for another language.
    pub fn c_flags(self) -> Vec<&'static str> {
        let own = match self {
            Self::C => C_FLAGS,
            Self::Cpp => CPP_FLAGS,
            _ => return Vec::new(),
        };
        CONTEST_FLAGS.split(' ').chain(own.split(' ')).collect()
    }

    /// Its name, and the programs that can build it, the usual one first.
    pub fn tools(self) -> (&'static str, &'static [&'static str]) {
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
    pub fn empty_program(self) -> &'static str {
        match self {
            Self::C => "#include <stdio.h>\nint main(void) { return 0; }\n",
            Self::Cpp => "#include <string>\nint main() { return std::string().size(); }\n",
            Self::Java => "class Main { public static void main(String[] words) {} }\n",
            Self::Python | Self::JavaScript => "",
            Self::Rust => "fn main() {}\n",
        }
    }
}
