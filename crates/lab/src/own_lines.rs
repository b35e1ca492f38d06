//! Finds the line of a contender's own source that an instruction comes from.
//!
//! An instruction may have been inlined many times over: from an iterator, into `carry`, into `Game`.
//! addr2line lists those places, and the innermost that is the contender's counts.

use std::collections::HashMap;
use std::path::Path;
use std::{env, fmt, fs};

use serde::{Deserialize, Serialize};

use crate::binutils::{self, hex};
use crate::error::Result;

pub(crate) const ADVICE: &str =
    "put `debug = \"line-tables-only\"` under `[profile.release]` in Cargo.toml";
/// What is in the path of the standard library's files, and of the crates that cargo has fetched.
const LIBRARIES: [&str; 5] =
    ["/rustc/", "/rust/deps/", "/rustlib/", "/registry/src/", "/git/checkouts/"];

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct SourceLine {
    pub(crate) file: String,
    /// 0 where the compiler has merged the instructions of several lines.
    pub(crate) line: usize,
    pub(crate) code: String,
}

pub(crate) struct Origin {
    pub(crate) line: SourceLine,
    /// Whether the whole function is the contender's, and not only a part that was inlined into it.
    pub(crate) is_in_its_function: bool,
}

/// The origin of each of these addresses that has one in a contender's source.
pub(crate) fn origins(addresses: impl Iterator<Item = u64>) -> Result<HashMap<u64, Origin>> {
    let flags = ["--addresses", "--inlines", "0"].map(str::to_owned);
    let arguments: Vec<_> =
        flags.into_iter().chain(addresses.map(|it| format!("{it:x}"))).collect();
    // It prints each address, and then a `FILE:LINE` for each place, the innermost first.
    let printed = binutils::run("addr2line", &arguments)?;
    let origin = |record: &str| {
        let (address, places) = record.split_once('\n')?;
        let line = SourceLine::at(places.lines().find(|place| is_own(place))?)?;
        let is_in_its_function = places.lines().next_back().is_some_and(is_own);
        Some((hex(address)?, Origin { line, is_in_its_function }))
    };
    Ok(printed.split("\n0x").filter_map(origin).collect())
}

/// All is a contender's that is not a library's, the lab's or the engine's.
fn is_own(place: &str) -> bool {
    let lab = Path::new(env!("CARGO_MANIFEST_DIR"));
    let is_under = |folder: &Path| Path::new(place).starts_with(folder);
    let engine = lab.with_file_name("core").join("src");
    let is_ours =
        is_under(&lab.join("src")) || is_under(&engine) && !is_under(&engine.join("stacks"));
    place.contains(".rs:") && !is_ours && !LIBRARIES.iter().any(|it| place.contains(it))
}

impl SourceLine {
    fn at(place: &str) -> Option<Self> {
        let (path, line) = place.rsplit_once(':')?;
        let line = line.split(' ').next()?.parse().unwrap_or(0_usize);
        let text = fs::read_to_string(path).unwrap_or_default();
        let code = line.checked_sub(1).and_then(|index| text.lines().nth(index));
        let (path, home) = (Path::new(path), env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
        let within = path.strip_prefix(home).ok().filter(|it| it.is_relative());
        let file = within.or(path.file_name().map(Path::new))?.display().to_string();
        Some(Self { file, line, code: code.unwrap_or_default().trim().to_owned() })
    }
}

impl fmt::Display for SourceLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self { file, line: 0, .. } => write!(f, "{file}, no one line"),
            Self { file, line, code } => write!(f, "{file}:{line}  {code}"),
        }
    }
}
