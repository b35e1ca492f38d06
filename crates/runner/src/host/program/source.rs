//! Reads the user's source file, and tells its language. On Windows it also edits `/dev/stdin` in
//! the text.

use std::fs;
use std::path::{self, Path, PathBuf};

use crate::host::error::Error;
use crate::source::ProgrammingLanguage;

#[derive(Clone)]
pub(super) struct Source {
    pub(super) language: ProgrammingLanguage,
    /// An absolute path.
    pub(super) path: PathBuf,
    pub(super) text: String,
    /// The text in the file's own encoding.
    pub(super) bytes: Vec<u8>,
}

impl Source {
    pub(super) fn read(path: &Path) -> Result<Self, Error> {
        let unreadable = |error| Error::Source(path.to_owned(), error);
        let mut bytes = fs::read(path).map_err(unreadable)?;
        let mut text = newgame_locale::decode(&bytes).into_owned();
        if cfg!(windows) {
            text = with_relative_stdin(text);
            let byte_for_byte = with_relative_stdin(bytes.into_iter().map(char::from).collect());
            bytes = byte_for_byte.chars().map(|byte| byte as u8).collect();
        }
        let language =
            ProgrammingLanguage::of(path).ok_or_else(|| Error::Language(path.to_owned()))?;
        Ok(Self { language, path: path::absolute(path).map_err(unreadable)?, text, bytes })
    }

    pub(super) fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().display().to_string()
    }

    /// The folder that the file is in.
    pub(super) fn home(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }
}

/// Windows has no `/dev/stdin`. Without its first slash that is an ordinary file name, and the
/// runner writes each input to such a file.
fn with_relative_stdin(text: String) -> String {
    ['"', '\'', '`'].into_iter().fold(text, |text, quote| {
        text.replace(&format!("{quote}/dev/stdin"), &format!("{quote}dev/stdin"))
    })
}
