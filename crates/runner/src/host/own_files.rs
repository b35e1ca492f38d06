//! The files that the user has written, as opposed to the runner's copies of them.
//!
//! They are searched for the name of the program's input file, and for the line of a crash.

use std::path::{Path, PathBuf};
use std::{env, fs};

use regex_lite::{NoExpand, Regex};

use super::run_folder::without_folder;
use crate::source::{asks_for_the_system, literals, without_comments};
use crate::traceback::{Site, innermost_frame, pattern};

/// A larger file is not searched. A command may name one, such as the interpreter itself.
const LARGEST_FILE: u64 = 8 << 20;

#[derive(Clone, Default)]
pub(super) struct OwnFiles {
    /// The source's folder, or the current one for a command.
    pub(super) home: PathBuf,
    /// The source, or the files that a command names.
    pub(super) paths: Vec<PathBuf>,
    /// Where Java looks for a resource: the folders of its package.
    pub(super) package: PathBuf,
    /// The name of the runner's copy of the source, if the program's errors will name that.
    pub(super) copy: Option<String>,
}

impl OwnFiles {
    fn texts(&self) -> impl Iterator<Item = String> {
        let is_small = |path: &&PathBuf| path.metadata().is_ok_and(|it| it.len() <= LARGEST_FILE);
        self.paths.iter().filter(is_small).flat_map(|path| read_text(path))
    }

    /// The names of the files beside the program.
    fn neighbours(&self) -> Vec<String> {
        let files = fs::read_dir(&self.home).into_iter().flatten().flatten();
        let mut names: Vec<_> = files.flat_map(|file| file.file_name().into_string()).collect();
        names.sort();
        names
    }

    /// The strings in the code. Of an executable's, only those that are named like data count.
    pub(super) fn strings(&self) -> Vec<String> {
        let strings_of = |text: String| -> Vec<String> {
            if text.contains('\0') {
                // In an executable, a C string stands between two zeros.
                text.split('\0').filter(|it| is_named_like_data(it)).map(str::to_owned).collect()
            } else {
                literals(&without_comments(&text)).collect()
            }
        };
        self.texts().flat_map(strings_of).collect()
    }

    /// The data files that the code names, and that lie beside it.
    pub(super) fn data_files_beside(&self) -> impl Iterator<Item = String> {
        let names = self.strings().into_iter().filter(|name| is_named_like_data(name));
        let paths = names.flat_map(|name| {
            self.paths.iter().map(move |code| code.with_file_name(name.trim_start_matches('/')))
        });
        paths.filter(|path| path.is_file()).map(|path| path.display().to_string())
    }

    /// Everything that may be the name of the program's input file, the likeliest first: the
    /// strings in its source, and the data files beside it.
    pub(super) fn possible_input_names(&self) -> Vec<String> {
        let mut names = self.strings();
        names.sort_by_key(|name| (!is_named_like_data(name), !name.contains(['.', '/'])));
        let after_data = names.partition_point(|name| is_named_like_data(name));
        // A name that is put together at run time is in no string, but the user's sample file has
        // it.
        let samples = self.neighbours().into_iter().filter(|name| is_named_like_data(name));
        names.splice(after_data..after_data, samples);
        let with_resource = |name: String| [self.package.join(&name).display().to_string(), name];
        names.into_iter().flat_map(with_resource).collect()
    }

    /// Rewrites the paths in a standard error as the user knows them: `solution.py`, and not the
    /// copy's name or an absolute path.
    pub(super) fn with_own_names(&self, mut errors: String) -> String {
        if let (Some(copy), Some(name)) =
            (&self.copy, self.paths.first().and_then(|it| it.file_name()))
            && errors.contains(copy)
        {
            let copy = Regex::new(&format!(r"(?:\.\./)?\b{}", regex_lite::escape(copy)))
                .expect("it is escaped");
            errors = copy.replace_all(&errors, NoExpand(&name.to_string_lossy())).into_owned();
        }
        if self.home.parent().is_some() { without_folder(&errors, &self.home, "") } else { errors }
    }

    /// The line of the user's source at which a program with this standard error has crashed.
    pub(super) fn crash_site(&self, errors: &str) -> Option<Site> {
        let from_home =
            |path: &PathBuf| path.strip_prefix(&self.home).unwrap_or(path).display().to_string();
        let files: Vec<_> = self.paths.iter().map(from_home).chain(self.neighbours()).collect();
        let (file, line) = innermost_frame(errors, &files)?;
        let text = without_the_users_home(read_text(&self.home.join(file)).ok()?);
        Site::new(&without_the_users_home(file.to_owned()), line, &text)
    }

    /// Whether the code tests which system it runs on. It then reads a file only on its author's
    /// machine.
    pub(super) fn asks_for_the_system(&self) -> bool {
        self.texts().any(|text| !text.contains('\0') && asks_for_the_system(&text))
    }
}

/// The text with `~` for the user's home folder, whose path has their name. Reports are passed on.
pub(super) fn without_the_users_home(text: String) -> String {
    let home = env::home_dir().unwrap_or_default();
    if !home.file_name().is_some_and(|name| text.contains(&*name.to_string_lossy())) {
        return text;
    }
    // Programs write a Windows path with slashes, backslashes or doubled backslashes.
    let home = home.to_string_lossy();
    let parts: Vec<_> =
        home.trim_end_matches('/').split(['/', '\\']).map(regex_lite::escape).collect();
    let path = pattern(&format!(r"{}($|[^\w-])", parts.join(r"[/\\]+")));
    path.replace_all(&text, "~$1").into_owned()
}

pub(super) fn is_named_like_data(name: &str) -> bool {
    let extension = Path::new(name).extension().unwrap_or_default().to_ascii_lowercase();
    ["txt", "in", "inp", "dat"].iter().any(|it| extension == *it) || name.ends_with("dev/stdin")
}

pub(super) fn read_text(path: &Path) -> std::io::Result<String> {
    Ok(newgame_locale::decode(&fs::read(path)?).into_owned())
}
