//! Keeps the user's settings from changing how a program runs.

use std::env;
use std::ffi::{OsStr, OsString};
use std::process::Command;

/// The variables that say where temporary files go. What is killed cannot remove its own.
pub(super) const TEMPORARY_FOLDER: [&str; 3] = ["TMPDIR", "TMP", "TEMP"];
/// This locale gives errors in English, which the runner reads, and file names in UTF-8.
const LOCALE: &str = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };
/// The variables that change only how output looks.
const COSMETIC: [&str; 4] = ["FORCE_COLOR", "CLICOLOR_FORCE", "PYTHON_COLORS", "LANGUAGE"];
/// The beginnings of the variables that pass options to a runtime.
const RUNTIME_OPTIONS: [&str; 10] = [
    "PYTHON",
    "NODE_",
    "JAVA_TOOL_OPTIONS",
    "_JAVA_OPTIONS",
    "JDK_JAVA",
    "CLASSPATH",
    "RUST_BACKTRACE",
    "RUST_MIN_STACK",
    "MALLOC_",
    "UBSAN_",
];
/// These variables are kept all the same: they say where a runtime and its packages are.
const LOCATIONS: [&str; 4] = ["PYTHONHOME", "PYTHONPATH", "PYTHONUSERBASE", "NODE_PATH"];

/// How a program's environment differs from the one that it would inherit from the runner. A
/// variable with no value is removed.
#[derive(Clone)]
pub(super) struct Environment(Vec<(OsString, Option<OsString>)>);

impl Environment {
    /// A command is the user's to set up, so it keeps the options of its runtime.
    pub(super) fn for_a_command() -> Self {
        Self::without(|_| false)
    }

    pub(super) fn for_a_source() -> Self {
        Self::without(|name| {
            RUNTIME_OPTIONS.iter().any(|start| name.starts_with(start))
                && !LOCATIONS.contains(&name)
        })
    }

    fn without(is_unwanted: impl Fn(&str) -> bool) -> Self {
        let names = env::vars_os().map(|(name, _)| name).filter(|name| {
            // Windows ignores the case of a name.
            let name = name.to_string_lossy().to_uppercase();
            COSMETIC.contains(&name.as_str()) || is_unwanted(&name)
        });
        let mut environment = Self(names.map(|name| (name, None)).collect());
        environment.set("LC_ALL", LOCALE);
        environment.set("PYTHONIOENCODING", "utf-8");
        environment
    }

    pub(super) fn set(&mut self, name: &str, value: impl AsRef<OsStr>) {
        self.0.push((name.into(), Some(value.as_ref().to_owned())));
    }

    pub(super) fn apply(&self, command: &mut Command) {
        for (name, value) in &self.0 {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
    }
}
