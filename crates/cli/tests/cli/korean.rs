//! How the language is chosen, what it changes, and that no English is left in the Korean.

use std::fs;
use std::path::{Path, PathBuf};

use newgame_testkit::{EXAMPLE, Folder, Ran, in_repository};
use regex_lite::Regex;

use crate::support::BINARY;
#[cfg(feature = "judge")]
use crate::support::Newgame;

/// What a Korean programmer leaves in Latin letters: code, ids, file names, units and keys.
const NOT_ENGLISH: &str = r#"`[^`]*`|"[a-z]+"|\b[a-z]+(?:-[a-z\d]+)+|[\w-]*\.[a-z]+\b|\b(?:JSON|MiB|CPU|CSV|UTF|DLL|PATH|Ctrl|Enter)\b"#;

fn english_in(text: &str) -> Vec<String> {
    let prose = Regex::new(NOT_ENGLISH).unwrap().replace_all(text, " ");
    Regex::new("[A-Za-z]{2,}").unwrap().find_iter(&prose).map(|it| it.as_str().into()).collect()
}

fn folder() -> Folder {
    Folder::new().with("a.txt", EXAMPLE).with("b.txt", "2 1 00 01 1 1 4\n7").with("c.kt", "")
}

#[cfg(feature = "judge")]
const COMMANDS: [&str; 12] = [
    "solve --explain a.txt b.txt",
    "solve missing.txt",
    "check a.txt b.txt",
    "trace --versus needs-five a.txt",
    "trace --turns 9 a.txt",
    "trace --out a.txt a.txt",
    "gen --red 60 --blue 60",
    "gen --count 2 --out games.d",
    "gen --blue 100 --ends-on 5",
    "mistakes riders-turn-too",
    "mistakes",
    "judge c.kt",
];

#[test]
#[cfg(feature = "judge")]
fn commands() {
    let [english, korean] = [folder(), folder()];
    let mut transcript = String::new();
    for command in COMMANDS {
        let ran = korean.run(&format!("{command} --lang ko"));
        assert_eq!(ran.status, english.run(command).status, "{command}");
        let lines = ran.stdout.lines().chain(ran.stderr.lines());
        let prose: Vec<_> = lines
            .map(|line| line.split("newgame trace").next().unwrap())
            .filter(|line| !line.is_ascii())
            .collect();
        assert_eq!(english_in(&prose.join("\n")), [""; 0], "{ran}");
        // A search says how far it has come only if it is slow.
        if !command.contains("--ends-on") {
            transcript += &format!("$ newgame {command}\n{ran}\n");
        }
    }
    insta::with_settings!({ omit_expression => true }, { insta::assert_snapshot!(transcript) });
}

fn korean_sources(folder: &Path, found: &mut Vec<PathBuf>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            korean_sources(&path, found);
        } else if path.ends_with("korean.rs") {
            found.push(path);
        }
    }
}

#[test]
fn no_korean_sentence_has_an_english_word() {
    let mut sources = Vec::new();
    for name in ["io", "mistakes", "replay", "runner", "judge", "cli"] {
        let before = sources.len();
        korean_sources(&in_repository(&format!("crates/{name}/src")), &mut sources);
        assert!(sources.len() > before, "`{name}` has no korean.rs, so nothing of it is checked");
    }
    assert_eq!(english_in("`ok` 이 sentence"), ["sentence"]);
    let literal =
        Regex::new(r##"(?s)(?:reason|feature) = ".*?"|//.*?\n|r#"(.*?)"#|"(.*?)""##).unwrap();
    let placeholder = Regex::new(r"\{.*?\}").unwrap();
    for path in sources {
        let source = fs::read_to_string(&path).unwrap();
        for text in literal.captures_iter(&source).filter_map(|it| it.get(1).or(it.get(2))) {
            let text = placeholder.replace_all(text.as_str(), "");
            assert_eq!(english_in(&text), [""; 0], "{}: {text}", path.display());
        }
    }
}

#[test]
#[cfg(feature = "judge")]
fn answers_and_json_are_the_same_in_both() {
    let folder = folder();
    let judge = ["judge", "--random=0", "--format=json", "--", BINARY, "--rules=new-game"];
    for words in [
        &["solve", "a.txt"][..],
        &["solve", "--explain", "--format=json", "a.txt"],
        &["trace", "--format=json", "--versus=debug-output", "a.txt"],
        &judge,
    ] {
        let run = |lang| Ran::of(folder.command(BINARY).args(["--lang", lang]).args(words));
        assert_eq!(run("ko").to_string(), run("en").to_string());
        assert!(run("ko").stderr.is_empty());
    }
}

/// Elsewhere the locale is not in the environment.
#[test]
#[cfg(target_os = "linux")]
fn the_flag_decides_then_the_variable_then_the_locale() {
    let folder = folder();
    for (flag, variable, locale, is_korean) in [
        (None, "", "ko_KR.UTF-8", true),
        (None, "", "ja_JP.UTF-8", false),
        (None, "", "C", false),
        (None, "en", "ko_KR.UTF-8", false),
        (None, "ko-KR", "C", true),
        (None, "korean", "C", false),
        (Some("--lang=en"), "ko", "ko_KR.UTF-8", false),
    ] {
        let mut command = folder.command(BINARY);
        command.args(["solve", "--explain", "a.txt"]).args(flag).env_remove("LANGUAGE");
        let ran = Ran::of(command.env("NEWGAME_LANG", variable).env("LC_ALL", locale));
        assert_eq!(ran.stdout, if is_korean { "4 (4턴에 종료)\n" } else { "4 (ends in turn 4)\n" });
        assert_eq!(ran.stderr.contains("it takes en or ko"), variable == "korean");
    }
}
