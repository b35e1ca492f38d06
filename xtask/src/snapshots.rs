//! Finds snapshots that await review, or that no test reads any more.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use xshell::{Cmd, Shell};

/// Runs the tests, with insta listing each snapshot that it reads, and compares that list with
/// the files in `folder`.
pub(crate) fn audit(shell: &Shell, folder: &Path, tests: Cmd<'_>) -> Result<()> {
    let list = crate::scratch(shell, "snapshots-read.txt");
    shell.write_file(&list, "")?;
    tests.env("INSTA_SNAPSHOT_REFERENCES_FILE", &list).run()?;
    let read: HashSet<_> = shell.read_file(&list)?.lines().flat_map(fs::canonicalize).collect();

    let mut problems = Vec::new();
    for path in files(&shell.current_dir().join(folder))? {
        let name = path.to_string_lossy();
        if name.ends_with(".snap.new") || name.ends_with(".pending-snap") {
            problems.push(format!("pending: {name}"));
        } else if name.ends_with(".snap") && !read.contains(&path.canonicalize()?) {
            problems.push(format!("orphaned: {name}"));
        }
    }
    ensure!(problems.is_empty(), "review or remove these snapshots:\n{}", problems.join("\n"));
    Ok(())
}

fn files(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        found.extend(if path.is_dir() { files(&path)? } else { vec![path] });
    }
    Ok(found)
}
