//! Python solutions that have their game pasted in.

use std::fs;
use std::time::Duration;

use newgame_cases::{Shape, Workload};
use newgame_core::{Rules, TURN_LIMIT};
use newgame_io::text;
use newgame_judge::{Options, judge};
use newgame_runner::{Runner, Settings, Submission};
use newgame_testkit::{Folder, PYTHON, in_repository, program};

const PRINT: &str = "print(\"turns:\", count_turns(k, chess_map, horses))";
const OTHER_PIECES: &str = "[[0, 1, 0], [1, 1, 0], [0, 2, 0], [2, 2, 2]]";

/// A folder with the example, in which each first text is replaced by the second.
fn edited(edits: &[(&str, &str)]) -> Folder {
    let example = fs::read_to_string(in_repository("examples/pasted.py")).unwrap();
    let edit = |source: String, &(old, new): &(&str, &str)| {
        assert!(source.contains(old), "{old}");
        source.replace(old, new)
    };
    Folder::new().with("a.py", edits.iter().fold(example, edit))
}

#[test]
fn a_right_function_answers_however_the_file_calls_it() {
    let Some(_) = program(&[PYTHON]) else { return };
    let several = format!(
        "# horses = {OTHER_PIECES}\n{PRINT}\nhorses = {OTHER_PIECES}\n\
         print(f'9 = {{count_turns(k, chess_map, horses)}}')"
    );
    let looping = format!(
        "for count, pieces in [(4, horses), (4, {OTHER_PIECES})]:\n    \
         assert count_turns(count, chess_map, pieces) in (2, 9)"
    );
    let table = "TURNS = [[0, 1, 1], [1, 0, 0], [2, 3, 3], [3, 2, 2]]\nhorses =";
    let after = |prelude| format!("import io, os, sys\n{prelude}\nk = 4");
    let streams = [
        "sys.stdout.reconfigure(encoding='utf-8')\nsys.stdin.reconfigure(encoding='utf-8')",
        "sys.stdout = io.TextIOWrapper(sys.stdout.detach())\nsys.stdin = io.TextIOWrapper(sys.stdin.detach())\nprint(1)",
        "sys.stdout.buffer.write(b'1')\nos.write(sys.stdout.fileno(), b'2')",
        "out = open(1, 'w', closefd=False)\nout.write('1')\nsys.stdout = io.StringIO()",
    ]
    .map(after);
    let caught = format!("try:\n    {PRINT}\nexcept:\n    print(0)");
    let unit_test = "import unittest\nclass Test(unittest.TestCase):\n    def test(self):\n        \
        self.assertEqual(count_turns(k, chess_map, horses), 2)\nunittest.main()";
    let edits: [&[_]; 13] = [
        &[(PRINT, unit_test)],
        &[("k = 4", &streams[0])],
        &[("k = 4", &streams[1])],
        &[("k = 4", &streams[2])],
        &[("k = 4", &streams[3])],
        &[(PRINT, &caught)],
        &[("horses =", table), ("d ^ 1", "TURNS[d][1]")],
        &[(PRINT, &several[..])],
        &[(PRINT, &looping)],
        &[(
            PRINT,
            "print('start')\nresult = count_turns(4, chess_map, horses)\nprint('%d' % result)",
        )],
        &[
            ("k = 4", "import sys\ninput = sys.stdin.readline\nq, n = 4, 4"),
            ("n = len(board)", "print(n)"),
            ("(k, ", "(q, "),
        ],
        &[("k = 4", "k, FINISH = 4, 4"), (">= 4", ">= FINISH"), ("range(horse_count)", "range(k)")],
        &[
            ("return turn", "assert is_blocked(nr, nc) == False; sys.exit(print(turn))"),
            (PRINT, "import sys\ncount_turns(k, chess_map, horses)\nprint(-1)"),
        ],
    ];
    for edits in edits {
        let folder = edited(edits);
        let settings = Settings {
            python_adapter: newgame_judge::pasted::adapter,
            time_limit: Some(Duration::from_secs(60)),
            ..Settings::default()
        };
        let runner = Runner::build(&Submission::Source(folder.path("a.py")), &settings).unwrap();
        assert!(runner.adapters_note().is_some_and(|note| note.get("names").is_some()));
        for game in Shape::ANY.games(1).take(4).chain(Workload::DENSE.shape.games(1).take(4)) {
            let mut run = runner.run(&text::game(&game)).unwrap();
            newgame_judge::pasted::drop_labels(&mut run);
            let answer = newgame_core::solve(&game, Rules::NewGame2, TURN_LIMIT);
            assert_eq!(run.output.trim(), answer.to_string(), "{edits:?}: {run:?}");
        }
    }
}

#[test]
fn an_unclear_file_is_told_what_to_change() {
    let Some(_) = program(&[PYTHON]) else { return };
    let two_functions = format!("{PRINT}\ndef other(): return 2\nprint(other())");
    let two_games = format!("count_turns(k, chess_map, horses)\nhorses = {OTHER_PIECES}");
    let table = format!("TURNS = {OTHER_PIECES}\nhorses =");
    let edits: [(&[_], _); 6] = [
        (
            &[("horses =", &table[..]), ("horses))", "horses, TURNS))")],
            "line 12, column 10: this list and the one at line 11, column 9 could each be",
        ),
        (
            &[(
                "[[0, 0, 0], [0, 1, 0], [0, 2, 0], [2, 2, 2]]",
                "[[1, 1, 1], [1, 2, 1], [1, 3, 1], [3, 3, 3]]",
            )],
            "line 11 may count from 1",
        ),
        (&[("[0, 0, 0, 0]", "[0] * 4")], "only the list in line 11"),
        (&[(PRINT, &two_functions[..])], "line 43 shows the result of a second function"),
        (&[(PRINT, &two_games)], "line 42 starts a second one"),
        (
            &[("k = 4", "a = 4\nb = 4"), ("horse_count", "x"), ("(k, ", "(a, ")],
            "line 3 may be that of the pieces",
        ),
    ];
    for (edits, message) in edits {
        let folder = edited(edits);
        let refusal = judge(&Submission::Source(folder.path("a.py")), &Options::default(), &|_| {});
        let refusal = refusal.unwrap_err().to_string();
        assert!(refusal.contains(message), "{refusal}");
    }
}
