//! A watched program does what it did, and logs its statements and its variables.

use newgame_runner::watch::{Log, Statement, Watch, edits};
use newgame_runner::{Run, Runner, Settings, Submission};
use newgame_testkit::{Folder, PYTHON, program};

const CLOSELY: Watch = Watch {
    edit: None,
    checkpoint: None,
    closely_after: Some(0),
    last_visit: None,
    most_statements: Some(1000),
};

struct Watched {
    runner: Runner,
    code: &'static str,
    _folder: Folder,
}

impl Watched {
    fn new(file: &str, code: &'static str) -> Self {
        let folder = Folder::new().with(file, code);
        let runner =
            Runner::build(&Submission::Source(folder.path(file)), &Settings::default()).unwrap();
        Self { runner, code, _folder: folder }
    }

    fn run(&self, watch: Watch) -> Run {
        self.runner.run_watched("", watch).unwrap()
    }

    /// Its output, once the edit is made that leaves this text in the source.
    fn output_with(&self, edited: &str) -> String {
        let edits = edits(self.code, self.runner.language().unwrap());
        let edit = edits
            .iter()
            .position(|edit| edit.applied_to(self.code).contains(edited))
            .expect(edited);
        self.run(Watch { edit: Some(edit), closely_after: None, ..CLOSELY })
            .output
            .trim()
            .to_owned()
    }

    /// Checks what each variable holds at the end, under a path.
    fn assert_holds(&self, output: &str, expected: &[[&str; 3]]) {
        let run = self.run(CLOSELY);
        assert_eq!(run.output.trim(), output, "{}", run.errors);
        let log = Log::read(&run.errors);
        for [variable, path, value] in expected {
            let held = log.contents(variable, log.steps.len()).map(|it| it.get(path));
            assert_eq!(held, Some(*value), "{variable}{path}");
        }
    }
}

const CPP: &str = r#"#include <cstdio>
#include <map>
#include <stack>
#include <tuple>
#include <vector>
#define REP(i, n) for (int i = 0; i < (n); i++)
using namespace std;
const int SIZE = 3;
int twice(int);
struct Piece { int row, way; Piece *below; } pieces[SIZE], *tops[SIZE];
class Board {
    vector<int> cells_;
public:
    explicit Board(int size) : cells_{size, 1} {}
    int sum() const { int all = 0; for (int cell : cells_) all += cell; return all; }
};
map<pair<int, int>, vector<int>> towers;
int count_up(vector<int> copy, const vector<int> &alias) { copy[0]++; return copy[0] + alias[0]; }
int main() {
    stack<char> letters;
    tuple<int, int> where{1, 2};
    Board board(4);
    int steps[] = {1, -1}, total = steps[1]; // Not `total = {`.
    int sized[total + 3];
    auto &tower = towers[{1, 2}];
    auto put = [&](int piece) { tower.push_back(piece); };
    REP(i, SIZE) put(i + 5);
    REP(i, 2) { pieces[i].row = i + 7; }
    tops[1] = &pieces[1];
    do letters.push('A'); while (letters.size() < 2);
    switch (total) { case -1: total = twice(2); break; default: total = 0; }
    if (total > 4) total = 100; else if (total < 0) total = 200; else sized[0] = 1;
    auto [row, column] = where;
    printf("%d\n", total + board.sum() + count_up(tower, tower) + row * column);
}
int twice(int number) { return 2 * number; }
"#;

#[test]
fn cpp_of_many_habits() {
    let Some(_) = program(&["g++", "clang++"]) else { return };
    let watched = Watched::new("a.cpp", CPP);
    watched.assert_holds(
        "22",
        &[
            [":towers", "[{1, 2}][2]", "7"],
            [":towers", "[{1, 2}]#", "3"],
            [":pieces", "[1].row", "8"],
            [":tops", "[1].row", "8"],
            ["main:letters", "[1]", "'A'"],
            ["main:where", "<1>", "2"],
            ["main:board", ".cells_[0]", "4"],
            ["count_up:copy", "[0]", "6"],
        ],
    );
    let edits = ["total >= 4", "{1, -2}", "all -= cell", "total = steps[0]", "column * column"];
    assert_eq!(edits.map(|it| watched.output_with(it)), ["118", "18", "12", "18", "24"]);
}

#[test]
fn c_with_names_that_cpp_has_taken() {
    let Some(_) = program(&["gcc", "clang"]) else { return };
    let code = "#include <stdio.h>\ntypedef struct { int class; } Piece;\nPiece all[2];\nint main(void) {\n\
        int new = 3;\nall[1].class = new;\nprintf(\"%d\", all[1].class);\nreturn 0;\n}\n";
    let watched = Watched::new("a.c", code);
    watched.assert_holds("3", &[[":all", "[1].class", "3"]]);
    assert_eq!(watched.output_with("new = 4"), "4");
}

#[test]
fn an_edit_that_is_not_watched_is_built_as_it_is_printed() {
    let Some(_) = program(&["gcc", "clang"]) else { return };
    let code = "#include <stdio.h>\n#define BOTH(n) printf(\"a\"); printf(\"%d\", n)\n\
        int main(void) {\nif (0) BOTH(7);\nreturn 0;\n}\n";
    let watched = Watched::new("a.c", code);
    let edits = edits(code, watched.runner.language().unwrap());
    let edit = edits.iter().position(|edit| edit.applied_to(code).contains("BOTH(8)"));
    assert_eq!(watched.run(Watch { edit, ..Watch::default() }).output, "8");
}

const PYTHON_CODE: &str = r#"# coding: utf-8
import sys
from collections import deque
class Piece:
    def __init__(self, number, below):
        self.number, self.below = number, below
def play(cells):
    pieces = [Piece(1, None)]
    pieces.append(Piece(2, pieces[0]))
    for turn in range(3):
        cells[0, 1].append(turn + 5)
        print("turn", turn, end="", file=sys.stderr)
    return sum(cells[0, 1])
말 = ["AB", ""]
stacks = {(0, 1): deque()}
print(play(stacks))
"#;

#[test]
fn python_of_many_habits() {
    let Some(_) = program(&[PYTHON]) else { return };
    let watched = Watched::new("a.py", PYTHON_CODE);
    watched.assert_holds(
        "18",
        &[
            ["<module>:stacks", "[(0, 1)][2]", "7"],
            ["<module>:말", "[0][1]", "'B'"],
            ["play:pieces", "[1].below.number", "1"],
            ["play:pieces", "[0].below.number", "None"],
        ],
    );
    assert_eq!(watched.output_with("range(2)"), "11");

    let checkpoint = Statement(1100);
    let watch =
        Watch { checkpoint: Some(checkpoint), closely_after: None, last_visit: Some(3), ..CLOSELY };
    let log = Log::read(&watched.run(watch).errors);
    let length = |&time: &usize| log.contents("<module>:stacks", time).unwrap().get("[(0, 1)]#");
    assert_eq!(Vec::from_iter(log.visits(checkpoint).iter().map(length)), ["0", "1", "2"]);
    assert!(log.was_stopped);
}

#[test]
fn a_loop_with_no_end_is_stopped_by_its_count_of_statements() {
    let programs = [
        (PYTHON, "a.py", "while True:\n    turn = 1\n"),
        ("gcc", "a.c", "int main(void) { for (;;); }\n"),
    ];
    for (_, file, code) in programs.into_iter().filter(|it| program(&[it.0]).is_some()) {
        assert!(Log::read(&Watched::new(file, code).run(CLOSELY).errors).was_stopped, "{file}");
    }
}
