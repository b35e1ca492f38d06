//! A snapshot for each file of a folder. insta's own `glob!` takes longer to build than all of `io`.

use std::path::Path;
use std::{fs, thread};

/// Runs `test` on each `.txt` file, whose name ends the names of the snapshots that it takes. Each
/// file has a thread, so that one changed snapshot does not hide the others.
pub(crate) fn for_each_in(folder: &str, test: impl Fn(&Path) + Sync) {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(folder));
    let mut paths: Vec<_> = entries.unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "txt"));
    assert!(!paths.is_empty(), "{folder} has no files");
    thread::scope(|scope| {
        for path in &paths {
            scope.spawn(|| {
                let mut settings = insta::Settings::clone_current();
                settings.set_snapshot_suffix(path.file_name().unwrap().to_string_lossy());
                settings.set_input_file(path.as_path());
                settings.bind(|| test(path));
            });
        }
    });
}
