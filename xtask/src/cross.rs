//! Tests for the systems that this Linux machine is not: Windows under Wine, ARM and a
//! microcontroller under qemu, and a check of the code for macOS.

mod wine;

use std::env;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};
use xshell::{Cmd, Shell, cmd};

use crate::{outside, steps};

#[derive(Args)]
pub(crate) struct Options {
    /// Only these systems
    systems: Vec<System>,
    /// A folder with another cargo and rustc, if yours have neither the targets nor rust-src
    #[arg(long, value_name = "DIR")]
    toolchain: Option<PathBuf>,
    /// Arguments for the tests, such as a part of their names
    #[arg(last = true)]
    filter: Vec<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum System {
    /// Clippy, and the tests of the binary under Wine
    Windows,
    /// The tests of the engine under qemu
    Arm,
    /// Clippy alone
    Macos,
    /// The embedded example, on a Cortex-M3 under qemu
    Bare,
}

pub(crate) fn run(shell: &Shell, options: &Options) -> Result<()> {
    if let Some(folder) = &options.toolchain {
        let path = env::var_os("PATH").unwrap_or_default();
        let folders = [std::path::absolute(folder)?].into_iter().chain(env::split_paths(&path));
        shell.set_var("PATH", env::join_paths(folders)?);
    }
    shell.set_var("CARGO_TARGET_DIR", crate::scratch(shell, "cross"));
    steps::run(shell, "cross", &options.systems, |system| system.test(shell, &options.filter))
}

impl System {
    fn test(self, shell: &Shell, filter: &[String]) -> Result<()> {
        let tuple = match self {
            Self::Windows => "x86_64-pc-windows-gnu",
            Self::Arm => "aarch64-unknown-linux-gnu",
            Self::Macos => "aarch64-apple-darwin",
            Self::Bare => "thumbv7m-none-eabi",
        };
        let Some(target) = Target::find(shell, tuple)? else { return Ok(()) };
        match self {
            Self::Windows => target.lint().and_then(|()| wine::test(shell, &target, filter)),
            Self::Arm => test_under_qemu(shell, &target, filter),
            Self::Macos => target.lint(),
            Self::Bare => run_the_embedded_example(shell, &target),
        }
    }
}

struct Target<'a> {
    shell: &'a Shell,
    tuple: &'static str,
    /// Whether its standard library must be built from the source.
    builds_std: bool,
}

impl<'a> Target<'a> {
    fn find(shell: &'a Shell, tuple: &'static str) -> Result<Option<Self>> {
        let libraries =
            PathBuf::from(cmd!(shell, "rustc --print sysroot").read()?).join("lib/rustlib");
        let builds_std = !libraries.join(tuple).exists();
        let is_usable =
            outside::has_target(shell, !builds_std || libraries.join("src").exists(), tuple)?;
        Ok(is_usable.then_some(Self { shell, tuple, builds_std }))
    }

    fn cargo(&self, task: &str) -> Cmd<'a> {
        let Self { shell, tuple, builds_std } = *self;
        let cargo = cmd!(shell, "cargo {task} --locked --target {tuple}").env_remove("CARGO");
        let build_std = if tuple.contains("-none-") { "-Zbuild-std=core" } else { "-Zbuild-std" };
        if builds_std { cargo.arg(build_std).env("RUSTC_BOOTSTRAP", "1") } else { cargo }
    }

    /// The benchmarks and the manual are left out, since criterion needs a C compiler for the target.
    fn lint(&self) -> Result<()> {
        let flags = "--workspace --exclude newgame-benches --exclude newgame-manual --all-targets -- -D warnings";
        Ok(self.cargo("clippy").args(flags.split(' ')).run()?)
    }
}

fn test_under_qemu(shell: &Shell, target: &Target<'_>, filter: &[String]) -> Result<()> {
    const LINKER: &str = "aarch64-linux-gnu-gcc";
    if ![outside::has(shell, LINKER)?, outside::has(shell, "qemu-aarch64")?].contains(&false) {
        target
            .cargo("test")
            .args([
                "--package=newgame-core",
                "--package=newgame-cases",
                "--all-features",
                "--tests",
                "--",
            ])
            .args(filter)
            .env("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER", LINKER)
            .env(
                "CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER",
                "qemu-aarch64 -L /usr/aarch64-linux-gnu",
            )
            .run()?;
    }
    Ok(())
}

fn run_the_embedded_example(shell: &Shell, target: &Target<'_>) -> Result<()> {
    let _inside = shell.push_dir("examples/embedded");
    let can_run = outside::has(shell, "qemu-system-arm")?;
    // Clippy compiles it. `cargo clippy` would check every dependency over again.
    let _clippy = shell.push_env("RUSTC_WORKSPACE_WRAPPER", "clippy-driver");
    let _strict = shell.push_env("CLIPPY_ARGS", "-Dwarnings");
    for features in ["--features=", "--features=batch"] {
        let printed = target
            .cargo(if can_run { "run" } else { "build" })
            .args(["--release", features])
            .read()?;
        ensure!(
            !can_run || printed.trim() == "4",
            "with {features} the example printed {printed:?}, and not 4"
        );
    }
    Ok(())
}
