//! Ordinary input in its many forms. Each must read as the clean file does.

use newgame_core::{Answer, Rules, Setup};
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

#[track_caller]
fn refusal(input: impl AsRef<[u8]>) -> String {
    Reader::from_reader(input.as_ref()).find_map(Result::err).expect("it is refused").to_string()
}

#[test]
fn a_byte_that_is_not_text_is_harmless_in_a_title_or_a_comment() {
    let titles = "예제 입력 1\n2021년 3월 1일\n1번\n2번\n3번\n4번\n5번\n6번\n";
    only_game(
        encoding_rs::EUC_KR.encode(&format!("{titles}{}", CLEAN.replace('\n', " # 판과 말\n"))).0,
    );
    let one_line = format!("[café] {}", CLEAN.replace('\n', " "));
    only_game(encoding_rs::WINDOWS_1252.encode(&one_line).0);
    only_game([b"# \xFF\n", CLEAN.replace(' ', "\u{3000}").as_bytes()].concat());
}

#[test]
fn a_byte_that_is_not_text_is_an_error_in_a_game_or_an_answer() {
    for (text, place) in [
        (CLEAN.replace("2 2 4", "–2 2 4"), "line 7, column 1"),
        (format!("{CLEAN}{}", CLEAN.replace(' ', "\u{A0}")), "line 10, column 1"),
        (format!("{CLEAN}Input: {}", CLEAN.replace(['\n', ' '], "\u{A0}")), "line 10, column 12"),
        (format!("{CLEAN}–1"), "line 10, column 1"),
        (format!("{CLEAN}Output: –1"), "line 10, column 9"),
    ] {
        let refusal = refusal(encoding_rs::WINDOWS_1252.encode(&text).0);
        assert_eq!(refusal, format!("{place}: this has a byte that is not UTF-8 text"));
    }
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

    // The zero of a wide space is dropped like the others, which leaves one long number.
    let wide_spaces = format!("\u{FEFF}{}", CLEAN.replace(['\n', ' '], "\u{3000}"));
    assert!(refusal([CLEAN.into(), wide(&wide_spaces)].concat()).contains("not UTF-8"));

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
            only_game(format!("{code}board = {board}\n{code}pieces = {pieces}\n"));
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
fn as_numpy_saves_it() {
    let number = |word: &str| format!("{word}.000000000000000000e+00 ");
    only_game(CLEAN.split_whitespace().map(number).collect::<String>());
}

#[test]
fn a_pasted_answer_is_compared_with_ours() {
    let one_line = CLEAN.replace('\n', " ");
    let after_game = [
        "7",
        "-> 7",
        "Output: 7",
        "**Output:** 7",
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
        "It lasts 1000 turns. Turn 1000 counts, and turn 1001 does not (2022).",
        "Colours: 0 1 2\nDirections: 1 2 3 4\nAnswers: 2 7 1 4 3 5",
        "| 1 | 4 | 4 | 7 |\n| 2 | 5 | 4 | 3 |",
        "2021-03-01 10:02:01, version 1.2.3",
        "Scores: 10 20 30 40 50 60",
        "WHITE, RED, BLUE = 0, 1, 2\nRIGHT, LEFT, UP, DOWN = 1, 2, 3, 4\nback = {1: 2, 2: 1, 3: 4, 4: 3}",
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
    assert!(entry.remarks.disagreement(Answer::NO_END).is_none());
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
        (format!("{lists}def solve():\n  board = []\nfor i in turns:\n  pieces[i] = p"), 1),
        (format!("Case #1: {one_line}#2 {one_line}"), 1),
        (
            format!(
                "board = [[0] * n for _ in b]\n{lists}pieces.index(p)\nboard: 4x4, n = 4\nk = 0"
            ),
            1,
        ),
        (format!("print('#1', solve({BOARD}, {PIECES}))  # it's {one_line}"), 1),
        (format!("games = [[{BOARD}, {PIECES}], ({BOARD}, {PIECES}, 7)]"), 2),
        (format!("{{\n{CLEAN}}}\n[\n{}]", CLEAN.replace(' ', ",")), 2),
        (format!("\"\"\"https://example.com/#1\"\"\"\n{lists}"), 1),
        (format!("text = \"\"\"\n{}\"\"\"\n{lists}", CLEAN.trim_end()), 2),
        (format!("/*\n{CLEAN}*/ # {one_line}"), 0),
        (
            format!(
                "steps = [[0, 1], [0, -1], [-1, 0], [1, 0]]\nqueue = deque([(0, 0, 0)])\n{lists}"
            ),
            1,
        ),
        (
            format!(
                "{BOARD}\nsquares = [[1, 4, 9], [16, 25, 36]]\nseen = [[0] * 4 for _ in b]\n{PIECES}"
            ),
            1,
        ),
        (format!("[Example 2] {record}"), 1),
        (format!(r#"case = {{"board": {BOARD}, "pieces": {PIECES}}}"#), 1),
        (serde_json::to_string_pretty(&[clean(), clean()]).unwrap(), 2),
        (format!("people = [\n{{\"name\": \"Kim\"}},\n]\n{record}"), 1),
    ] {
        let entries = entries(format!("{CLEAN}{text}\n{CLEAN}"));
        assert_eq!(entries.len(), count + 2, "{text}");
        assert!(entries.iter().all(|it| it.setup == clean()), "{text}");
    }
}

#[test]
fn lists_with_two_readings_are_refused_and_give_no_game() {
    let (board, pieces) = (format!("board = {BOARD}\n"), format!("pieces = {PIECES}\n"));
    let rival = "this list and the one at line 2, column 9 could each be the game's pieces";
    for (text, error) in [
        (format!("{board}turns = {PIECES}\n{pieces}"), &*format!("line 3, column 10: {rival}")),
        (
            format!("{board}{pieces}for r in walls:\n  board[r][0] = 2"),
            "line 4, column 3: `board` is",
        ),
        (format!("{board}{board}{pieces}"), "line 2, column 9: this list and the one at line 1"),
        (format!("{pieces}{board}"), "line 1, column 10: this could be a list of pieces"),
        (format!("{board}{CLEAN}{pieces}"), "line 1, column 9: this could be a board"),
        (format!("k = 5\n{board}{pieces}"), "line 1, column 5: k is 5, but the list has 4"),
        (format!("{board}{pieces}k = 5"), "line 3, column 5: k is 5, but the list has 4"),
        (format!("board = [[0] * 4] * 4\n{pieces}"), "line 1, column 14: this list is computed"),
        (format!("{board}pieces = {PIECES}[::-1]"), "line 2, column 53: this list is computed"),
        (
            format!("{board}turns = {PIECES}\npieces = [[0, i, 0] for i in x]"),
            "line 3, column 15: this list is computed",
        ),
        (
            format!("{board}{pieces}pieces.append([0, 1, 2])"),
            "line 3, column 1: `pieces` is a game's list",
        ),
        (format!("{board}board[0][1] = 2\n{pieces}"), "line 2, column 1: `board` is a game's list"),
        (
            format!("{board}{pieces}n = 4; del pieces[0]"),
            "line 3, column 12: `pieces` is a game's list",
        ),
    ] {
        let first = Reader::from_reader(text.as_bytes()).next().unwrap();
        let found = first.map(|entry| entry.setup).unwrap_err().to_string();
        assert!(found.starts_with(error), "{found} in\n{text}");
    }
}

#[test]
fn a_game_that_is_quoted_or_labelled_is_refused() {
    let flat = format!("numbers = [{}]", CLEAN.replace([' ', '\n'], ", "));
    let labelled = CLEAN.lines().map(|line| format!("INFO {line}\n")).collect();
    let in_c = format!("int board[4][4] = {};", BOARD.replace('[', "{").replace(']', "}"));
    for text in [
        format!("run({CLEAN:?})"),
        "board=0100/0020/1000/0001".into(),
        format!("run('{BOARD}', '{PIECES}')"),
        flat,
        labelled,
        in_c,
    ] {
        assert!(refusal(format!("{CLEAN}{text}\n{CLEAN}")).contains("look like a game"), "{text}");
    }
}

#[test]
fn json_is_read_in_any_case_with_quoted_numbers_and_fields_of_ones_own() {
    let record = include_str!("stored/174f161/trace.json").lines().next().unwrap();
    let own = record
        .replacen('{', r#"{"name":"New Game 2","tags":[[1,2]],"#, 1)
        .replace(r#"{"row"#, r#"{"id":1,"row"#);
    let indented =
        serde_json::to_string_pretty(&serde_json::from_str::<serde_json::Value>(record).unwrap());
    for text in [
        record.to_uppercase(),
        record.replace("left", " left "),
        record.replace('1', "\"1\""),
        record.replace("\"new-game\"", "17780"),
        format!("```json\n{}\n```\n", indented.unwrap()),
        own,
    ] {
        assert_eq!(only_game(&text).remarks.rules(None), Ok(Rules::NewGame), "{text}");
    }
}

#[test]
fn json_that_names_rules_or_holds_a_game_in_another_field_is_refused() {
    let record = serde_json::to_string(&clean()).unwrap();
    let with = |field: &str| record.replacen('{', &format!("{{{field},"), 1);
    for (text, cause) in [
        (with(r#""rule":"new-game""#), "`rule` names a rule set"),
        (with(r#""Rule_Set":"New Game""#), "`Rule_Set` names a rule set"),
        (with(r#""problem":17780"#), "`problem` names a rule set"),
        (with(r#""options":{"rules":"new_game"}"#), "`options` names a rule set"),
        (format!("{{\"rules\":\"new-game\"}}\n{record}"), "has no field `board`"),
        (format!("{{\"games\":[{record}]}}"), "`games` holds a game"),
        (with(r#""BOARD":[[0]]"#), "the field `board` twice"),
    ] {
        assert!(refusal(&text).contains(cause), "{} in {text}", refusal(&text));
    }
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
