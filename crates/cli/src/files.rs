//! Writing files so that none is overwritten or left half written.

use std::ffi::OsStr;
use std::fs;
use std::io::{self, BufWriter, ErrorKind, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use newgame_core::{Rules, Setup, TURN_LIMIT};

use crate::failure::{Failure, Result};
use crate::interrupt;
use crate::words::FileAction;

const EXTENSIONS: [&str; 2] = ["in", "out"];
const KEPT_IN_MEMORY: usize = 16 << 20;

/// Whether an `--out` names a file. `-` is standard output.
pub(crate) fn is_a_file(out: &Path) -> bool {
    out.as_os_str() != "-"
}

/// Whether anything has this path, even a dangling link.
pub(crate) fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// Makes the folder, and fails before anything is written if a file of a needed pair is there.
pub(crate) fn prepare(folder: &Path, is_needed: impl Fn(&str) -> bool) -> Result<()> {
    let files = fs::create_dir_all(folder).and_then(|()| fs::read_dir(folder));
    let files = files.map_err(|error| Failure::file(FileAction::MakeFolder, folder, &error))?;
    let is_in_the_way = |path: &PathBuf| {
        path.extension().is_some_and(|end| EXTENSIONS.iter().any(|it| end == *it))
            && path.file_stem().and_then(OsStr::to_str).is_some_and(&is_needed)
    };
    match files.flatten().map(|file| file.path()).filter(is_in_the_way).min() {
        Some(path) => {
            Err(Failure::file(FileAction::Write, &path, &ErrorKind::AlreadyExists.into()))
        }
        None => Ok(()),
    }
}

/// Writes a game as `NAME.in` and its answer as `NAME.out`: both, or neither.
pub(crate) fn write_pair(folder: &Path, name: &str, setup: &Setup, rules: Rules) -> Result<()> {
    let [game, answer] = EXTENSIONS.map(|end| folder.join(format!("{name}.{end}")));
    let answer_text = format!("{}\n", newgame_core::solve(setup, rules, TURN_LIMIT));
    write_new(&game, newgame_io::text::game(setup).as_bytes())?;
    write_new(&answer, answer_text.as_bytes()).inspect_err(|_| _ = fs::remove_file(&game))
}

/// Writes under a temporary name, then takes the real one if that is still free. The caller must
/// [catch](interrupt::catch) Ctrl-C, which would leave that name behind.
pub(crate) fn write_new(path: &Path, mut contents: impl Read) -> Result<()> {
    let mut write = || {
        // A temporary file is private by default; this one is to be an ordinary file.
        let create = |path: &Path| fs::File::create_new(path);
        let mut file = tempfile::Builder::new().make_in(path.with_file_name(""), create)?;
        io::copy(&mut contents, &mut file)?;
        file.persist_noclobber(path).map(drop).map_err(|refusal| refusal.error)
    };
    write().map_err(|error| Failure::file(FileAction::Write, path, &error))
}

/// Makes a file of all that `write` writes, or none if that fails. The folder is made if need be.
pub(crate) fn write_new_with(
    path: &Path,
    write: impl FnOnce(&mut (dyn Write + 'static)) -> Result<()>,
) -> Result<()> {
    let failure = |error: io::Error| Failure::file(FileAction::Write, path, &error);
    if is_taken(path) {
        return Err(failure(ErrorKind::AlreadyExists.into()));
    }
    // Until it is whole it has no name, so that Ctrl-C leaves nothing behind.
    let mut whole = BufWriter::new(tempfile::spooled_tempfile(KEPT_IN_MEMORY));
    write(&mut whole)?;
    whole.rewind().map_err(failure)?;
    path.parent().map_or(Ok(()), fs::create_dir_all).map_err(failure)?;
    // The copy has a temporary name, so it is finished whatever comes.
    interrupt::catch(&Arc::default())?;
    write_new(path, whole.get_mut())
}
