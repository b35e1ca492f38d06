//! The languages that the runner builds.
#![cfg_attr(target_family = "wasm", expect(dead_code, reason = "only `host` looks for tools"))]

use std::path::Path;
use std::time::Duration;

use super::{HOSTED_TIME, NATIVE_TIME};

/// The contest's flags for C and C++. Without the last, a `char` is unsigned on ARM, and
/// `char step = -1` is 255.
const CONTEST_FLAGS: &str = "-O2 -DONLINE_JUDGE -DBOJ -fsigned-char";
/// Newer compilers refuse some code that the contest's GCC only warned of. The `-Wno` flags let it
/// by.
const C_FLAGS: &str = "-std=gnu11 -Wno-implicit-function-declaration -Wno-implicit-int \
    -Wno-int-conversion -Wno-incompatible-pointer-types";
const CPP_FLAGS: &str = "-std=gnu++17 -Wno-narrowing -Wno-register";

/// What differs from one language to the next, besides how `run` builds it.
struct Facts {
    name: &'static str,
    /// Its file extensions, the usual one first.
    extensions: &'static [&'static str],
    /// The programs that can build it, the usual one first.
    tools: &'static [&'static str],
    is_native: bool,
    empty_program: &'static str,
}

/// Makes the enum and the list of its values from one table, so that neither can miss a language.
macro_rules! languages {
    ($($language:ident => $facts:expr,)*) => {
        /// A programming language.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
        #[serde(rename_all = "lowercase")]
        pub enum ProgrammingLanguage {
            $(#[doc = stringify!($language)] $language,)*
        }

        impl ProgrammingLanguage {
            /// Every language.
            pub const ALL: &[Self] = &[$(Self::$language),*];

            const fn facts(self) -> Facts {
                match self {
                    $(Self::$language => $facts,)*
                }
            }
        }
    };
}

languages! {
    C => Facts {
        name: "C",
        extensions: &["c"],
        tools: &["gcc", "clang", "cc"],
        is_native: true,
        empty_program: "#include <stdio.h>\nint main(void) { return 0; }\n",
    },
    Cpp => Facts {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++"],
        tools: &["g++", "clang++", "c++"],
        is_native: true,
        empty_program: "#include <string>\nint main() { return std::string().size(); }\n",
    },
    Java => Facts {
        name: "Java",
        extensions: &["java"],
        tools: &["javac"],
        is_native: false,
        empty_program: "class Main { public static void main(String[] words) {} }\n",
    },
    Python => Facts {
        name: "Python",
        extensions: &["py"],
        tools: &["python3", "python", "py"],
        is_native: false,
        empty_program: "",
    },
    JavaScript => Facts {
        name: "JavaScript",
        extensions: &["js", "cjs", "mjs"],
        tools: &["node", "nodejs"],
        is_native: false,
        empty_program: "",
    },
    Rust => Facts {
        name: "Rust",
        extensions: &["rs"],
        tools: &["rustc"],
        is_native: true,
        empty_program: "fn main() {}\n",
    },
}

impl ProgrammingLanguage {
    /// The language of a source file, by its extension.
    pub fn of(source: &Path) -> Option<Self> {
        let extension = source.extension()?.to_str()?.to_lowercase();
        Self::ALL
            .iter()
            .copied()
            .find(|language| language.facts().extensions.contains(&&*extension))
    }

    /// Each language's usual extension, with its dot, in a list such as ".c, .cpp or .rs".
    /// `last_gap` stands before the last one.
    pub(crate) fn usual_extensions(last_gap: &str) -> String {
        let dotted = |language: &Self| format!(".{}", language.facts().extensions[0]);
        let mut all: Vec<_> = Self::ALL.iter().map(dotted).collect();
        let last = all.pop().unwrap_or_default();
        all.join(", ") + last_gap + &last
    }

    /// Whether it is compiled to machine code.
    pub fn is_native(self) -> bool {
        self.facts().is_native
    }

    /// The usual wall time for one run.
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
    pub(crate) fn tools(self) -> (&'static str, &'static [&'static str]) {
        (self.facts().name, self.facts().tools)
    }

    /// A program that any working tool builds.
    pub(crate) fn empty_program(self) -> &'static str {
        self.facts().empty_program
    }
}
