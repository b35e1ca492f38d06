//! Writing files so that none is overwritten or left half written.

use std::fs;
use std::io::{self, BufWriter, ErrorKind, Read, Seek, Write};
use std::path::Path;

use newgame_core::{Rules, Setup, TURN_LIMIT};

use crate::failure::{Failure, Result};

const EXTENSIONS: [&str; 2] = ["in", "out"];
const KEPT_IN_MEMORY: usize = 16 << 20;

/// Whether anything has this path, even a dangling link.
pub(crate) fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// Makes the folder, and fails before anything is written if a pair of one of these names is there.
pub(crate) fn prepare(folder: &Path, names: impl Iterator<Item = String>) -> Result<()> {
    fs::create_dir_all(folder).map_err(|error| Failure::file("make the folder", folder, &error))?;
    let mut paths =
        names.flat_map(|name| EXTENSIONS.map(|end| folder.join(format!("{name}.{end}"))));
    match paths.find(|path| is_taken(path)) {
        Some(path) => Err(Failure::file("write", &path, &ErrorKind::AlreadyExists.into())),
        None => Ok(()),
    }
}

/// Writes a game as `NAME.in` and its answer as `NAME.out`.
pub(crate) fn write_pair(folder: &Path, name: &str, setup: &Setup, rules: Rules) -> Result<()> {
    let answer = newgame_core::solve(setup, rules, TURN_LIMIT);
    let contents = [newgame_io::text::game(setup), format!("{answer}\n")];
    let mut files = EXTENSIONS.iter().zip(contents);
    files.try_for_each(|(end, text)| {
        write_new(&folder.join(format!("{name}.{end}")), text.as_bytes())
    })
}

/// Writes under a temporary name, then takes the real one if that is still free.
pub(crate) fn write_new(path: &Path, mut contents: impl Read) -> Result<()> {
    let mut write = || {
        // A temporary file is private by default; this one is to be an ordinary file.
        let create = |path: &Path| fs::File::create_new(path);
        let mut file = tempfile::Builder::new().make_in(path.with_file_name(""), create)?;
        io::copy(&mut contents, &mut file)?;
        file.persist_noclobber(path).map(drop).map_err(|refusal| refusal.error)
    };
    write().map_err(|error| Failure::file("write", path, &error))
}

/// Makes a file of all that `write` writes, or none if that fails. The folder is made if need be.
pub(crate) fn write_new_with(
    path: &Path,
    write: impl FnOnce(&mut (dyn Write + 'static)) -> Result<()>,
) -> Result<()> {
    let failure = |error: io::Error| Failure::file("write", path, &error);
    if is_taken(path) {
        return Err(failure(ErrorKind::AlreadyExists.into()));
    }
    // Until it is whole it has no name, so that Ctrl-C leaves nothing behind.
    let mut whole = BufWriter::new(tempfile::spooled_tempfile(KEPT_IN_MEMORY));
    write(&mut whole)?;
    whole.rewind().map_err(failure)?;
    path.parent().map_or(Ok(()), fs::create_dir_all).map_err(failure)?;
    write_new(path, whole.get_mut())
}
