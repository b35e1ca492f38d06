//! Seeded properties of the reader.

use std::io::{self, Read};

use newgame_cases::{Shape, edge_games};
use newgame_core::{Rules, Setup};
use newgame_io::{Diagnostic, Reader, json, text};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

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

/// Hands out its bytes a few at a time, as a pipe may.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(self.1);
        self.0.read(&mut buffer[..length])
    }
}

fn read(input: impl Read + Send) -> Result<Vec<Setup>, Diagnostic> {
    let (mut reader, mut games) = (Reader::new(input), Vec::new());
    while let Some(entry) = reader.next() {
        games.push(entry?.setup);
        #[expect(deprecated, reason = "a tuning detail of the workspace")]
        reader.read_clean(&mut games, usize::MAX);
    }
    Ok(games)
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

fn forms(setup: &Setup) -> [String; 4] {
    let mut record = Vec::new();
    json::game(&mut record, setup, Rules::NewGame).unwrap();
    [
        text::game(setup),
        text::game_on_one_line(setup),
        as_lists(setup),
        String::from_utf8(record).unwrap(),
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

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn decorating_games_never_changes_them(
        games in games(),
        (line_end, gap, heading) in (select(LINE_ENDS), select(GAPS), select(HEADINGS)),
        (is_counted, encoding, trickle) in (any::<bool>(), 0..6, 1..2000_usize),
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
        // Without its mark, UTF-16 shows only by a good share of plain ASCII.
        prop_assume!(encoding < 3 || encoding == 4 || gap.is_ascii());
        prop_assert_eq!(read(Trickle(&bytes, trickle)), Ok(games));
    }

    #[test]
    fn the_fast_path_reads_damaged_input_as_the_general_one_does(games in games(), at: Index, byte in select(&b"0123459:; \nx"[..])) {
        let mut fast: Vec<u8> = games.iter().map(text::game).collect::<String>().into_bytes();
        *at.get_mut(&mut fast) = byte;
        let general = String::from_utf8(fast.clone()).unwrap().replace(' ', "\t");
        let outcome = |input: &[u8]| read(input).map_err(|error| error.place());
        prop_assert_eq!(outcome(&fast), outcome(general.as_bytes()));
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
        form in 0..4_usize,
        splices in prop::collection::vec((any::<Index>(), prop::collection::vec(any::<u8>(), 0..8)), 1..6),
    ) {
        let mut bytes = forms(&games[0])[form].clone().into_bytes();
        for (at, noise) in splices {
            let at = at.index(bytes.len());
            bytes.splice(at..=at, noise);
        }
        match read(&*bytes) {
            Ok(games) => prop_assert!(!games.is_empty()),
            Err(error) => prop_assert!(error.render("noise").contains("noise")),
        }
    }
}
