//! Guesses the views that a variable may be, from a version of it that holds a game's start.
//!
//! The game has ten pieces in all four directions, so a table of rows or directions shows by its
//! pattern. Levels and links are all alike at the start, so many guesses are wrong. Play weeds them out.

use std::collections::{BTreeSet, HashSet};

use newgame_core::{Cell, MAX_PIECES, MAX_SIZE, Setup, State};
use newgame_runner::watch::{Change, Contents};

use super::view::{Fact, Grid, Keys, Order, Reading, View};

/// A path with more numbers leads to no position, and has too many ways to choose its keys.
const MOST_NUMBERS: usize = 4;

/// Of the ten pieces, at least this many give a view a value other than 0.
const FEWEST_VALUES: usize = 3;

pub(super) fn views(variable: &str, versions: &[Change], game: &Setup) -> BTreeSet<View> {
    let (start, cells) = (&game.state(), &game.board().cells().collect::<Vec<_>>());
    let paths: HashSet<_> = versions.iter().flat_map(|it| it.contents.paths()).collect();
    let patterns: HashSet<_> = paths.iter().copied().flat_map(patterns).collect();
    let mut found = BTreeSet::new();
    for path in patterns {
        let mut view = View {
            variable: variable.to_owned(),
            keys: Keys::Piece { first: 0 },
            fact: Fact::Number,
            path,
            names: Vec::new(),
        };
        for (keys, facts) in meanings(&view.path, game.board().size()) {
            view.keys = keys;
            // Most guesses lead to hardly anything but zeros, which is quick to see.
            let own: Vec<_> =
                start.pieces().map(|(piece, at)| view.path_of(piece, at.cell)).collect();
            if own.iter().filter(|path| paths.contains(path.as_str())).count() < FEWEST_VALUES {
                continue;
            }
            for (&fact, Change { contents, .. }) in
                facts.iter().flat_map(|fact| versions.iter().map(move |it| (fact, it)))
            {
                view.fact = fact;
                let values = || own.iter().filter(|path| contents.get(path) != "0").count();
                if !view.shows_at_the_start() || values() >= FEWEST_VALUES {
                    let names = possible_names(&view, contents, start, cells);
                    let named = names.into_iter().map(|names| View { names, ..view.clone() });
                    found.extend(named.filter(|it| {
                        it.readings(contents, start, cells).all(|read| it.is_right(&read))
                    }));
                }
            }
        }
    }
    let has_a_length = |view: &View| matches!(view.keys, Keys::Stack { has_a_length: true, .. });
    let sized: Vec<_> =
        found.iter().filter(|it| has_a_length(it)).map(|it| it.path.clone()).collect();
    found.retain(|view| has_a_length(view) || !sized.contains(&view.path));
    found
}

/// Each way to take one, two or three of the path's numbers for keys, as the text around those.
fn patterns(path: &str) -> Vec<Vec<String>> {
    let bytes = path.as_bytes();
    let runs = bytes.chunk_by(|one, other| one.is_ascii_digit() == other.is_ascii_digit());
    let runs: Vec<_> = runs.map(String::from_utf8_lossy).collect();
    // A path starts with text, so every other run is a number.
    let numbers = runs.len() / 2;
    let pattern = |chosen: u32| {
        let mut texts = vec![String::new()];
        for (index, run) in runs.iter().enumerate() {
            match texts.last_mut() {
                Some(text) if index % 2 == 0 || chosen >> (index / 2) & 1 == 0 => *text += run,
                _ => texts.push(String::new()),
            }
        }
        texts
    };
    (1..1 << if numbers > MOST_NUMBERS { 0 } else { numbers }).map(pattern).collect()
}

fn grids(keys: usize, size: u8) -> Vec<Grid> {
    let orders = match keys {
        1 => (size..=MAX_SIZE + 4).map(Order::Flat).collect(),
        2 => vec![Order::RowFirst, Order::ColumnFirst],
        _ => Vec::new(),
    };
    orders.into_iter().flat_map(|order| [0, 1].map(|first| Grid { first, order })).collect()
}

/// What a path with these keys may mean.
fn meanings(path: &[String], size: u8) -> Vec<(Keys, &'static [Fact])> {
    use Fact::*;
    let (keys, mut meanings) = (path.len() - 1, Vec::new());
    let mut add = |keys: Keys, facts: &'static [Fact]| meanings.push((keys, facts));
    let is_a_length = path[keys].ends_with('#');
    for first in [0, 1] {
        if keys == 1 && !is_a_length {
            add(Keys::Piece { first }, &[Direction, Row, Column, Cell, Level, Above, Below]);
        }
        for grid in grids(keys - 1, size)
            .into_iter()
            .filter(|_| path[keys - 1].ends_with('[') && !is_a_length)
        {
            for (is_top_first, has_a_length) in
                [(false, true), (true, true), (false, false), (true, false)]
            {
                add(Keys::Stack { grid, first, is_top_first, has_a_length }, &[Number, Direction]);
            }
        }
    }
    for grid in grids(keys, size) {
        add(Keys::Cell(grid), if is_a_length { &[Height] } else { &[Height, Top, Bottom] });
    }
    meanings
}

/// The names that the program may have for the values of the view's fact.
fn possible_names(
    view: &View,
    contents: &Contents,
    start: &State,
    cells: &[Cell],
) -> Vec<Vec<String>> {
    let mut readings = view.readings(contents, start, cells).filter(|it| !it.due.is_empty());
    let count = match view.fact {
        Fact::Number => MAX_PIECES,
        Fact::Top | Fact::Bottom => MAX_PIECES + 1,
        Fact::Direction => 4,
        _ => {
            let Some(Reading { held, due, .. }) = readings.next() else { return Vec::new() };
            return by_formula(view.fact, held[0], due[0], cells.len().isqrt() as u8);
        }
    };
    let mut names: Vec<Option<&str>> = vec![None; count];
    for Reading { held, due, .. } in readings {
        match held[..] {
            [name] if *names[due[0]].get_or_insert(name) == name => {}
            _ => return Vec::new(),
        }
    }
    // A direction may be two numbers, of which each tells only some directions apart.
    let different = names.iter().collect::<BTreeSet<_>>().len();
    let is_telling = different == count || view.fact == Fact::Direction && different > 1;
    let names: Option<Vec<_>> = names.into_iter().map(|name| name.map(str::to_owned)).collect();
    names.filter(|_| is_telling).into_iter().collect()
}

/// For a fact that programs count, given that they write `held` for its value `due`.
fn by_formula(fact: Fact, held: &str, due: usize, size: u8) -> Vec<Vec<String>> {
    let counted = |formula: &dyn Fn(usize) -> usize| {
        let offset = held.parse::<i32>().ok()? as i64 - formula(due) as i64;
        let values = if fact == Fact::Cell { Cell::COUNT } else { usize::from(MAX_SIZE) + 1 };
        Some((0..values).map(|value| (formula(value) as i64 + offset).to_string()).collect())
    };
    match fact {
        Fact::Above | Fact::Below => {
            let numbers = |first: usize| (first..first + MAX_PIECES).map(|it| it.to_string());
            [0, 1].map(|first| [held.to_owned()].into_iter().chain(numbers(first)).collect()).into()
        }
        Fact::Cell => {
            let flat = |width: usize, index: usize| {
                let cell = Cell::from_byte(index as u8);
                usize::from(cell.row()) * width + usize::from(cell.column())
            };
            let widths = usize::from(size)..=usize::from(MAX_SIZE + 4);
            widths.filter_map(|width| counted(&|index| flat(width, index))).collect()
        }
        _ => counted(&|value| value).into_iter().collect(),
    }
}
