//! The user's source file.

use std::fs;
use std::path::{self, Path, PathBuf};

use super::language::Language;
use crate::Error;

#[derive(Clone)]
pub(super) struct Source {
    pub(super) language: Language,
    /// Absolute.
    pub(super) path: PathBuf,
    pub(super) text: String,
}

impl Source {
    pub(super) fn read(path: &Path) -> Result<Self, Error> {
        let unreadable = |error| Error::Source(path.to_owned(), error);
        let mut text = read_text(path).map_err(unreadable)?;
        if cfg!(windows) {
            // There is no such device, but a relative name is supplied like any input file.
            for quote in ['"', '\'', '`'] {
                text = text.replace(&format!("{quote}/dev/stdin"), &format!("{quote}dev/stdin"));
            }
        }
        let language = Language::of(path).ok_or_else(|| Error::Language(path.to_owned()))?;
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

/// A file as UTF-8 without a byte-order mark. What is neither that nor UTF-16 is CP949.
pub(crate) fn read_text(path: &Path) -> std::io::Result<String> {
    let bytes = fs::read(path)?;
    let fallback =
        if str::from_utf8(&bytes).is_ok() { encoding_rs::UTF_8 } else { encoding_rs::EUC_KR };
    Ok(fallback.decode(&bytes).0.into_owned())
}
