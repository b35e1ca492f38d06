//! Opening the inputs, and telling the user what the reader has to say about them.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use newgame_core::Answer;
use newgame_io::{Diagnostic, Reader, Remarks};
use newgame_locale::printable;

use crate::failure::{Failure, Result};
use crate::words::{FileAction, Message};
use crate::{lang, terminal};

pub(crate) const STANDARD_INPUT: &str = "-";

/// An input's name, as messages give it.
#[derive(Clone)]
pub(crate) struct Name(Arc<str>);

impl Name {
    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    pub(crate) fn render(&self, diagnostic: &Diagnostic) -> String {
        diagnostic.clone().in_lang(lang::chosen()).render(&self.0)
    }

    pub(crate) fn tell(&self, diagnostic: &Diagnostic) {
        terminal::tell(self.render(diagnostic));
    }

    pub(crate) fn failure(&self, diagnostic: &Diagnostic) -> Failure {
        Failure::Rendered(self.render(diagnostic))
    }
}

/// The files, or standard input if there are none.
pub(crate) fn paths(files: Vec<PathBuf>) -> Vec<PathBuf> {
    if files.is_empty() { vec![STANDARD_INPUT.into()] } else { files }
}

pub(crate) fn open(path: &Path) -> Result<(Name, Reader<impl Read>)> {
    let (name, input, _) = open_bytes(path)?;
    Ok((name, Reader::from_reader(input)))
}

/// Also says whether the input may keep its reader waiting, as all but a plain file may.
pub(crate) fn open_bytes(path: &Path) -> Result<(Name, Box<dyn Read + Send>, bool)> {
    if path.as_os_str() == STANDARD_INPUT {
        if io::stdin().is_terminal() {
            terminal::tell(Message::Waiting { is_windows: cfg!(windows) });
        }
        return Ok((Name("<stdin>".into()), Box::new(io::stdin()), true));
    }
    let file = if path.is_dir() { Err(ErrorKind::IsADirectory.into()) } else { File::open(path) };
    let file = file.map_err(|error| Failure::file(FileAction::Read, path, &error))?;
    let may_wait = !file.metadata().is_ok_and(|it| it.is_file());
    Ok((Name(printable(path).into()), Box::new(file), may_wait))
}

/// Passes on the remarks about games that are played. It warns of the contest's limits only once.
#[derive(Default)]
pub(crate) struct RemarkPrinter {
    warned_of_limits: bool,
}

impl RemarkPrinter {
    pub(crate) fn print(&mut self, name: &Name, remarks: &Remarks, answer: Answer) {
        remarks.notes().iter().for_each(|note| name.tell(note));
        if let Some(breach) = remarks.breaches().first().filter(|_| !self.warned_of_limits) {
            name.tell(&breach.clone().hint(Message::PlayedAnyway.to_string()));
            self.warned_of_limits = true;
        }
        if let Some(warning) = remarks.disagreement(answer) {
            name.tell(&warning);
        }
    }
}
