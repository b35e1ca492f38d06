//! Seeded properties of the reader.

mod paths;

use std::io::Read;

use newgame_cases::{Shape, edge_games};
use newgame_core::{Rules, Setup};
use newgame_io::{Diagnostic, Reader, json, text};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use paths::{Trickle, read_every_way};

const LINE_ENDS: &[&str] = &[
    "\n", "\r\n", "\r", "\r\r\n", "\u{85}", "\u{2028}", "\n\n", " \n", ",,\n", " # 3 4\n", "// x\n",
];
const GAPS: &[&str] = &[
    " ",
    "\t",
    ",",
    ", ",
    ";",
    "\u{A0}",
    "\u{3000}",
    " \u{200B}",
    "\u{FEFF} ",
    "\u{3164}",
    " /* 1 */ ",
];
const HEADINGS: &[&str] =
    &["", "예제 입력 1\n", "```text\n", "Sample Output 2\n", "-----\n", "[BOJ] 17837 (C++)\n"];

/// What stands before a game, before each of its lines, and after it.
const SURROUNDINGS: &[(&str, &str, &str)] = &[
    ("", "", ""),
    ("", "", ""),
    ("[Example 2] ", "", ""),
    ("[Example 2]\n", "", "\nOutput: 7"),
    ("입력: ", "", " -> 7"),
    ("Case 2 ", "", ""),
    ("[Examples,\n", "", ""),
    ("games = [\n", "    ", ""),
    ("[", "", "]"),
    ("```\n", "", "\n```"),
    ("text = \"\"\"\n", "", "\"\"\""),
    ("run('", "", "')"),
    ("", " * ", ""),
    ("", "> ", ""),
    ("", "| ", " |"),
    ("<pre>", "", "</pre>"),
];
/// What takes the place of one of these characters.
const DAMAGE: &[Option<(&str, &str)>] = &[
    None,
    None,
    None,
    None,
    Some((",", "")),
    Some((",", " ")),
    Some(("[{", "")),
    Some(("]}", "")),
    Some(("0", "O")),
    Some(("012", "")),
    Some(("012", "7")),
    Some(("12", "-1")),
];

/// The ways in which a text is saved.
const SAVINGS: &[fn(&str) -> Vec<u8>] = &[
    |text| text.into(),
    |text| format!("\u{FEFF}{text}").into(),
    |text| encoding_rs::EUC_KR.encode(&text.replace('\u{A0}', " ")).0.into(),
    |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    |text| format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    |text| format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
];

fn damaged(text: &str, damage: Option<(&str, &str)>, at: Index) -> String {
    let Some((victims, replacement)) = damage else { return text.to_owned() };
    let places: Vec<_> = text.match_indices(|it| victims.contains(it)).map(|(at, _)| at).collect();
    let mut text = text.to_owned();
    if !places.is_empty() {
        text.replace_range(*at.get(&places)..=*at.get(&places), replacement);
    }
    text
}

fn read(input: impl Read + Send) -> Result<Vec<Setup>, Diagnostic> {
    Reader::from_reader(input).map(|entry| Ok(entry?.setup)).collect()
}

fn games() -> impl Strategy<Value = Vec<Setup>> {
    (any::<u64>(), 1..6_usize)
        .prop_map(|(seed, count)| Shape::ANY.games(seed).take(count).collect())
}

fn as_lists(setup: &Setup) -> String {
    let board = setup.board();
    let rows: Vec<Vec<_>> =
        board.rows().map(|row| row.map(|cell| board.colour(cell).index()).collect()).collect();
    let pieces = setup.starts().iter().map(|start| {
        [start.cell.row() - 1, start.cell.column() - 1, start.direction.index() as u8]
    });
    format!("board = {rows:?}\npieces = {:#?}\n", pieces.collect::<Vec<_>>())
}

fn forms(setup: &Setup) -> [String; 5] {
    let mut record = Vec::new();
    json::game(&mut record, setup, Rules::NewGame).unwrap();
    [
        text::game(setup),
        text::game_on_one_line(setup),
        as_lists(setup),
        String::from_utf8(record).unwrap(),
        serde_json::to_string_pretty(setup).unwrap() + "\n",
    ]
}

#[test]
fn what_we_write_reads_back_the_same_in_each_format() {
    for setup in edge_games(Rules::NewGame2).into_iter().chain(Shape::ANY.games(1).take(200)) {
        for form in forms(&setup) {
            assert_eq!(read(form.as_bytes()), Ok(vec![setup.clone()]), "{form}");
        }
    }
}

#[test]
fn a_slow_input_does_not_change_which_answer_was_pasted_first() {
    let gap = "#\n".repeat(300);
    let game = text::game(&edge_games(Rules::NewGame2)[0]);
    let results = read_every_way(format!("{game}5\n{gap}Output: 1\n5\n").as_bytes());
    assert_eq!((results.games.len(), results.error), (1, None));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn decorating_games_never_changes_them(
        games in games(),
        (line_end, gap, heading) in (select(LINE_ENDS), select(GAPS), select(HEADINGS)),
        (is_counted, encoding, trickle) in (any::<bool>(), 0..6, 1..2000_u64),
    ) {
        let count = if is_counted { format!("{}\n", games.len()) } else { String::new() };
        let decorate = |setup| format!("{heading}{}", text::game(setup).replace(' ', gap).replace('\n', line_end));
        let mark = if encoding % 2 == 0 { "\u{FEFF}" } else { "" };
        let text = format!("{mark}{count}{}", games.iter().map(decorate).collect::<String>());
        let bytes: Vec<u8> = match encoding / 2 {
            0 => text.into_bytes(),
            1 => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            _ => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        };
        // Without its mark, UTF-16 is read only as far as it is ASCII.
        prop_assume!(encoding < 3 || encoding == 4 || [line_end, gap, heading].concat().is_ascii());
        prop_assert_eq!(read(Trickle(&bytes, trickle)), Ok(games));
    }

    #[test]
    fn joined_files_give_every_game_or_an_error(
        seed: u64,
        parts in prop::collection::vec((0..5_usize, select(&LINE_ENDS[..3]), select(&GAPS[..7]), select(HEADINGS), 0..SAVINGS.len()), 2..5),
    ) {
        let (mut bytes, mut games) = (Vec::new(), Vec::new());
        for (game, &(form, line_end, gap, heading, saving)) in Shape::ANY.games(seed).zip(&parts) {
            let text = forms(&game)[form].replace(' ', if form < 2 { gap } else { " " });
            bytes.extend(SAVINGS[saving](&format!("{heading}{}\n", text.trim_end()).replace('\n', line_end)));
            games.push(game);
        }
        let results = read_every_way(&bytes);
        if results.error.is_none() {
            prop_assert_eq!(results.games.into_iter().map(|it| it.0).collect::<Vec<_>>(), games);
        }
        let is_ascii = parts.iter().all(|(_, _, gap, heading, _)| gap.is_ascii() && heading.is_ascii());
        let is_marked_utf16 = parts.iter().any(|part| part.4 >= 4);
        prop_assert!(results.error.is_none() || !is_ascii || is_marked_utf16, "{:?}", results.error);
    }

    #[test]
    fn the_fast_path_reads_damaged_input_as_the_general_one_does(
        games in games(),
        (form, gap) in (select(&[0, 0, 3, 4][..]), select(GAPS)),
        (at, byte) in (any::<Index>(), select(&b"0123459:;, \r\nx[]{}\""[..])),
    ) {
        // The first game comes before the fast path has any bytes at hand.
        let text = |game| if form == 0 { text::game(game).replace(' ', gap) } else { forms(game)[form].clone() };
        let mut bytes = games.iter().chain(&games).map(text).collect::<String>().into_bytes();
        *at.get_mut(&mut bytes) = byte;
        read_every_way(&bytes);
    }

    #[test]
    fn every_game_is_read_unless_there_is_an_error(
        seed: u64,
        parts in prop::collection::vec((0..5_usize, select(SURROUNDINGS), select(DAMAGE), any::<Index>()), 2..5),
    ) {
        let (mut input, mut written) = (String::new(), Vec::new());
        for (game, (form, (before, each, after), damage, at)) in Shape::ANY.games(seed).zip(parts) {
            let text = damaged(forms(&game)[form].trim_end(), damage, at).replace('\n', &format!("\n{each}"));
            input += &format!("{before}{each}{text}{after}\n\n----- next -----\n");
            written.push((game, damage.is_some()));
        }
        let results = read_every_way(input.as_bytes());
        // Damage may make another good game.
        let is_right = results.games.len() == written.len()
            && results.games.iter().zip(&written).all(|(read, (game, is_damaged))| read.0 == *game || *is_damaged);
        prop_assert!(is_right || results.error.is_some(), "{input}");
    }

    #[test]
    fn a_number_too_few_or_too_many_is_an_error_on_its_line(games in games(), line: Index, is_added: bool) {
        let mut lines: Vec<_> = text::game(&games[0]).lines().map(str::to_owned).collect();
        let index = 1 + line.index(lines.len() - 1);
        let kept = lines[index].len() - 2;
        if is_added { lines[index] += " 1" } else { lines[index].truncate(kept) }
        prop_assert_eq!(read(lines.join("\n").as_bytes()).unwrap_err().place().unwrap().0, index + 1);
    }

    #[test]
    fn arbitrary_bytes_give_games_or_an_error_that_renders(
        games in games(),
        form in 0..5_usize,
        splices in prop::collection::vec((any::<Index>(), prop::collection::vec(any::<u8>(), 0..8)), 1..6),
    ) {
        let mut bytes = forms(&games[0])[form].clone().into_bytes();
        for (at, noise) in splices {
            let at = at.index(bytes.len());
            bytes.splice(at..=at, noise);
        }
        read_every_way(&bytes);
    }
}
