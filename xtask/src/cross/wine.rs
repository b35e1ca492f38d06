//! Runs the tests of the Windows binary, and of the runner, in a Wine of their own.

use anyhow::Result;
use xshell::{Shell, cmd};

use super::Target;
use crate::outside::{self, Skip};

const COMPILER: &str = "x86_64-w64-mingw32-gcc";
/// No offer to download .NET or a browser, and no debugger to hold up a program that crashes.
const DISABLED: &str = "mscoree,mshtml,winedbg.exe,winemenubuilder.exe=d";
/// Debian packs Wine's preloader apart. Without it, Linux puts the heap of one process in a few
/// thousand where Windows has a fixed page, and that process fails to start with error 1359.
const LOADER: &str = "/usr/lib/wine/wine64";
const PRELOADER: &str = "/usr/lib/wine/wine64-preloader";

pub(super) fn test(shell: &Shell, target: &Target<'_>, filter: &[String]) -> Result<()> {
    let prefix = shell.create_temp_dir()?;
    let _settings = [
        shell.push_env("WINEPREFIX", prefix.path()),
        shell.push_env("WINEDEBUG", "-all"),
        shell.push_env("WINEDLLOVERRIDES", DISABLED),
        // The tests use Korean file names.
        shell.push_env("LC_ALL", "C.UTF-8"),
    ];
    let starts_reliably = !shell.path_exists(LOADER) || shell.path_exists(PRELOADER);
    let advice = "install the Debian package wine64-preloader";
    let needs = [
        outside::has(shell, COMPILER)?,
        outside::has(shell, "wine")?,
        outside::is_met(shell, starts_reliably, "Wine's preloader", advice)?,
    ];
    if needs.contains(&false) {
        return Ok(());
    }

    cmd!(shell, "wine winecfg -v win10").run()?;
    let random = prefix.path().join("drive_c/windows/system32/bcryptprimitives.dll");
    if !random.exists() {
        cmd!(shell, "{COMPILER} -shared xtask/src/cross/process_prng.c -o {random}").run()?;
    }
    let actor = prefix.path().join("actor.exe");
    cmd!(shell, "{COMPILER} examples/solutions/actor.c -o {actor}").run()?;

    let tests = target
        .cargo("test")
        .args([
            "--package=newgame-cli",
            "--package=newgame-runner",
            "--test=cli",
            "--test=runner",
            "--",
        ])
        .args(filter)
        .env("CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER", "wine")
        .env("NEWGAME_TEST_ACTOR", actor)
        .env("INSTA_WORKSPACE_ROOT", shell.current_dir())
        .env("INSTA_UPDATE", "no")
        // Only the programs in WINEPATH are there, so the tests that need another are skipped.
        .env_remove("CI")
        .run();
    // Wine writes to its folder until its server has ended.
    cmd!(shell, "wineserver --wait").quiet().run()?;
    for Skip { what, .. } in outside::take_skips(shell)? {
        outside::note(shell, &format!("{what} for Windows"), "put its folder in WINEPATH")?;
    }
    Ok(tests?)
}
