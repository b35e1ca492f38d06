//! The folder that one run has to itself, with the files that it is given.

use std::fs;
use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use regex_lite::Regex;

use crate::source::ProgrammingLanguage;

/// The commonest name for an input file, which is always tried.
pub(super) const USUAL_NAME: &str = "input.txt";
/// Where a program runs, within its run's folder. It is this deep so that a name such as
/// `../../output.txt` stays inside.
const DEEP_FOLDER: &str = "a/b/c/work";

/// The folders in a `file://` URL, which is how Node's errors name a module.
static FOLDERS_OF_A_URL: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"file://\S*/").expect("it is a constant"));

/// A source that is copied for each run, since it may read and write files beside itself.
#[derive(Clone)]
pub(super) struct Script {
    pub(super) name: &'static str,
    pub(super) text: Vec<u8>,
    /// The modules that are copied with it, each with its contents.
    pub(super) modules: Vec<(RunFile, Vec<u8>)>,
}

/// A file that a program may open, as a path within a run's folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct RunFile(PathBuf);

impl RunFile {
    /// The file that the program means by this name, unless that is outside its run's folder. A
    /// leading slash is dropped, since the name may be the end of `__dirname + "/input.txt"`.
    pub(super) fn named(name: &str) -> Option<Self> {
        let mut path = PathBuf::from(DEEP_FOLDER);
        for part in Path::new(name).components() {
            match part {
                Component::Normal(part) if !part.as_encoded_bytes().contains(&b':') => {
                    path.push(part)
                }
                Component::ParentDir if path.pop() => {}
                Component::CurDir | Component::RootDir => {}
                _ => return None,
            }
        }
        (!Path::new(DEEP_FOLDER).starts_with(&path)).then_some(Self(path))
    }

    /// The file's path from the folder where the program runs.
    pub(super) fn name(&self) -> String {
        let work = Path::new(DEEP_FOLDER);
        let shared = self.0.iter().zip(work).take_while(|(one, other)| one == other).count();
        let up = work.iter().skip(shared).map(|_| "..".into());
        let down = self.0.iter().skip(shared).map(|part| part.to_string_lossy());
        up.chain(down).collect::<Vec<_>>().join("/")
    }
}

/// The folders of runs that have ended, emptied. Making new ones would take as long as a short run.
pub(super) type SpareFolders = Arc<Mutex<Vec<PathBuf>>>;

/// The folder of one run. All that the run has left in it is removed.
pub(super) struct RunFolder {
    pub(super) top: PathBuf,
    /// Where the program runs.
    pub(super) work: PathBuf,
    /// The path of its script, if it has one.
    pub(super) script: Option<PathBuf>,
    /// The files that its input is written to.
    inputs: Vec<PathBuf>,
    spares: SpareFolders,
}

impl RunFolder {
    /// Makes the folder. A program with no input files runs where there is nothing, not even its
    /// script. Otherwise the script lies among the files, which it may look for beside itself.
    pub(super) fn new(
        top: PathBuf,
        spares: SpareFolders,
        script: Option<&Script>,
        files: &[RunFile],
    ) -> io::Result<Self> {
        let work = top.join(PathBuf::from_iter(DEEP_FOLDER.split('/')));
        let modules = script.map_or(&[][..], |script| &script.modules);
        let beside = if files.is_empty() && modules.is_empty() {
            work.with_file_name("")
        } else {
            work.clone()
        };
        let mut folder = Self { top, work, script: None, inputs: Vec::new(), spares };
        fs::create_dir_all(&folder.work)?;
        if let Some(Script { name, text, .. }) = script {
            fs::write(folder.script.insert(beside.join(name)), text)?;
        }
        for (RunFile(path), text) in modules {
            let path = folder.top.join(path);
            fs::create_dir_all(path.with_file_name("")).and_then(|()| fs::write(path, text))?;
        }
        // The names are guesses, so one that the system refuses is passed over. Folders are made
        // first, so that `data/in.txt` wins over a file `data`.
        let hides_a_module =
            |file: &&RunFile| modules.iter().any(|(it, _)| it.0.with_extension("") == file.0);
        let files = files.iter().filter(|file| !hides_a_module(file));
        let paths: Vec<_> = files.map(|file| folder.top.join(&file.0)).collect();
        paths.iter().filter_map(|path| path.parent()).for_each(|it| _ = fs::create_dir_all(it));
        // On Windows a name such as `CON` opens a device, which must not be written to.
        let is_made = |path: &PathBuf| {
            fs::File::create_new(path).and_then(|it| it.metadata()).is_ok_and(|it| it.is_file())
        };
        folder.inputs = paths.into_iter().filter(is_made).collect();
        Ok(folder)
    }

    pub(super) fn supply(&self, input: &str) -> io::Result<()> {
        self.inputs.iter().try_for_each(|path| fs::write(path, input))
    }

    /// The text with this folder's paths made relative, so that it is the same in every run.
    pub(super) fn without_paths(&self, mut text: String) -> String {
        text = FOLDERS_OF_A_URL.replace_all(&text, "").into_owned();
        let folders = self.work.ancestors().take_while(|folder| folder.starts_with(&self.top));
        for (height, folder) in folders.enumerate() {
            // The user knows a module beside the script by its bare name.
            let has_the_script = self.script.as_deref().and_then(Path::parent) == Some(folder);
            text = without_folder(
                &text,
                folder,
                &"../".repeat(if has_the_script { 0 } else { height }),
            );
        }
        text
    }

    /// Whether the program has written something to a file in the folder where it ran, or beside its script.
    pub(super) fn has_output_file(&self, input: &str) -> bool {
        let folders =
            [&*self.work].into_iter().chain(self.script.as_deref().and_then(Path::parent));
        let mut files = folders.flat_map(fs::read_dir).flatten().flatten();
        files.any(|file| {
            let is_written = |size| size > 0 && size != input.len() as u64;
            let path = file.path();
            let is_a_copy = ProgrammingLanguage::of(&path).is_some()
                || path.extension().is_some_and(|it| it == "json");
            !is_a_copy && file.metadata().is_ok_and(|it| it.is_file() && is_written(it.len()))
        })
    }
}

impl Drop for RunFolder {
    fn drop(&mut self) {
        // If this fails, the folder is removed later along with the root.
        if empty_except(&self.top, &self.work).is_ok() {
            self.spares.lock().unwrap_or_else(PoisonError::into_inner).push(self.top.clone());
        }
    }
}

/// Removes all in the folder but the way down to `kept`. It follows no link.
fn empty_except(folder: &Path, kept: &Path) -> io::Result<()> {
    if !folder.symlink_metadata()?.is_dir() {
        return Err(io::ErrorKind::NotADirectory.into());
    }
    for entry in fs::read_dir(folder)? {
        let (path, kind) = entry.and_then(|it| Ok((it.path(), it.file_type()?)))?;
        if kept.starts_with(&path) {
            empty_except(&path, kept)?;
        } else if kind.is_dir() {
            fs::remove_dir_all(path)?;
        } else {
            fs::remove_file(path)?;
        }
    }
    Ok(())
}

/// Puts `relative` where a path in the text starts with `folder`.
pub(super) fn without_folder(text: &str, folder: &Path, relative: &str) -> String {
    let start = folder.join("").display().to_string();
    // Python doubles the backslashes of a Windows path.
    text.replace(&start, relative).replace(&start.replace('\\', r"\\"), relative)
}
