//! Reads a crashed program's standard error for the error, and for the line of its source that
//! raised it.

use std::sync::LazyLock;

use regex_lite::Regex;
use serde::Serialize;

/// How each runtime words an error that nothing caught. The report shows what the groups capture.
static ERRORS: LazyLock<[Regex; 10]> = LazyLock::new(|| {
    [
        // Python: what follows the frames. Node, and Python with no frames: a name like TypeError.
        r#"^  File ".*\r?\n(?: .*\r?\n)*(\S.*)"#,
        r"^(\w*Error(?:$|:.*| \[.*))",
        r"^FATAL ERROR: (.+)",
        // The JVM.
        r#"^(?:Exception in thread ".*?" |Caused by: )(.+)"#,
        // Rust.
        r"panicked at .*:\r?\n(.+)",
        r"^(memory allocation of \d+ bytes failed|thread .* has overflowed its stack)",
        // C++ on libstdc++ and on libc++, then assertions and the sanitizers.
        r"^terminate called after throwing an instance of '(.+)'(?:\s+what\(\): +(.+))?",
        r"terminating \w+ (?:to )?uncaught exception of type (.+)",
        r"(?:^|: )(Assertion .*failed.*)",
        r": runtime error: (.+)|ERROR: AddressSanitizer: ([a-z]+-[a-z-]+)",
    ]
    .map(pattern)
});

/// The errors that mean that memory ran out, which is no crash.
static OUT_OF_MEMORY: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^(?:[\w.]*MemoryError\b|std::bad_alloc|memory allocation of)|JavaScript heap out of")
});

/// A regular expression in which `^` and `$` match at each line, whether it ends in LF or CRLF.
pub(crate) fn pattern(text: &str) -> Regex {
    Regex::new(&format!("(?mR){text}")).expect("the patterns are constants, or escaped")
}

/// What a report shows of a crash.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Traceback {
    /// The error, in the runtime's words.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    /// The line that raised it.
    #[serde(flatten)]
    pub site: Option<Site>,
    /// Whether the site comes from another build, whose checks may stop it sooner than the crash.
    #[serde(skip)]
    pub is_rebuilt: bool,
}

/// A line of the program's source.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Site {
    /// The file's name, as its author knows it.
    pub file: String,
    /// Counted from 1.
    pub line: usize,
    /// The text of that line.
    pub code: String,
    /// The bytes of spacing that stand before it in the file.
    #[serde(skip)]
    pub(crate) indent: usize,
}

impl Site {
    /// `text` is the whole file. There is no site if it has no such line.
    pub fn new(file: &str, line: usize, text: &str) -> Option<Self> {
        let whole = text.lines().nth(line.checked_sub(1)?)?;
        let (code, indent) = (whole.trim().to_owned(), whole.len() - whole.trim_start().len());
        Some(Self { file: file.to_owned(), line, code, indent })
    }
}

impl Traceback {
    /// Finds the error in a standard error, but not yet its site.
    pub fn read(errors: &str) -> Self {
        Self { error: last_error(errors).map(|(_, error)| error), ..Self::default() }
    }

    pub(crate) fn is_out_of_memory(&self) -> bool {
        self.error.as_ref().is_some_and(|error| OUT_OF_MEMORY.is_match(error))
    }
}

/// The file and the line of the innermost stack frame that lies in one of the user's `files`.
///
/// Python lists its frames before the error, innermost last. The other runtimes list them after it,
/// innermost first, or name just one before it.
pub fn innermost_frame<'a>(errors: &str, files: &'a [String]) -> Option<(&'a str, usize)> {
    let mut frames = Vec::new();
    for file in files.iter().filter(|file| errors.contains(*file)) {
        let name = regex_lite::escape(file);
        // Clang puts a check in a frame of its own, at line 0.
        let frame = pattern(&format!(r#"(?:^|[ ("]|\./)(?:{name})(?::|", line )([1-9]\d*)"#));
        for groups in frame.captures_iter(errors) {
            let start = groups.get(1)?.start();
            // The JDK has files called `Scanner.java` and `Stack.java`, as learners do.
            let line = errors[..start].rsplit('\n').next().unwrap_or_default().trim_start();
            let is_the_jdks =
                ["at java.", "at jdk.", "at sun."].iter().any(|it| line.starts_with(it));
            // A sanitizer also says where the variable beside an address was declared.
            if !is_the_jdks && !line.contains(" is located ") {
                frames.push((start, file.as_str(), groups[1].parse().ok()?));
            }
        }
    }
    frames.sort_unstable();
    let error = last_error(errors).map_or(0, |(start, _)| start);
    let &(_, file, line) = frames.iter().find(|frame| frame.0 >= error).or(frames.last())?;
    Some((file, line))
}

/// Where the last error starts, and its words. The last is the runtime's: the program may have
/// printed something like an error before it.
fn last_error(errors: &str) -> Option<(usize, String)> {
    let matches = ERRORS.iter().filter_map(|pattern| pattern.captures_iter(errors).last());
    let words = |groups: regex_lite::Captures<'_>| {
        let groups: Vec<_> = groups.iter().skip(1).flatten().collect();
        let words: Vec<_> = groups.iter().map(|group| group.as_str().trim()).collect();
        Some((groups.first()?.start(), words.join(": ")))
    };
    matches.filter_map(words).max()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_error_itself_says_that_memory_ran_out() {
        let python = |error| {
            format!("Traceback:\n  File \"a.py\", line 2\n    x[9]  # MemoryError\n{error}\n")
        };
        for (errors, is_out_of_memory) in [
            (python("MemoryError"), true),
            (python("IndexError: list index out of range"), false),
            (python("KeyError: 'MemoryError'"), false),
            ("MemoryError\n".to_owned() + &python("StopIteration"), false),
            ("a.js:1\nf() // JavaScript heap out of memory\n^\n\nTypeError: no\n    at a.js:1:1".into(), false),
            ("FATAL ERROR: Reached heap limit - JavaScript heap out of memory\n 1: 0xb8".into(), true),
            ("Exception in thread \"main\" java.lang.OutOfMemoryError: Java heap space\r\n".into(), true),
            ("terminate called after throwing an instance of 'std::bad_alloc'\n  what():  std::bad_alloc".into(), true),
            ("libc++abi: terminating due to uncaught exception of type std::bad_alloc".into(), true),
            ("memory allocation of 80 bytes failed\n".into(), true),
        ] {
            let crash = Traceback::read(&errors);
            assert!(crash.error.is_some(), "{errors}");
            assert_eq!(crash.is_out_of_memory(), is_out_of_memory, "{errors}");
        }
    }
}
