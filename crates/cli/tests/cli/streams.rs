//! Commands while they run: talking to `solve`, and stopping `gen`.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use newgame_testkit::{EXAMPLE, Folder};

use crate::support::{BINARY, Newgame};

const ON_ONE_LINE: &str = "4 4 0000 0000 0000 0000 1 1 1 1 2 1 1 3 1 3 3 3\n";
const LISTS: &str =
    "a = [[0,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]]\nb = [[0,0,0],[0,1,0],[0,2,0],[2,2,2]]\n";

#[test]
fn another_program_can_talk_to_solve_game_by_game() {
    let folder = Folder::new().with("game.txt", EXAMPLE);
    let record =
        folder.run("trace --format json game.txt").stdout.lines().next().unwrap().to_owned();
    for jobs in ["--jobs=1", "--jobs=3"] {
        let mut solve =
            folder.command(BINARY).args(["solve", jobs]).stdin(Stdio::piped()).spawn().unwrap();
        let mut questions = solve.stdin.take().unwrap();
        let mut answers = BufReader::new(solve.stdout.take().unwrap()).lines();
        for (text, answer) in [
            (ON_ONE_LINE, "2"),
            (&format!("{EXAMPLE}4 4\r\n0 0 0 0\r\n0 0"), "4"),
            (" 0 0\r\n0000\r\n0000\r\n1 1 1\r\n1 2 1\r\n1 3 1\r\n3 3 3\r\n", "2"),
            (&record, "4"),
            (LISTS, "2"),
        ] {
            questions.write_all(text.as_bytes()).unwrap();
            assert_eq!(answers.next().unwrap().unwrap(), answer, "{text}");
        }
        questions.write_all(b"Output: 7\n").unwrap();
        drop(questions);
        let ended = solve.wait_with_output().unwrap();
        assert!(ended.status.success() && answers.next().is_none());
        assert!(
            String::from_utf8(ended.stderr).unwrap().contains("the answer is 2, but 7 is pasted")
        );
    }
}

#[test]
#[cfg(unix)]
fn at_a_terminal_it_says_what_it_waits_for() {
    use newgame_testkit::{PYTHON, Ran, program};

    let Some(python) = program(&[PYTHON]) else { return };
    let on_a_terminal = "import os, pty, subprocess, sys
keyboard, terminal = pty.openpty()
os.write(keyboard, sys.argv[1].encode() + b'\\x04')
subprocess.run(sys.argv[2:], stdin=terminal)";
    let folder = Folder::new();
    let ran =
        Ran::of(folder.command(python).args(["-c", on_a_terminal, ON_ONE_LINE, BINARY, "solve"]));
    assert!(ran.stdout == "2\n" && ran.stderr.starts_with("Waiting for a game"), "{ran}");
}

#[test]
#[cfg(unix)]
fn gen_writes_from_the_start_and_leaves_whole_pairs_on_ctrl_c() {
    use newgame_testkit::{send, wait_until};

    let folder = Folder::new();
    let words = ["gen", "--count", "999999999999", "--out", "games"];
    let generator = folder.command(BINARY).args(words).spawn().unwrap();
    wait_until(|| folder.path("games/seed-1-0020.out").exists());
    send("INT", &generator);
    let ended = generator.wait_with_output().unwrap();
    let files: Vec<_> =
        folder.path("games").read_dir().unwrap().map(|it| it.unwrap().path()).collect();
    let count =
        |end: &str| files.iter().filter(|it| it.extension().is_some_and(|it| it == end)).count();
    assert_eq!(
        (ended.status.code(), 2 * count("in"), 2 * count("out")),
        (Some(130), files.len(), files.len())
    );
    assert!(
        String::from_utf8(ended.stderr).unwrap().contains(&format!("Wrote {} games", count("in")))
    );
}
