//! Ordinary input in its many forms. Each must read as the clean file does.

use newgame_core::{Answer, Setup};
use newgame_io::{Entry, Reader, Severity};

const CLEAN: &str = "4 4\n0 1 0 0\n0 0 2 0\n1 0 0 0\n0 0 0 1\n1 1 1\n2 2 4\n3 3 2\n4 4 3\n";
const BOARD: &str = "[[0, 1, 0, 0], [0, 0, 2, 0], [1, 0, 0, 0], [0, 0, 0, 1]]";
const PIECES: &str = "[[0, 0, 0], [1, 1, 3], [2, 2, 1], [3, 3, 2]]";

#[track_caller]
fn entries(input: impl AsRef<[u8]>) -> Vec<Entry> {
    Reader::from_reader(input.as_ref()).collect::<Result<_, _>>().unwrap()
}

fn clean() -> Setup {
    entries(CLEAN).remove(0).setup
}

#[track_caller]
fn only_game(input: impl AsRef<[u8]>) -> Entry {
    let [entry] = <[Entry; 1]>::try_from(entries(input)).unwrap();
    assert_eq!(entry.setup, clean());
    entry
}

fn warnings(entry: &Entry) -> Vec<String> {
    let warnings = entry.remarks.notes().iter().filter(|note| note.severity() == Severity::Warning);
    warnings.map(ToString::to_string).collect()
}

#[test]
fn legacy_encodings_around_the_numbers() {
    let korean = format!(
        "예제 입력 1\n{}",
        CLEAN.replace(' ', "\u{3000}").replacen('\n', " # 판과 말\n", 1)
    );
    only_game(encoding_rs::EUC_KR.encode(&korean).0);
    for label in ["답", "정답", "출력", "예제 출력 1"] {
        let entry = only_game(encoding_rs::EUC_KR.encode(&format!("{CLEAN}{label}: 7\n")).0);
        assert!(entry.remarks.disagreement(Answer::NO_END).is_some(), "{label}");
    }
    only_game(encoding_rs::EUC_KR.encode(&CLEAN.replace('1', "１").replace('4', "４")).0);
    only_game(encoding_rs::WINDOWS_1252.encode(&CLEAN.replace(' ', "\u{A0}")).0);
}

#[test]
fn a_game_that_was_appended_in_another_encoding_is_not_lost() {
    let wide = |text: &str| -> Vec<u8> {
        text.replace('\n', "\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect()
    };
    assert_eq!(entries([CLEAN.into(), wide(CLEAN)].concat()).len(), 2);
    let broken = [CLEAN.into(), wide(&CLEAN.replace("3 3 2", "3 3 9"))].concat();
    assert_eq!(
        Reader::from_reader(&broken[..]).find_map(Result::err).unwrap().place(),
        Some((17, 5))
    );

    for appended in [CLEAN, "1 1\n0\n1 1 1"] {
        let other_order = [wide(&format!("\u{FEFF}{CLEAN}")), appended.into()].concat();
        let results: Vec<_> = Reader::from_reader(&other_order[..]).collect();
        assert!(
            matches!(&results[..], [Ok(_), Err(error)] if error.to_string().contains("another encoding"))
        );
    }
    for heading in ["ㄱㄱㄱㄱㄱㄱ", "　　　　　　기기기기기", "〰〰〰〰〰〰 中文标题"]
    {
        only_game(format!("{heading}\n{CLEAN}"));
    }
}

#[test]
fn tuples_stand_for_lists_and_those_of_the_code_are_passed_over() {
    let tuples = |list: &str| list.replace('[', "(").replace(']', ")");
    let rows = |list: &str| format!("[{}]", tuples(&list[1..list.len() - 1]));
    let code = "steps = [(0, 1), (0, -1), (-1, 0), (1, 0)]\npairs = ((0, 1), (1, 0))\nx = (1, 2)\n";
    for board in [BOARD.into(), rows(BOARD), tuples(BOARD)] {
        for pieces in [
            rows(PIECES),
            tuples(PIECES).replace("), ", "),\n"),
            format!("({})", &PIECES[1..PIECES.len() - 1]),
        ] {
            let entry = only_game(format!("{code}board = {board}\n{code}pieces = {pieces}\n"));
            assert_eq!(warnings(&entry), [""; 0], "{board} {pieces}");
        }
    }
    only_game(format!("case = ({BOARD}, {PIECES})"));
    only_game(format!("case = (\n  solve({BOARD}, {PIECES})\n)"));
}

#[test]
fn a_bracket_that_is_left_open_is_pointed_at() {
    let [board, pieces] =
        [BOARD, PIECES].map(|list| list.replace("], ", "],\n ").replace("]]", "],\n]"));
    let source = format!("k = 4\nboard = {board}\npieces = {pieces}\n");
    for ending in ["", "print(solve(k, board, pieces))\n"] {
        for (at, _) in source.match_indices(']') {
            let broken = format!("{}{}{ending}", &source[..at], &source[at + 1..]);
            let line = source[..at].matches('\n').count() + 1;
            // A list's own bracket stands alone, four lines below where it opens.
            // That bracket closes the last row if its own is missing.
            let opened = match (source[..at].ends_with('\n'), source[at..].starts_with("],\n]")) {
                (true, _) => line - 4,
                (_, true) => line - 3,
                _ => line,
            };
            let error = newgame_io::parse(&broken).unwrap_err();
            assert_eq!(error.place().unwrap().0, opened, "{error} in\n{broken}");
            assert!(error.to_string().ends_with("never closed"), "{error} in\n{broken}");
        }
    }
}

#[test]
fn as_a_spreadsheet_saves_it() {
    let rows = CLEAN
        .lines()
        .map(|line| line.split(' ').map(|cell| format!("\"{cell}.0\";")).collect::<String>());
    only_game(format!("sep=;\r\n;;;\r\n;{}", rows.collect::<Vec<_>>().join(";;\r\n;")));
}

#[test]
fn a_pasted_answer_is_compared_with_ours() {
    let one_line = CLEAN.replace('\n', " ");
    let after_game = [
        "7",
        "-> 7",
        "Output: 7",
        "답=7",
        "예제출력 1: 7",
        "expected_output = 7",
        "Sample Output 1\n```\n7\n```",
        "answer:,7,,",
    ]
    .map(|answer| format!("{CLEAN}{answer}\n"));
    let on_its_line =
        [format!("{one_line} 7"), format!("{one_line}-> 7"), format!("{} → 7", CLEAN.trim_end())];
    for input in
        after_game.iter().chain(&on_its_line).chain([&format!("{BOARD}\n{PIECES}\nanswer = 7")])
    {
        let remarks = only_game(input).remarks;
        assert!(remarks.disagreement(Answer::on_turn(7)).is_none(), "{input}");
        assert!(remarks.disagreement(Answer::NO_END).is_some(), "{input}");
    }
}

#[test]
fn a_heading_with_a_number_is_no_answer() {
    for heading in [
        "Sample Output 1",
        "17837번",
        "Posted at 12:30",
        "Example 2:",
        "[BOJ 17837",
        "see tests/*.in",
        "BLUE = 2",
        "Case: 2",
        "result_count = 2",
        "조회수: 2",
    ] {
        let entries = entries(format!("{heading}\n{CLEAN}{heading}\n{CLEAN}"));
        assert_eq!(entries.len(), 2);
        let remarks = &entries[0].remarks;
        assert!(
            remarks.notes().is_empty() && remarks.disagreement(Answer::NO_END).is_none(),
            "{heading}"
        );
    }
}

#[test]
fn lists_are_found_amid_python() {
    let entry = only_game(format!(
        r#"
"""An example: [[1, 1], [1, 1]]
and [[0, 0, 0]]."""
dr = [
    0, 0,
    -1, 1
]
# old = [[2, 2], [2, 2]]
cube = [[[1, 2]], [[3, 4]]]
def solve(k, board, pieces):
    k = 0
    stacks = [[[] for _ in range(n)] for _ in range(n)]
    print("[[9]]", board[0][0] // 2, [[0] * n for _ in board], [[]])
k = 4  # pieces
board = {}
turn_count = 1
print(solve(k, board, {PIECES}))  # -1
n = 4
"#,
        BOARD.replace("], ", "], /* a row */ # of four\n    ")
    ));
    assert_eq!(entry.remarks.notes()[0].severity(), Severity::Note);
    assert_eq!(warnings(&entry), [""; 0]);
    assert!(entry.remarks.disagreement(Answer::NO_END).is_none());
}

#[test]
fn what_the_lists_leave_unread_gets_a_warning() {
    let entry = only_game(format!("{BOARD}\n{PIECES}\nk = 5\nmore = {PIECES}\n"));
    assert_eq!(
        warnings(&entry),
        [
            "line 3, column 5: k is 5, but the list has 4 pieces",
            "line 4, column 8: this list is not read"
        ]
    );
}

#[test]
fn a_game_beside_another_is_played_wherever_it_stands() {
    let (one_line, record) = (CLEAN.replace('\n', " "), serde_json::to_string(&clean()).unwrap());
    let lists = format!("k = 4\nboard = {BOARD}\npieces = {PIECES}\n");
    for (text, count) in [
        (lists.repeat(3), 3),
        (format!("{0} {0}", newgame_io::text::game_on_one_line(&clean())), 2),
        (format!("solve({BOARD}, {PIECES}); solve({BOARD}, {PIECES})"), 2),
        (format!("[Example 2] {one_line}\n예제 3:{one_line}-> 7"), 2),
        (format!("[Examples,\n{lists}"), 1),
        (format!("games = [\n{one_line}"), 1),
        (format!("games = [\n{CLEAN}"), 1),
        (format!("[{record}, {record}]"), 2),
        (format!("[Example 2] {record}"), 1),
        (format!(r#"case = {{"board": {BOARD}, "pieces": {PIECES}}}"#), 1),
        (serde_json::to_string_pretty(&[clean(), clean()]).unwrap(), 2),
        (format!("people = [\n{{\"name\": \"Kim\"}},\n]\n{record}"), 1),
    ] {
        let entries = entries(format!("{CLEAN}{text}\n{CLEAN}"));
        assert_eq!(entries.len(), count + 2, "{text}");
        assert!(entries.iter().all(|it| it.setup == clean() && warnings(it).is_empty()), "{text}");
    }
}

#[test]
fn a_game_that_is_not_played_is_named() {
    let (one_line, record) = (CLEAN.replace('\n', " "), serde_json::to_string(&clean()).unwrap());
    for (text, warning) in [
        (
            format!("{}\n{PIECES}", BOARD.replacen("], ", "] ", 1)),
            "line 10, column 15: `[` breaks this list of lists",
        ),
        (
            format!("/*\n{CLEAN}*/"),
            "line 11, column 1: this looks like a game, but it is in a comment",
        ),
        (
            format!("games = [[{BOARD}, {PIECES}]]"),
            "line 10, column 13: this looks like a game, but it cannot be read as one",
        ),
        (
            record.replacen("\"row\"", "\"level\":0,\"row\"", 1),
            "line 10, column 71: the field `level` is not read",
        ),
    ] {
        assert_eq!(
            entries(format!("{CLEAN}{text}")).iter().flat_map(warnings).collect::<Vec<_>>(),
            [warning]
        );
    }
    let alone = newgame_io::parse(format!("# {one_line}")).unwrap_err();
    assert!(
        alone.severity() == Severity::Error && alone.to_string().ends_with("it is in a comment")
    );
}

#[test]
fn a_json_array_may_be_longer_than_any_line() {
    let record = serde_json::to_string(&clean()).unwrap() + ",";
    let text = format!("[{}{}]", record.repeat(6000), record.replace("up", "north"));
    let mut results: Vec<_> = Reader::from_reader(text.as_bytes()).collect();
    let (error, column) = (results.pop().unwrap().unwrap_err(), text.find("north").unwrap());
    assert!(column > 1 << 20 && results.len() == 6000);
    assert!(error.render_plain("a").contains(&format!("--> a:1:{column}\n")), "{error}");
}

#[test]
fn an_indented_json_game_is_read_and_a_misspelt_field_is_pointed_out() {
    let record =
        include_str!("stored/174f161/trace.json").lines().next().unwrap().replace("rules", "rule");
    let indented =
        serde_json::to_string_pretty(&serde_json::from_str::<serde_json::Value>(&record).unwrap());
    let entry = only_game(format!("```json\n{}\n```\n", indented.unwrap()));
    assert!(warnings(&entry)[0].ends_with("the field `rule` is not read"));
}

#[test]
fn reading_in_bulk_leaves_a_game_with_its_answer_and_respects_the_count() {
    let text = format!("4\n{}7\n{CLEAN}", CLEAN.repeat(4));
    let mut chunks = Reader::from_reader(text.as_bytes()).chunks(None, 100.try_into().unwrap());
    let chunk = chunks.next().unwrap().unwrap();
    assert_eq!(chunk.games, [clean(), clean(), clean(), clean()]);
    let [(3, remarks)] = &chunk.remarks[..] else { panic!("{:?}", chunk.remarks) };
    assert!(remarks.disagreement(Answer::NO_END).is_some());
    assert!(chunks.next().unwrap().unwrap_err().to_string().contains("the count of games is 4"));
}

#[test]
fn games_before_an_error_are_still_read() {
    let results: Vec<_> =
        Reader::from_reader(format!("{CLEAN}{CLEAN}4 4\n0 9\n{CLEAN}").as_bytes()).collect();
    assert!(matches!(&results[..], [Ok(_), Ok(_), Err(error)] if error.place() == Some((20, 4))));
}

#[test]
fn parse_takes_exactly_one_game() {
    assert_eq!(newgame_io::parse(CLEAN), Ok(clean()));
    let listed: Entry = format!("{BOARD}\n{PIECES}").parse().unwrap();
    assert_eq!((listed.remarks.notes().len(), listed.setup), (1, clean()));

    let refusal = |text: String| newgame_io::parse(text).unwrap_err().to_string();
    assert_eq!(refusal(String::new()), "the input is empty");
    assert_eq!(refusal(CLEAN.repeat(2)), "the input has more than one game");
    assert!(refusal(format!("{CLEAN}1 1 1\n")).starts_with("line 10"));
}
