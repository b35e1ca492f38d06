//! Cuts the inputs into runs of games that one core can answer together.

use std::path::PathBuf;
use std::vec;

use newgame_core::{Rules, Setup};
use newgame_io::{Entry, Reader, Remarks};

use crate::failure::Result;
use crate::input::{self, Name};

/// Games of one input that share their rules.
pub(super) struct Chunk {
    pub(super) name: Name,
    pub(super) rules: Rules,
    pub(super) games: Vec<Setup>,
    /// The few games that have remarks, by their index.
    pub(super) remarks: Vec<(usize, Remarks)>,
}

/// The chunks of all the inputs. An error is the last item, after the games before it.
pub(super) struct Chunks {
    paths: vec::IntoIter<PathBuf>,
    current: Option<(Name, Reader<'static>)>,
    asked: Option<Rules>,
    size: usize,
    /// What was read but did not belong in the last chunk.
    ahead: Option<Result<Entry>>,
}

impl Chunks {
    pub(super) fn new(paths: Vec<PathBuf>, asked: Option<Rules>, size: usize) -> Self {
        Self { paths: paths.into_iter(), current: None, asked, size, ahead: None }
    }

    /// Whether no game can follow.
    pub(super) fn is_finished(&self) -> bool {
        self.current.is_none() && self.paths.len() == 0
    }

    fn read(&mut self) -> Result<Option<Chunk>> {
        if self.current.is_none() {
            self.current = self.paths.next().map(|path| input::open(&path)).transpose()?;
        }
        let Some((name, reader)) = &mut self.current else { return Ok(None) };
        let games = Vec::with_capacity(self.size);
        let mut chunk =
            Chunk { name: name.clone(), rules: Rules::default(), games, remarks: Vec::new() };
        while let Some(entry) =
            self.ahead.take().or_else(|| Some(reader.next()?.map_err(|error| name.failure(&error))))
        {
            let ruled = entry.and_then(|entry| {
                let rules =
                    entry.remarks.rules(self.asked).map_err(|error| name.failure(&error))?;
                Ok((entry, rules))
            });
            match ruled {
                Ok((entry, rules)) if chunk.games.is_empty() || rules == chunk.rules => {
                    chunk.rules = rules;
                    if !entry.remarks.is_empty() {
                        chunk.remarks.push((chunk.games.len(), entry.remarks));
                    }
                    chunk.games.push(entry.setup);
                    if rules == self.asked.unwrap_or_default() {
                        #[expect(deprecated, reason = "a tuning detail of the workspace")]
                        reader.read_clean(&mut chunk.games, self.size);
                    }
                }
                Err(failure) if chunk.games.is_empty() => return Err(failure),
                misfit => self.ahead = Some(misfit.map(|(entry, _)| entry)),
            }
            if self.ahead.is_some() || chunk.games.len() == self.size {
                return Ok(Some(chunk));
            }
        }
        self.current = None;
        Ok(Some(chunk))
    }
}

impl Iterator for Chunks {
    type Item = Result<Chunk>;

    fn next(&mut self) -> Option<Self::Item> {
        let chunk = self.read();
        if chunk.is_err() {
            (self.paths, self.current) = Default::default();
        }
        chunk.transpose()
    }
}
