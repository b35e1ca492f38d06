//! The chunks of all the inputs, one file after another.

use std::io::Read;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::vec;

use newgame_core::Rules;
use newgame_io::{Chunk, Chunks, Reader};

use crate::failure::Result;
use crate::input::{self, Name};

/// An error is the last item: no later file is opened.
pub(super) struct Inputs {
    paths: vec::IntoIter<PathBuf>,
    current: Option<(Name, Chunks<Box<dyn Read + Send>>)>,
    asked: Option<Rules>,
    size: NonZeroUsize,
}

impl Inputs {
    pub(super) fn new(paths: Vec<PathBuf>, asked: Option<Rules>, size: NonZeroUsize) -> Self {
        Self { paths: paths.into_iter(), current: None, asked, size }
    }

    /// Whether no game can follow.
    pub(super) fn is_finished(&self) -> bool {
        self.paths.len() == 0
            && self.current.iter().all(|(_, chunks)| chunks.size_hint().1 == Some(0))
    }

    fn read(&mut self) -> Result<Option<(Name, Chunk)>> {
        loop {
            if let Some((name, chunks)) = &mut self.current
                && let Some(chunk) = chunks.next()
            {
                return Ok(Some((name.clone(), chunk.map_err(|error| name.failure(&error))?)));
            }
            let Some(path) = self.paths.next() else { return Ok(None) };
            let (name, bytes, may_wait) = input::open_bytes(&path)?;
            self.current = Some((
                name,
                Reader::from_reader(bytes).chunks(self.asked, self.size).live(may_wait),
            ));
        }
    }
}

impl Iterator for Inputs {
    type Item = Result<(Name, Chunk)>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().inspect_err(|_| self.paths = Vec::new().into_iter()).transpose()
    }
}
