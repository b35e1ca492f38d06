//! The checked build stops at undefined behaviour that the plain build gets away with.

use newgame_runner::{End, Fault, Runner, Settings, Submission};
use newgame_testkit::{Folder, program};

/// A program does the case that its input names. Each has a line of its own, the first being line 9.
const FIRST_LINE: usize = 9;
const TOP: &str = "#include <cstdio>\n#include <cstring>\n#include <stack>\n#include <vector>\n\
    int rows[10], board[3][4]; struct Cell { int height, pieces[4]; } cells[2], *cell = cells;\n\
    int sign(int n) { if (n < 0) return -1; }\n\
    int main() { int ten = 10, local[10], unset, *null = 0; std::vector<int> v(10); v.reserve(20);\n\
    switch (getchar() - 'a') {\n";

#[test]
fn each_fault_is_told_with_its_line() {
    let Some(_) = program(&["g++"]) else { return };
    let index = |array: &str, places, place| {
        Some(Fault::Index { array: Some(array.into()), places, place })
    };
    let cases = [
        ("/* 칸 */ return board[1][ten];", index("board[1]", 4, 10)),
        ("return cell->pieces[4];", index("pieces", 4, 4)),
        (r#"return sscanf("1", "%d", &rows[ten]);"#, index("rows", 10, 10)),
        (r#"return sscanf("1", "%d", &local[ten]);"#, index("local", 10, 10)),
        ("memset(rows, 0, 4 * ten + 4); break;", Some(Fault::Outside(Some("rows".into())))),
        ("return (new int[10])[ten];", Some(Fault::Outside(None))),
        ("return v[ten];", Some(Fault::NoElement)),
        ("return *v.end();", Some(Fault::NoElement)),
        ("return std::stack<int>().top();", Some(Fault::NoElement)),
        ("return rows[unset];", Some(Fault::Unset)),
        ("return rows[*new int];", Some(Fault::Unset)),
        ("return *null;", Some(Fault::Null)),
        ("{ int &first = v[0]; v.resize(99); return first; }", Some(Fault::Gone)),
        ("return ten * 1000000000;", Some(Fault::Overflow)),
        ("return v.at(ten);", None),
    ];
    let lines =
        cases.iter().enumerate().map(|(index, (code, _))| format!("\tcase {index}: {code}\n"));
    let source = format!("{TOP}{}case 25: return sign(1); }} }}", lines.collect::<String>());
    let folder = Folder::new().with("a.cpp", source);
    let runner =
        Runner::build(&Submission::Source(folder.path("a.cpp")), &Settings::default()).unwrap();
    let found = |input: char| {
        let run = runner.run_checked(&input.to_string()).unwrap();
        let site = runner.traceback(&input.to_string(), &run.errors).unwrap().site;
        (Fault::of(&run, site.as_ref()), site.map(|site| site.line))
    };
    for ((code, fault), (input, line)) in cases.into_iter().zip(('a'..).zip(FIRST_LINE..)) {
        assert_eq!(found(input), (fault, Some(line)), "{code}");
    }
    assert_eq!(found('z'), (Some(Fault::NoReturn), Some(6)));
    assert_eq!(runner.run_checked("y").unwrap().end, End::Normal);
}

#[test]
fn in_c_a_missing_return_changes_the_output_and_a_bare_inline_is_checked_too() {
    let Some(_) = program(&["gcc"]) else { return };
    let checked = |source: &str| {
        let folder = Folder::new().with("a.c", source);
        let runner = Runner::build(&Submission::Source(folder.path("a.c")), &Settings::default());
        runner.unwrap().run_checked("7").unwrap()
    };
    let lucky =
        "#include <stdio.h>\nint next(void) { getchar(); }\nint main() { printf(\"%d\", next()); }";
    assert_eq!(checked(lucky).output, "2122219134");
    let inline =
        "int a[2];\ninline int at(int i) { return a[i]; }\nint main() { return at(getchar()); }";
    assert!(matches!(Fault::of(&checked(inline), None), Some(Fault::Index { .. })));
}

#[test]
fn what_only_a_warning_shows_counts_once_a_run_comes_there() {
    let Some(_) = program(&["gcc"]) else { return };
    let source = r#"#include <stdio.h>
        char text[9], rows[2][9], small[9]; int pair[2];
        int main(void) {
            int input = getchar(), most;
            if (input == 'f') sscanf("1", "%d", &small[0]);
            if (input == 'o') sprintf(text, "%s!", text);
            if (input == 's') pair[0] ^= pair[1] ^= pair[0] ^= pair[1];
            if (input == 'a' && scanf("%d %d", pair[0], pair[1]) != 2) return 1;
            for (int next; (next = getchar()) > 0;) if (next > most) most = next;
            sprintf(rows[input % 2], "%s", rows[1 - input % 2]);
            printf("%d", input == 'm' ? most : 0);
        }"#;
    let folder = Folder::new().with("a.c", source);
    let runner =
        Runner::build(&Submission::Source(folder.path("a.c")), &Settings::default()).unwrap();
    for (input, fault, line) in [
        ("f", Fault::WrongFormat, 5),
        ("o", Fault::Overlap, 6),
        ("s", Fault::Unsequenced, 7),
        ("a", Fault::NoAddress, 8),
    ] {
        let run = runner.run_checked(input).unwrap();
        assert_eq!(Fault::of(&run, None), Some(fault));
        assert_eq!(runner.traceback(input, &run.errors).unwrap().site.unwrap().line, line);
    }
    assert_eq!(runner.run_checked("m1").unwrap().output, "2122219134");
    assert_eq!(runner.run_checked("x").unwrap().output, "0");
}

/// The script stands in for MinGW 8, which has no sanitizers and no pattern for unset variables.
#[test]
#[cfg(target_os = "linux")]
fn without_sanitizers_it_traps_and_gdb_gives_the_line() {
    use newgame_testkit::path_with;
    use serde_json::json;

    use crate::child::{outcome, runner};

    let (Some(gcc), Some(_)) = (program(&["gcc"]), program(&["gdb"])) else { return };
    let script = format!(
        r#"case "$*" in *=pattern*) echo unknown: =pattern; exit 1;; *=address*) exit 1;; esac; exec '{}' "$@""#,
        gcc.display()
    );
    let source = "int two[2], at = 2;\nint main(void) {\n    volatile int past = two[at];\n}\n";
    let folder = Folder::new().with("a.c", source).with_script("bin/gcc", &script);
    let ran = outcome(runner(&folder, &["a.c"]).env("PATH", path_with([folder.path("bin")])));
    assert_eq!(json!([ran["fault"], ran["crash"]["line"]]), json!(["Some(Other)", 3]), "{ran}");

    let unset = "int two[2];\nint main(void) {\n    int at[9999];\n    volatile int past = two[at[99]];\n}\n";
    let folder = folder.with("a.c", unset);
    let ran = outcome(runner(&folder, &["a.c"]).env("PATH", path_with([folder.path("bin")])));
    assert_eq!(json!([ran["fault"], ran["crash"]["line"]]), json!(["Some(Other)", 4]), "{ran}");
}
