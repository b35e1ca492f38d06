//! Reads the user's source file, and tells its language. On Windows it also edits `/dev/stdin` in
//! the text.

use std::path::{self, Path, PathBuf};

use crate::host::error::Error;
use crate::host::own_files::read_text;
use crate::source::ProgrammingLanguage;

#[derive(Clone)]
pub(super) struct Source {
    pub(super) language: ProgrammingLanguage,
    /// An absolute path.
    pub(super) path: PathBuf,
    pub(super) text: String,
}

impl Source {
    pub(super) fn read(path: &Path) -> Result<Self, Error> {
        let unreadable = |error| Error::Source(path.to_owned(), error);
        let mut text = read_text(path).map_err(unreadable)?;
        if cfg!(windows) {
            // Windows has no `/dev/stdin`. Without its first slash that is an ordinary file name,
            // and the runner writes each input to such a file.
            for quote in ['"', '\'', '`'] {
                text = text.replace(&format!("{quote}/dev/stdin"), &format!("{quote}dev/stdin"));
            }
        }
        let language =
            ProgrammingLanguage::of(path).ok_or_else(|| Error::Language(path.to_owned()))?;
        Ok(Self { language, path: path::absolute(path).map_err(unreadable)?, text })
    }

    pub(super) fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().display().to_string()
    }

    /// The folder that the file is in.
    pub(super) fn home(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }
}
