//! The manual and the help stay true: their commands run, and print what is shown.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use newgame_testkit::{Folder, PYTHON, Ran, in_repository, path_with, program, python_folder};
use regex_lite::Regex;

use crate::support::{BINARY, Newgame};

enum Shell {
    /// cmd on Windows, and sh elsewhere.
    System,
    /// Version 5 where Windows has it. Elsewhere version 7 stands in.
    PowerShell(PathBuf),
}

impl Shell {
    fn all() -> impl Iterator<Item = Self> {
        // Wine's `powershell` does nothing.
        let names: &[_] = if is_under_wine() { &["pwsh"] } else { &["powershell", "pwsh"] };
        [Self::System].into_iter().chain(program(names).map(Self::PowerShell))
    }

    /// Runs lines where `newgame` is on the PATH, until one fails. Returns the last status and both
    /// streams, in order. One shell runs them all, as PowerShell is slow to start.
    fn run(&self, folder: &Folder, lines: &str) -> (Option<i32>, String) {
        let lines: Vec<_> = lines.lines().inspect(|line| assert_portable(line)).collect();
        let and_then = match self {
            Self::System => " && ",
            Self::PowerShell(_) => "; if ($LASTEXITCODE) { exit $LASTEXITCODE }; ",
        };
        let line = lines.join(and_then).replace("cargo run --", "newgame");
        let mut command = match self {
            Self::System => folder.command(if cfg!(windows) { "cmd" } else { "sh" }),
            Self::PowerShell(path) => folder.command(path),
        };
        match self {
            #[cfg(unix)]
            Self::System => command.args(["-c", &line]),
            #[cfg(windows)]
            Self::System => {
                std::os::windows::process::CommandExt::raw_arg(command.arg("/C"), &line)
            }
            Self::PowerShell(_) => command
                .args(["-NoProfile", "-Command", "Invoke-Expression $env:LINE; exit $LASTEXITCODE"])
                .envs([
                    ("LINE", &*line),
                    ("POWERSHELL_TELEMETRY_OPTOUT", "1"),
                    ("POWERSHELL_UPDATECHECK", "Off"),
                ]),
        };
        let (mut reader, writer) = io::pipe().unwrap();
        let programs = [Path::new(BINARY).with_file_name("")].into_iter().chain(python_folder());
        command.env("PATH", path_with(programs));
        let mut child = command.stdout(writer.try_clone().unwrap()).stderr(writer).spawn().unwrap();
        drop(command);
        let mut printed = String::new();
        reader.read_to_string(&mut printed).unwrap();
        (child.wait().unwrap().code(), printed.replace('\r', "").replace('\\', "/"))
    }
}

fn is_under_wine() -> bool {
    cfg!(windows) && std::env::var_os("WINEPREFIX").is_some()
}

/// Holds a line to what PowerShell 5, cmd and sh share: our programs, plain words, double quotes
/// and `|`.
#[track_caller]
fn assert_portable(line: &str) {
    let word = r#"(?:[\w./:=+-]|[^\x00-\x7F])+|"[^"$`%!\\]*""#;
    let command = format!("(?:newgame|cargo|rustup|cd|echo)(?: (?:{word}))*");
    assert!(
        Regex::new(&format!(r"\A{command}(?: \| {command})*\z")).unwrap().is_match(line),
        "not portable: {line}"
    );
}

fn with_examples(mut folder: Folder, place: &str) -> Folder {
    let entries = fs::read_dir(in_repository("examples")).unwrap().flatten();
    for example in entries.filter(|entry| entry.path().is_file()) {
        let name = format!("{place}/{}", example.file_name().display());
        folder = folder.with(&name, fs::read(example.path()).unwrap());
    }
    folder
}

fn pages() -> impl Iterator<Item = (PathBuf, String)> {
    let docs = fs::read_dir(in_repository("docs")).unwrap().map(|entry| entry.unwrap().path());
    let docs = docs.filter(|path| path.extension().is_some_and(|end| end == "md"));
    let pages = docs.chain(["README.md", "CONTRIBUTING.md"].map(in_repository));
    pages.map(|page| (page.clone(), fs::read_to_string(page).unwrap()))
}

/// Each fenced block, as its language and its lines.
fn blocks(page: &str) -> impl Iterator<Item = (&str, &str)> {
    page.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'))
}

/// Makes the edit of a `diff` block: a file's name, a line to go, and the line for its place.
fn edit(folder: &Folder, diff: &str) {
    let lines: Vec<_> =
        diff.lines().map(|line| line.trim_start_matches(['-', '+']).trim()).collect();
    let [file, old, new] = lines[..] else { panic!("not one edit: {diff}") };
    assert!(folder.read(file).contains(old), "{file} has no `{old}`");
    fs::write(folder.path(file), folder.read(file).replace(old, new)).unwrap();
}

/// A line `...` stands for any lines, and times and memory for any others.
fn pattern(shown: &str) -> Regex {
    let measured = Regex::new(r"Slowest \S+ s, peak memory \d+ MiB").unwrap();
    let line = |line| match line {
        "..." => r"(?:.*\n)*".to_owned(),
        _ => measured.replace(&regex_lite::escape(line), measured.as_str()).into_owned() + "\n",
    };
    Regex::new(&format!(r"\A{}\z", shown.lines().map(line).collect::<String>())).unwrap()
}

#[test]
fn console_blocks_show_what_their_commands_print() {
    // Under Wine, Python starts so slowly that a diagnosis runs out of time.
    let has_python = program(&[PYTHON]).is_some() && !is_under_wine();
    let mut commands = 0;
    for (page, text) in pages().filter(|(_, text)| has_python || !text.contains(".py\n")) {
        let folder = with_examples(Folder::new(), "examples");
        for (language, block) in blocks(&text) {
            if language == "diff" {
                edit(&folder, block);
            }
            for exchange in
                format!("\n{block}").split("\n$ ").skip(1).filter(|_| language == "console")
            {
                let (line, shown) = exchange.split_once('\n').unwrap_or((exchange, ""));
                let (_, printed) = Shell::System.run(&folder, line);
                assert!(
                    pattern(shown).is_match(&printed),
                    "{}: `{line}` prints:\n{printed}",
                    page.display()
                );
                commands += 1;
            }
        }
    }
    assert!(commands >= 5, "the console blocks were not found");
}

#[test]
fn the_other_commands_of_the_manual_suit_every_shell() {
    for (_, text) in pages() {
        let scripts = blocks(&text).filter(|(language, _)| *language == "sh");
        scripts.flat_map(|(_, block)| block.lines()).for_each(assert_portable);
    }
}

#[test]
fn the_printed_replay_command_works_in_every_shell() {
    let folder = Folder::new();
    for save in
        [&[][..], &["--save", "it's (a) 반례 & co"], &["--save=-dash"], &["--save", "100%$"]]
    {
        let mut judge = folder.command(BINARY);
        judge
            .args(["judge", "--random", "0"])
            .args(save)
            .args(["--", BINARY, "--rules", "new-game"]);
        let report = Ran::of(&mut judge).stdout;
        let line = report.lines().find(|line| line.contains("newgame trace")).unwrap().trim();
        // Under Wine the search may run out of time before the mistake is named.
        let is_named = !is_under_wine() || line.contains("--versus");
        let shown = if is_named { "With bottom-only" } else { "Answer: " };
        for shell in Shell::all() {
            let (status, printed) = shell.run(&folder, line);
            assert!(status == Some(0) && printed.contains(shown), "{line}\n{printed}");
        }
    }
}

#[test]
fn every_command_has_examples_in_its_help_and_they_run() {
    let (folder, has_python) = (Folder::new(), program(&[PYTHON]).is_some());
    let section = |help: &str, title| -> Vec<String> {
        let lines = help.lines().skip_while(|line| *line != title).skip(1);
        lines.take_while(|line| !line.is_empty()).map(|line| line.trim().to_owned()).collect()
    };
    let commands = section(&folder.run("--help").stdout, "Commands:");
    let names =
        commands.iter().filter_map(|line| line.split(' ').next()).filter(|&name| name != "help");
    let mut all = Vec::new();
    for name in names.chain([""]) {
        let examples = section(&folder.run(&format!("{name} --help")).stdout, "Examples:");
        assert!(!examples.is_empty(), "`{name}` has no examples");
        all.extend(examples.into_iter().filter(|line| has_python || !line.ends_with(".py")));
    }
    let (judgings, others): (Vec<_>, Vec<_>) =
        all.into_iter().partition(|line| line.contains("judge"));
    for shell in Shell::all() {
        let (status, printed) = shell.run(&with_examples(Folder::new(), "."), &others.join("\n"));
        assert_eq!(status, Some(0), "{printed}");
    }
    // Judging is slow, and its examples are plain words. So one shell will do, on a wrong solution that
    // is quickly judged.
    let folder = folder.with("solution.py", "print(7)");
    for example in judgings {
        let (status, printed) = Shell::System.run(&folder, &example);
        assert_eq!(status, Some(1), "{example}\n{printed}");
    }
}
