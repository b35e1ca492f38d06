//! The temporary folder of a program, which holds its builds and the folders of its runs.

use std::path::PathBuf;
use std::process::Command;
use std::{env, io};

use tempfile::TempDir;

/// Makes the folder that holds all the others. Only its owner may look into it.
pub(super) fn root() -> io::Result<TempDir> {
    let mut builder = tempfile::Builder::new();
    builder.prefix("newgame-");
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    // Runtimes print paths with their links resolved, so ours must be resolved to match them.
    let make_in = |folder: PathBuf| builder.tempdir_in(dunce::canonicalize(folder)?);
    // On Windows the usual folder has the user's name in its path, and MinGW fails if that is Korean.
    let shared = ["ProgramData", "PUBLIC"].into_iter().filter_map(env::var_os).map(PathBuf::from);
    let is_ascii = |root: &TempDir| root.path().as_os_str().is_ascii();
    match make_in(env::temp_dir()) {
        Ok(usual) if !is_ascii(&usual) => {
            Ok(shared.flat_map(make_in).filter(is_ascii).find(shut_others_out).unwrap_or(usual))
        }
        usual => usual,
    }
}

/// On Windows a new folder is as open as the one that it is in. Returns whether it is now private.
fn shut_others_out(folder: &TempDir) -> bool {
    const OWNER_MAY_DO_ALL: &str = "*S-1-3-4:(OI)(CI)F";
    let mut icacls = Command::new("icacls");
    icacls.arg(folder.path()).args(["/inheritance:r", "/grant:r", OWNER_MAY_DO_ALL]);
    cfg!(unix) || icacls.output().is_ok_and(|it| it.status.success())
}
