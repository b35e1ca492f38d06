//! The reader's rule: with no error, every game in the input has been read, rightly and in order.
//!
//! The templates in `decoys/` were written by a model that had seen the manual and not the reader.
//! Each starts with `=== KIND GAMES: description`. It must be `read`, must be `refused`, or may be
//! `either`. `GAMES` are the letters of those that it holds, and `<A.board>` is a part of game A.

use newgame_cases::Shape;
use newgame_core::{Rules, Setup, TURN_LIMIT};
use newgame_io::{Diagnostic, Reader, text};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

const FILES: [&str; 2] = [include_str!("decoys/first.txt"), include_str!("decoys/second.txt")];

#[derive(Clone, Copy, Debug)]
struct Template {
    kind: &'static str,
    games: &'static str,
    text: &'static str,
}

fn templates() -> Vec<Template> {
    let blocks = FILES.iter().flat_map(|file| file["=== ".len()..].split("\n=== "));
    let template = |block: &'static str| {
        let (header, text) = block.split_once('\n').unwrap();
        let (kind, games) = header.split_once(':').unwrap().0.split_once(' ').unwrap();
        Template { kind, games: games.trim_matches('-'), text }
    };
    blocks.map(template).collect()
}

fn part(game: &Setup, name: &str) -> String {
    let (contest, size) = (text::game(game), usize::from(game.board().size()));
    let lines: Vec<_> = contest.lines().collect();
    let (rows, starts) = (&lines[1..=size], &lines[1 + size..]);
    let lists = |lines: &[&str], base: u8| -> Vec<Vec<u8>> {
        let numbers =
            |line: &&str| line.split(' ').map(|it| it.parse::<u8>().unwrap() - base).collect();
        lines.iter().map(numbers).collect()
    };
    let a_line_each = |lists: Vec<Vec<u8>>| lists.iter().map(|it| format!("{it:?},\n")).collect();
    match name {
        "contest" => contest.clone(),
        "line" => text::game_on_one_line(game),
        "rows" => rows.join("\n"),
        "starts" => starts.join("\n"),
        "n" => size.to_string(),
        "k" => starts.len().to_string(),
        "answer" => newgame_core::solve(game, Rules::NewGame2, TURN_LIMIT).to_string(),
        "board" => format!("{:?}", lists(rows, 0)),
        "pieces" => format!("{:?}", lists(starts, 1)),
        "board-lines" => a_line_each(lists(rows, 0)),
        "pieces-lines" => a_line_each(lists(starts, 1)),
        "json" => serde_json::to_string(game).unwrap(),
        "json-pieces" => serde_json::to_value(game).unwrap()["pieces"].to_string(),
        _ => panic!("there is no part `{name}`"),
    }
}

/// Takes a number of the text away, or writes it twice.
fn damaged(text: &str, (at, is_lost): (Index, bool)) -> String {
    let is_digit = |c: char| c.is_ascii_digit();
    let starts: Vec<_> = text
        .match_indices(is_digit)
        .map(|(at, _)| at)
        .filter(|&at| !text[..at].ends_with(is_digit))
        .collect();
    let start = *at.get(&starts);
    let end = text.len() - text[start..].trim_start_matches(is_digit).len();
    let gap = if text.contains(',') { ", " } else { " " };
    match is_lost {
        true => text[..start].to_owned() + text[end..].strip_prefix(gap).unwrap_or(&text[end..]),
        false => format!("{}{gap}{}", &text[..end], &text[start..]),
    }
}

impl Template {
    /// The text, with the first of its parts damaged, and the games that it holds.
    fn fill(self, seed: u64, mut damage: Option<(Index, bool)>) -> (String, Vec<Setup>) {
        let games: Vec<_> = Shape::ANY.games(seed).filter(Setup::is_legal).take(3).collect();
        let game = |letter: u8| &games[usize::from(letter - b'A')];
        let (mut text, mut due): (String, Vec<String>) =
            (String::new(), self.text.lines().rev().map(Into::into).collect());
        while let Some(line) = due.pop() {
            let Some(start) = ["<A.", "<B.", "<C."].iter().filter_map(|it| line.find(it)).min()
            else {
                text += &(line + "\n");
                continue;
            };
            let (name, after) = line[start + 3..].split_once('>').unwrap();
            let part = part(game(line.as_bytes()[start + 1]), name);
            let part =
                damage.take_if(|_| part.len() > 4).map_or(part.clone(), |it| damaged(&part, it));
            due.extend(part.lines().rev().map(|it| format!("{}{it}{after}", &line[..start])));
        }
        (text, self.games.bytes().map(|letter| game(letter).clone()).collect())
    }
}

fn read(input: &str) -> Result<Vec<Setup>, Diagnostic> {
    Reader::from_reader(input.as_bytes()).map(|entry| Ok(entry?.setup)).collect()
}

/// What is wrong with the reading of these templates, one after another.
fn fault(seed: u64, parts: &[(Template, Option<(Index, bool)>)]) -> Option<String> {
    let filled = parts.iter().zip(seed..).map(|((it, damage), seed)| it.fill(seed, *damage));
    let (texts, games): (Vec<_>, Vec<_>) = filled.unzip();
    let (input, games) = (texts.concat(), games.concat());
    let is_ordinary = parts.iter().all(|(it, damage)| it.kind == "read" && damage.is_none());
    match read(&input) {
        Ok(_) if parts.iter().any(|(it, _)| it.kind == "refused") => {
            Some(format!("not refused:\n{input}"))
        }
        Ok(read) if read != games => Some(format!("misread:\n{input}")),
        Err(error) if is_ordinary && !games.is_empty() => Some(format!("{error}:\n{input}")),
        _ => None,
    }
}

#[test]
fn each_template_is_read_rightly_or_refused_between_two_games() {
    let game = Template { kind: "read", games: "A", text: "<A.contest>" };
    let first_fault =
        |it| (0..20).find_map(|seed| fault(3 * seed, &[(game, None), (it, None), (game, None)]));
    let faults: Vec<_> = templates().into_iter().filter_map(first_fault).collect();
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_mixture_gives_the_right_games_or_an_error(
        seed: u32,
        parts in prop::collection::vec((select(templates()), prop::option::weighted(0.2, any::<(Index, bool)>())), 1..4),
    ) {
        let fault = fault(seed.into(), &parts);
        prop_assert!(fault.is_none(), "{}", fault.unwrap());
    }

    #[test]
    fn an_ordinary_mixture_is_read(
        seed: u32,
        parts in prop::collection::vec(select(templates().into_iter().filter(|it| it.kind == "read").collect::<Vec<_>>()), 1..6),
    ) {
        let fault = fault(seed.into(), &parts.into_iter().map(|it| (it, None)).collect::<Vec<_>>());
        prop_assert!(fault.is_none(), "{}", fault.unwrap());
    }
}
