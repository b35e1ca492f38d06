//! Writes a result to a file, whole or not at all, and never over another file.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use newgame_locale::printable;

use crate::error::{Error, Result};

/// Refuses a path that is taken, before the user has waited for a result that could not be written.
pub(crate) fn check_is_free(path: &Path) -> Result<()> {
    match path.try_exists() {
        Ok(false) => Ok(()),
        Ok(true) => Err(unwritable(path, &ErrorKind::AlreadyExists.into())),
        Err(error) => Err(unwritable(path, &error)),
    }
}

/// The folder is made if need be.
pub(crate) fn write(path: &Path, contents: &[u8]) -> Result<()> {
    let write = || -> io::Result<()> {
        let folder = path.with_file_name("");
        fs::create_dir_all(&folder)?;
        // A temporary file is private by default, and this one is to be an ordinary file.
        let mut file = tempfile::Builder::new().make_in(folder, |it| fs::File::create_new(it))?;
        file.write_all(contents)?;
        file.persist_noclobber(path)?;
        Ok(())
    };
    write().map_err(|error| unwritable(path, &error))
}

fn unwritable(path: &Path, error: &io::Error) -> Error {
    let cause = match error.kind() {
        ErrorKind::AlreadyExists => {
            "it exists already; choose another name, or delete it".to_owned()
        }
        _ => error.to_string(),
    };
    Error::Refused(format!("cannot save {}: {cause}", printable(path)))
}
