//! Every command but `judge`: output, errors and exit status.

use std::fs::{self, File};

use newgame_cases::Workload;
use newgame_core::stacks::Representation;
use newgame_core::{Batch, Rules, Setup, TURN_LIMIT};
use newgame_io::text;
use newgame_testkit::{EXAMPLE, Folder, Ran};

use crate::support::{BINARY, Newgame};

const ENDS: &str = "4 4\n0000\n0000\n0000\n0000\n1 1 1\n1 2 1\n1 3 1\n3 3 3\n";
const LOOPS: &str = "4 4\n2002\n2222\n2020\n2222\n1 1 1\n3 2 1\n3 4 3\n4 1 4\n";
const OUTLAW: &str = "2 3\n0 1\n0 0\n1 1 1\n1 1 4\n2 2 2\n";

fn folder() -> Folder {
    Folder::new()
        .with("example.txt", EXAMPLE)
        .with("ends.txt", ENDS)
        .with("loops.txt", LOOPS)
        .with("outlaw.txt", OUTLAW.repeat(2))
}

/// Several runs in one folder as one snapshot, which `insta-cmd` does not make.
fn transcript(folder: &Folder, commands: &[&str]) -> String {
    commands.iter().map(|words| format!("$ newgame {words}\n{}\n", folder.run(words))).collect()
}

/// The cases for every build, and those that need the feature `judge` if this build has it.
fn with_judge<T>(
    all: impl IntoIterator<Item = T>,
    more: impl IntoIterator<Item = T>,
) -> impl Iterator<Item = T> {
    all.into_iter().chain(more.into_iter().filter(|_| cfg!(feature = "judge")))
}

#[test]
fn solve() {
    insta::assert_snapshot!(transcript(
        &folder().with("pasted.txt", format!("{ENDS}Output: 3\n")),
        &[
            "solve ends.txt loops.txt",
            "solve --format json example.txt",
            "solve --rules 17780 example.txt",
            "solve --explain --limit 1 ends.txt loops.txt",
            "solve --explain --limit 1 --format json ends.txt loops.txt",
            "solve pasted.txt",
            "solve outlaw.txt",
        ]
    ));
}

#[test]
fn bad_input() {
    let folder = folder().with("broken.txt", format!("{ENDS}4 4\n0 0 0\n"));
    let saved = folder.run("trace --rules new-game --format json example.txt").stdout;
    insta::assert_snapshot!(transcript(
        &folder.with("saved.json", saved),
        &[
            "solve ends.txt broken.txt loops.txt",
            "solve ends.txt missing.txt",
            "solve .",
            "solve",
            "solve saved.json example.txt",
            "solve --rules new-game-2 ends.txt saved.json",
            "trace --turns 5..9 ends.txt",
            "gen --size 13",
            "gen --red 80 --blue 30",
        ]
    ));
}

#[test]
fn check() {
    let folder = folder().with("huge.txt", "13 4\n").with("broken.txt", "4 4\n0 0\n");
    insta::assert_snapshot!(transcript(
        &folder,
        &["check ends.txt", "check outlaw.txt huge.txt", "check broken.txt ends.txt"]
    ));
}

#[test]
fn a_far_turn_of_a_loop_is_the_near_one_with_another_number() {
    let folder = Folder::new().with("a.txt", "4 4 0000 2222 0020 2222 1 1 1 1 3 2 3 1 1 3 4 3");
    let trace = |turn: u64, versus: &str| {
        let words =
            format!("trace a.txt --format json --limit 999999999999 --turns {turn} {versus}");
        folder.run(&words).stdout.replace(&format!("\"turn\":{turn},"), "")
    };
    // This game loops after turn 1, every 14 turns, so turn 9 is in its first lap.
    for versus in with_judge([""], ["--versus ignores-red"]) {
        assert!(trace(9, versus).contains(r#""kind":"move","piece":4"#));
        assert_eq!(trace(9 + 14 * 40_000_000_000, versus), trace(9, versus));
    }
}

/// The games for a seed are part of the interface.
#[test]
fn gen_is_repeatable() {
    insta::assert_snapshot!(transcript(&folder(), &["gen --seed 7 --size 4 --pieces 4 --count 2"]));
}

#[test]
fn with_no_command_it_is_a_solution() {
    let folder = folder();
    let ran = Ran::of(folder.command(BINARY).stdin(File::open(folder.path("ends.txt")).unwrap()));
    assert_eq!(ran.to_string(), "2\nexit 0\n");
}

#[test]
fn many_games_come_out_in_order_however_they_are_solved() {
    let games: Vec<_> = Workload::DENSE.shape.games(1).take(3 * Batch::CHUNK + 1).collect();
    let answer =
        |game: &Setup| format!("{}\n", newgame_core::solve(game, Rules::NewGame2, TURN_LIMIT));
    let assert_answers = |games: &[Setup], options: &str| {
        let folder = Folder::new().with("a.txt", games.iter().map(text::game).collect::<String>());
        let expected: String = games.iter().map(answer).collect();
        assert!(folder.run(&format!("solve a.txt {options}")).stdout == expected, "{options}");
    };
    for options in ["--jobs 1", "--jobs 3", "--jobs 3 --stacks packed"] {
        assert_answers(&games, options);
    }
    // The representation has no say in how the games are shared out.
    for stacks in Representation::ALL {
        assert_answers(&games[..300], &format!("--stacks {stacks}"));
    }
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let folder = folder();
    for words in with_judge(
        ["solve ends.txt", "trace ends.txt", "gen --count 1000", "completions bash"],
        ["mistakes"],
    ) {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ran = Ran::of(folder.command(BINARY).args(words.split(' ')).stdout(writer));
        assert_eq!(ran.to_string(), "exit 0\n", "{words}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let folder = folder();
    let commands = [
        "--help",
        "--version",
        "help trace",
        "solve ends.txt",
        "trace ends.txt",
        "check ends.txt",
        "gen",
        "completions bash",
    ];
    for words in with_judge(commands, ["mistakes"]) {
        let full = File::create("/dev/full").unwrap();
        let ran = Ran::of(folder.command(BINARY).args(words.split(' ')).stdout(full));
        assert!(ran.status == Some(2) && ran.stderr.contains("No space"), "{words}: {ran}");
    }
}

#[test]
fn a_dash_is_standard_output() {
    let folder = folder();
    for words in ["trace ends.txt", "completions bash"] {
        assert_eq!(folder.run(&format!("{words} --out -")).stdout, folder.run(words).stdout);
    }
    assert!(!folder.path("-").exists());
}

#[test]
fn a_trace_is_coloured_only_where_that_is_wanted() {
    let folder = folder();
    let coloured =
        Ran::of(folder.command(BINARY).args(["trace", "loops.txt"]).env("CLICOLOR_FORCE", "1"))
            .stdout;
    assert!(coloured.contains("\u{1B}["));
    assert_eq!(
        anstream::adapter::strip_str(&coloured).to_string(),
        folder.run("trace loops.txt").stdout
    );
}

#[test]
fn out_writes_what_would_be_printed_and_overwrites_nothing() {
    let folder = folder().with("broken.txt", format!("{ENDS}4 4\n0 0 0\n"));
    for (words, file, format) in with_judge(
        [
            ("trace ends.txt", "new/a.json", "--format json"),
            ("trace ends.txt", "a.txt", ""),
            ("trace ends.txt --format json", "b.html", ""),
            ("completions powershell", "a.ps1", ""),
        ],
        [("trace ends.txt", "a.html", "--format html")],
    ) {
        let with_out = format!("{words} --out {file}");
        assert_eq!(folder.run(&with_out).to_string(), "exit 0\n");
        assert_eq!(folder.read(file), folder.run(&format!("{words} {format}")).stdout);
        assert_eq!(folder.run(&with_out).status, Some(2));
    }
    assert_eq!(folder.run("trace broken.txt --out half.txt").status, Some(2));
    assert!(!folder.path("half.txt").exists());
}

#[test]
fn written_pairs_hold_legal_games_and_overwrite_nothing() {
    for (words, rules) in with_judge(
        [("gen --count 3 --ends-on 1000", "17837")],
        [("suite", "17837"), ("suite", "17780")],
    ) {
        let (folder, words) = (Folder::new(), format!("{words} --rules {rules} --out test"));
        assert_eq!(folder.run(&words).status, Some(0));
        let names =
            fs::read_dir(folder.path("test")).unwrap().map(|entry| entry.unwrap().file_name());
        let names: Vec<_> = names
            .filter_map(|name| Some(format!("test/{}", name.to_str()?.strip_suffix(".in")?)))
            .collect();
        let inputs = names.join(".in ") + ".in";
        let answers: String =
            names.iter().map(|name| folder.read(&format!("{name}.out"))).collect();
        assert_eq!(folder.run(&format!("solve --rules {rules} {inputs}")).stdout, answers);
        assert_eq!(folder.run(&format!("check {inputs}")).status, Some(0));
        assert!(words.starts_with("suite") || answers == "1000\n".repeat(3));

        let mine = format!("{}.out", names[0]);
        let folder = folder.with(&mine, "mine");
        assert_eq!((folder.run(&words).status, folder.read(&mine).as_str()), (Some(2), "mine"));
    }
}

#[test]
#[cfg(feature = "judge")]
fn trace_versus() {
    insta::assert_snapshot!(transcript(
        &folder(),
        &[
            "trace --versus moves-alone ends.txt",
            "trace --versus swaps-up-down --turns 1 --format json loops.txt"
        ]
    ));
}

#[test]
#[cfg(feature = "judge")]
fn mistakes() {
    insta::assert_snapshot!(transcript(
        &folder(),
        &["mistakes", "mistakes riders-turn-too", "mistakes typo"]
    ));
}

#[test]
#[cfg(feature = "judge")]
fn a_page_that_would_be_too_long_is_refused() {
    let ran = folder().run("trace --format html --limit 9000 --turns ..9000 loops.txt");
    let refusal = "the trace has 36000 moves, and a page holds at most 20000; choose the turns";
    assert!(
        ran.status == Some(2) && ran.stdout.is_empty() && ran.stderr.contains(refusal),
        "{ran}"
    );
}

#[test]
#[cfg(not(feature = "judge"))]
fn a_build_without_the_judge_offers_nothing_of_it_and_says_why_it_makes_no_page() {
    let folder = folder();
    let help = folder.run("--help").stdout + &folder.run("trace --help").stdout;
    assert!(
        ["judge", "mistake", "suite", "html"].iter().all(|word| !help.contains(word)),
        "{help}"
    );
    let ran = folder.run("trace --out a.html ends.txt");
    assert!(ran.status == Some(2) && ran.stderr.contains("the feature `judge`"), "{ran}");
    assert!(!folder.path("a.html").exists());
}
