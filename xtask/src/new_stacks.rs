//! Writes an outside crate with a representation, its conformance test and its race.

use std::path::{self, Path};

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::outside;

const TEMPLATE: &str = "xtask/template";
const SOURCES: [&str; 3] = ["src/lib.rs", "src/main.rs", "tests/conformance.rs"];

/// `folder` is as the user gave it, so relative to where they stand.
pub(crate) fn run(shell: &Shell, folder: &Path) -> Result<()> {
    write(shell, &path::absolute(folder)?)
        .with_context(|| format!("cannot make a crate in {}", folder.display()))?;
    let manifest = folder.join("Cargo.toml");
    let manifest = manifest.to_string_lossy();
    println!(
        "Your representation is in {}. Race it with",
        folder.join("src").join("lib.rs").display()
    );
    // A shell's quoting would double the backslashes of a Windows path.
    let manifest =
        if cfg!(windows) { format!("\"{manifest}\"").into() } else { shlex::try_quote(&manifest)? };
    println!("\n  cargo run --release --manifest-path {manifest}");
    Ok(())
}

fn write(shell: &Shell, folder: &Path) -> Result<()> {
    let (root, exists) = (shell.current_dir(), folder.try_exists()?);
    ensure!(
        !exists || folder.is_dir() && shell.read_dir(folder)?.is_empty(),
        "it exists already, and nothing is overwritten; name a new or an empty folder"
    );
    let parent = folder.parent().and_then(|parent| parent.canonicalize().ok());
    ensure!(
        parent != Some(root.join("crates").canonicalize()?),
        "cargo would take it for a part of this workspace; name a folder such as ../mine"
    );

    let mut manifest = shell.read_file(Path::new(TEMPLATE).join("Cargo.toml.in"))?;
    for name in ["core", "lab", "cases"] {
        let path = root.join("crates").join(name);
        let path = path.to_str().context("a manifest can only name a path that is Unicode")?;
        let escaped = path.replace('\\', r"\\").replace('"', r#"\""#);
        manifest = manifest.replace(&format!("PATH_OF_{name}"), &escaped);
    }
    shell.write_file(folder.join("Cargo.toml"), manifest)?;
    for source in SOURCES {
        shell
            .write_file(folder.join(source), shell.read_file(Path::new(TEMPLATE).join(source))?)?;
    }
    // The versions that this checkout is tested with. Cargo drops the entries that it does not need.
    shell.copy_file("Cargo.lock", folder.join("Cargo.lock"))?;
    Ok(shell.write_file(folder.join(".gitignore"), "target/\nsaved-races/\n")?)
}

/// Does what a newcomer would: makes the crate, tests it, and races it.
pub(crate) fn check(shell: &Shell) -> Result<()> {
    let folder = crate::scratch(shell, "new stacks");
    shell.remove_path(&folder)?;
    write(shell, &folder)?;
    ensure!(write(shell, &folder).is_err(), "`new-stacks` overwrote a crate");
    let _shared_builds = shell.push_env("CARGO_TARGET_DIR", crate::target(shell));
    let _inside = shell.push_dir(&folder);
    cmd!(shell, "cargo clippy --quiet --all-targets -- -D warnings").run()?;
    cmd!(shell, "cargo test --quiet").run()?;
    let ranking =
        cmd!(shell, "cargo run --quiet -- --only mine --workload tall --seconds 0").read()?;
    ensure!(ranking.contains("| `mine` "), "the new crate's race printed no ranking:\n{ranking}");
    if cfg!(target_os = "linux")
        && outside::has(shell, "valgrind")?
        && outside::has(shell, "addr2line")?
    {
        find_planted_lines(shell)?;
    }
    Ok(())
}

/// `--lines` must show these first, in this order: a loop, a call of a library, and an allocation.
const PLANTS: [&str; 3] = [
    "(0..999).for_each(|i| _ = std::hint::black_box(i));",
    "std::hint::black_box(format!(\"{piece:?} {to:?}\"));",
    "std::hint::black_box(Box::new(to));",
];

fn find_planted_lines(shell: &Shell) -> Result<()> {
    const BEFORE: &str = "if block == 1 {";
    // The game of the stored result.
    shell.write_file("game.txt", "4 4 0000 0100 0020 0000 1 1 1 1 2 1 1 3 1 3 3 3")?;
    let stored = include_str!("../../crates/lab/tests/stored/with-build/lines.json");
    shell.write_file("saved-races/stored.json", stored)?;
    let run = |flags: [&str; 2]| {
        cmd!(shell, "cargo run --quiet -- --lines mine --games game.txt {flags...}").read()
    };
    let built_otherwise = run(["--against", "stored"])?;
    let is_read = built_otherwise.contains("- profile: then release")
        && !built_otherwise.contains("| was src/lib.rs:57");
    ensure!(is_read, "the stored build and lines were not read:\n{built_otherwise}");
    run(["--save", "before"])?;
    let unedited = run(["--against", "before"])?;
    ensure!(unedited.contains("The source is as it was"), "no edit was made:\n{unedited}");

    let planted = format!("{}\n{BEFORE}", PLANTS.join("\n"));
    shell.write_file("src/lib.rs", shell.read_file("src/lib.rs")?.replace(BEFORE, &planted))?;
    let report = run(["--against", "before"])?;
    let rows = report.lines().filter(|line| line.starts_with("| src"));
    let found = rows.zip(PLANTS).filter(|(row, plant)| row.contains(&plant[..30])).count();
    ensure!(
        found == PLANTS.len() && !report.contains("credited"),
        "the plants are not first:\n{report}"
    );
    ensure!(report.lines().count() <= 24, "the report is longer than a screen:\n{report}");
    Ok(())
}

/// For rustfmt, which finds only the files of crates.
pub(crate) fn sources() -> impl Iterator<Item = path::PathBuf> {
    SOURCES.iter().map(|source| Path::new(TEMPLATE).join(source))
}
