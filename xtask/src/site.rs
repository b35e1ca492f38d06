//! The code that runs in a browser: building the playground, and checking it and the replay page.

use std::env::consts::EXE_SUFFIX;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use xshell::{Cmd, Shell, cmd};

use crate::{cargo_test, notices, outside, scratch, target};

const FOLDER: &str = "crates/web";
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };
const WASM: &str = "wasm32-unknown-unknown";
const BINDINGS: [&str; 5] =
    ["--locked", "--package=newgame-web", "--profile=web", "--target", WASM];
const BINDGEN: [&str; 3] = ["--package=xtask", "--features=bindgen", "--bin=bindgen"];
/// Names a folder with another `cargo` and `rustc`, for where rustup cannot add the target.
const TOOLCHAIN: &str = "NEWGAME_WASM_TOOLCHAIN";
const PYTHON_FILES: [&str; 5] = [
    "crates/runner/src/host/program/python/host.py",
    "crates/runner/src/watch/watch.py",
    "crates/web/site/workers/python/harness.py",
    "crates/judge/src/pasted.py",
    "crates/runner/src/host/program/python/start.py",
];
const NEEDS_NODE: &str = "the site needs Node 20 or later, with npm";
const NEEDS_TARGET: &str = "the site needs `rustup target add wasm32-unknown-unknown`";

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Then serve it on this machine alone
    #[arg(long)]
    serve: bool,
    /// The port for that
    #[arg(long, default_value_t = 8000, requires = "serve")]
    port: u16,
    /// Then weigh its first load and time its verdicts, in Chromium
    #[arg(long, conflicts_with = "serve")]
    bench: bool,
}

pub(crate) fn run(shell: &Shell, options: &Options) -> Result<()> {
    ensure!(cmd!(shell, "{NPM} --version").output().is_ok(), NEEDS_NODE);
    ensure!(has_target(shell), NEEDS_TARGET);
    build(shell)?;
    let site = folder(shell);
    eprintln!("The site is in {}.", site.display());
    if options.serve {
        let address = format!("--serve=127.0.0.1:{}", options.port);
        let _folder = shell.push_dir(FOLDER);
        // Without input, as here, the server would otherwise stop at once.
        cmd!(shell, "{NPM} exec -- esbuild {address} --servedir={site} --watch=forever").run()?;
    } else if options.bench {
        script(shell, "bench")?;
    }
    Ok(())
}

fn check_python(shell: &Shell) -> Result<()> {
    if outside::has(shell, "ruff")? {
        let flags = ["--isolated", "--no-cache", "--line-length=110", "--target-version=py38"];
        cmd!(shell, "ruff format --check {flags...} {PYTHON_FILES...}").run()?;
        cmd!(shell, "ruff check --select=B,E,F,I,UP {flags...} {PYTHON_FILES...}").run()?;
    }
    if outside::has(shell, "mypy")? {
        let cache = scratch(shell, "mypy");
        cmd!(shell, "mypy --strict --cache-dir {cache} {PYTHON_FILES...}").run()?;
    }
    Ok(())
}

pub(crate) fn check(shell: &Shell) -> Result<()> {
    check_python(shell)?;
    let needs = [outside::has(shell, NPM)?, outside::has_target(shell, has_target(shell), WASM)?];
    if needs.contains(&false) {
        return Ok(());
    }
    {
        // Clippy compiles the site's Rust. `cargo clippy` would check every dependency over again.
        let _clippy = shell.push_env("RUSTC_WORKSPACE_WRAPPER", "clippy-driver");
        let _strict = shell.push_env("CLIPPY_ARGS", "-Dwarnings");
        build(shell)?;
    }
    // The browser tests need the binary, and the pages that one test of the judge writes.
    shell.remove_path(pages(shell))?;
    cargo_test(shell, "--test cli --test session pages::").run()?;
    ["lint", "types", "test"].into_iter().try_for_each(|name| script(shell, name))
}

fn build(shell: &Shell) -> Result<()> {
    wasm_tool(shell, "cargo").arg("build").args(BINDINGS).run()?;
    let wasm = target(shell).join(WASM).join("web/newgame_web.wasm");
    cmd!(shell, "cargo run --locked {BINDGEN...} -- {wasm} {FOLDER}/site/generated").run()?;
    cmd!(shell, "{NPM} ci --prefix {FOLDER}").run()?;
    script(shell, "build")?;
    let rust_notice = folder(shell).join("rust-licences.html");
    shell.copy_file(notices::of_the_standard_library(shell)?, rust_notice)?;
    // The page offers the command line for what a browser cannot run, so it carries its source.
    let source = folder(shell).join("newgame.zip");
    if cmd!(shell, "git archive --prefix=newgame/ --output={source} HEAD").run().is_err() {
        eprintln!("warning: without a git checkout, the site's link to the source leads nowhere");
    }
    Ok(())
}

fn folder(shell: &Shell) -> PathBuf {
    target(shell).join("site")
}

fn pages(shell: &Shell) -> PathBuf {
    target(shell).join("tmp/pages")
}

fn script(shell: &Shell, name: &str) -> Result<()> {
    let binary = target(shell).join(format!("debug/newgame{EXE_SUFFIX}"));
    let command = cmd!(shell, "{NPM} run --silent --prefix {FOLDER} {name}");
    let paths =
        [("NEWGAME", binary), ("NEWGAME_SITE", folder(shell)), ("NEWGAME_PAGES", pages(shell))];
    Ok(command.envs(paths).run()?)
}

fn has_target(shell: &Shell) -> bool {
    let libraries =
        wasm_tool(shell, "rustc").args(["--print=target-libdir", "--target", WASM]).read();
    libraries.is_ok_and(|folder| shell.path_exists(folder))
}

fn wasm_tool<'a>(shell: &'a Shell, name: &str) -> Cmd<'a> {
    let Some(folder) = shell.var_os(TOOLCHAIN).map(PathBuf::from) else { return shell.cmd(name) };
    let others = shell.var_os("PATH").unwrap_or_default();
    let path =
        std::env::join_paths([folder.clone()].into_iter().chain(std::env::split_paths(&others)));
    shell
        .cmd(folder.join(name))
        .env("PATH", path.unwrap_or(others))
        .env("RUSTC", folder.join("rustc"))
}
