//! The manual and the help stay true: their commands run, and print what is shown.

use std::{env, fs};

use regex_lite::Regex;

use crate::support::{BINARY, Folder, Ran, in_repository, program};

/// Runs a command line where `newgame` is on the PATH. Returns both its streams, in order.
fn shell(folder: &Folder, line: &str) -> Ran {
    let binaries = std::path::Path::new(BINARY).parent().unwrap().to_owned();
    let path = env::join_paths(
        [binaries].into_iter().chain(env::split_paths(&env::var_os("PATH").unwrap())),
    );
    let line = line.replace("cargo run --release --quiet --", "newgame");
    Ran::of(
        folder.command("sh").args(["-c", &format!("exec 2>&1; {line}")]).env("PATH", path.unwrap()),
    )
}

fn with_examples(mut folder: Folder, place: &str) -> Folder {
    fs::create_dir_all(folder.path(place)).unwrap();
    for example in fs::read_dir(in_repository("examples")).unwrap().flatten() {
        let name = format!("{place}/{}", example.file_name().display());
        folder = folder.with(&name, fs::read(example.path()).unwrap());
    }
    folder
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
    let Some(_) = program(&["python3"]) else { return };
    let docs = fs::read_dir(in_repository("docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut commands = 0;
    for page in docs
        .filter(|path| path.extension().is_some_and(|end| end == "md"))
        .chain([in_repository("README.md")])
    {
        let (text, folder) =
            (fs::read_to_string(&page).unwrap(), with_examples(Folder::new(), "examples"));
        let blocks = text.split("```console").skip(1).filter_map(|rest| rest.split("\n```").next());
        for exchange in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let (line, shown) = exchange.split_once('\n').unwrap_or((exchange, ""));
            let printed = shell(&folder, line).stdout;
            assert!(
                pattern(shown).is_match(&printed),
                "{}: `{line}` prints:\n{printed}",
                page.display()
            );
            commands += 1;
        }
    }
    assert!(commands > 10, "the console blocks were not found");
}

#[test]
fn every_command_has_examples_in_its_help_and_they_run() {
    let Some(_) = program(&["python3"]) else { return };
    let folder = with_examples(Folder::new(), ".");
    let section = |help: &str, title| -> Vec<String> {
        let lines = help.lines().skip_while(|line| *line != title).skip(1);
        lines.take_while(|line| !line.is_empty()).map(|line| line.trim().to_owned()).collect()
    };
    let commands = section(&folder.run("--help").stdout, "Commands:");
    let names =
        commands.iter().filter_map(|line| line.split(' ').next()).filter(|&name| name != "help");
    for name in names.chain([""]) {
        let examples = section(&folder.run(&format!("{name} --help")).stdout, "Examples:");
        assert!(!examples.is_empty(), "`{name}` has no examples");
        for example in examples {
            // The example solution is wrong on purpose.
            let ran = shell(&folder, &example);
            assert_eq!(ran.status, Some(i32::from(example.contains("judge"))), "{example}\n{ran}");
        }
    }
}
