//! A view: some part of a program's variable, and the fact of the position that it holds.
//!
//! `pieces[#][2]` may hold each piece's direction, and `cells[#][#][#]` the number of the piece at each
//! level of each cell. A view says what the variable must hold in any position, in the program's own
//! numbering.

use newgame_core::{Cell, Piece, State};
use newgame_runner::watch::Contents;

use crate::report::Difference;

/// A fact about a piece, or about a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) enum Fact {
    Number,
    Direction,
    Row,
    Column,
    /// The row and the column in one number.
    Cell,
    Level,
    /// The piece on this one, and the piece under it.
    Above,
    Below,
    // Of a cell:
    Height,
    Top,
    Bottom,
}

impl Fact {
    /// The fact as an index into [`View::names`]. Where a piece may be missing, none is 0.
    pub(super) fn of_piece(self, piece: Piece, state: &State) -> usize {
        let at = state.positions()[piece.index()];
        let neighbour =
            |level: Option<u8>| or_none(level.and_then(|it| state.stack(at.cell).nth(it.into())));
        match self {
            Self::Direction => at.direction.index(),
            Self::Row => at.cell.row().into(),
            Self::Column => at.cell.column().into(),
            Self::Cell => at.cell.index(),
            Self::Level => at.level.into(),
            Self::Above => neighbour(Some(at.level + 1)),
            Self::Below => neighbour(at.level.checked_sub(1)),
            _ => piece.index(),
        }
    }

    pub(super) fn of_cell(self, cell: Cell, state: &State) -> usize {
        match self {
            Self::Top => or_none(state.stack(cell).last()),
            Self::Bottom => or_none(state.stack(cell).next()),
            _ => state.stack(cell).len(),
        }
    }
}

fn or_none(piece: Option<Piece>) -> usize {
    piece.map_or(0, |it| it.index() + 1)
}

/// How a program numbers the cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Grid {
    /// The number of its first row, and of its first column.
    pub(super) first: u8,
    pub(super) order: Order,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) enum Order {
    RowFirst,
    ColumnFirst,
    /// One number, with rows of this width.
    Flat(u8),
}

impl Grid {
    pub(super) fn numbers(self, cell: Cell) -> Vec<usize> {
        let [row, column] = [cell.row(), cell.column()].map(|it| usize::from(it + self.first) - 1);
        match self.order {
            Order::RowFirst => vec![row, column],
            Order::ColumnFirst => vec![column, row],
            Order::Flat(width) => vec![row * usize::from(width) + column],
        }
    }
}

/// What the numbers in a view's path stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) enum Keys {
    /// A cell, and then a level in its stack, which counts from `first`. A plain array has no length,
    /// and what lies above its height may be left over.
    Stack {
        grid: Grid,
        first: usize,
        is_top_first: bool,
        has_a_length: bool,
    },
    Piece {
        first: usize,
    },
    Cell(Grid),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct View {
    pub(super) variable: String,
    pub(super) keys: Keys,
    pub(super) fact: Fact,
    /// The path's text before, between and after its keys.
    pub(super) path: Vec<String>,
    /// What the program writes for each value of the fact.
    pub(super) names: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Subject {
    Piece(Piece),
    Cell(Cell),
}

/// What a view holds for one piece or cell. It is one value, unless it is a stack.
pub(super) struct Reading<'a> {
    pub(super) subject: Subject,
    pub(super) held: Vec<&'a str>,
    /// The facts by the rules.
    pub(super) due: Vec<usize>,
}

impl View {
    /// The variable's name, without its function's.
    pub(super) fn name(&self) -> &str {
        self.variable.rsplit(':').next().unwrap_or_default()
    }

    pub(super) fn is_a_stack(&self) -> bool {
        matches!(self.keys, Keys::Stack { .. })
    }

    /// The path to what it holds of a piece that is alone on its cell.
    pub(super) fn path_of(&self, piece: Piece, cell: Cell) -> String {
        self.path_to(&match self.keys {
            Keys::Stack { grid, first, .. } => [grid.numbers(cell), vec![first]].concat(),
            Keys::Piece { first } => vec![first + piece.index()],
            Keys::Cell(grid) => grid.numbers(cell),
        })
    }

    /// Whether it is one of the two numbers of a step, such as `dr`.
    pub(super) fn is_half_a_direction(&self) -> bool {
        self.fact == Fact::Direction
            && (1..self.names.len()).any(|it| self.names[..it].contains(&self.names[it]))
    }

    /// Whether the fact differs from piece to piece, or from cell to cell, before any move.
    pub(super) fn shows_at_the_start(&self) -> bool {
        !matches!(self.fact, Fact::Level | Fact::Above | Fact::Below)
    }

    /// Whether the two could read the same value, or one a part of what the other reads. A stack's
    /// first level could pass for its `Bottom`, for one.
    pub(super) fn overlaps(&self, other: &Self) -> bool {
        const KEY: &str = "*";
        let [own, others] = [self, other].map(|it| it.path.join(KEY).replace('#', ""));
        let steps = |path| {
            str::split_inclusive(path, ['[', ']', '(', ')', '{', '}', '<', '>', ',', '.', ' '])
        };
        let is_alike = |(one, other): (&str, &str)| {
            let [one, other] = [one, other]
                .map(|it| it.trim_end_matches(|c: char| c != '*' && !c.is_alphanumeric()));
            one == other || one == KEY || other == KEY
        };
        self.variable == other.variable && steps(&own).zip(steps(&others)).all(is_alike)
    }

    /// The path with these keys, as far as they go.
    fn path_to(&self, keys: &[usize]) -> String {
        let filled = self.path.iter().zip(keys).map(|(text, key)| format!("{text}{key}"));
        filled.chain([self.path[keys.len()].clone()]).collect()
    }

    /// The path to what it holds for this subject: a value, or a stack's container.
    fn place(&self, subject: Subject) -> String {
        match (self.keys, subject) {
            (Keys::Piece { first }, Subject::Piece(piece)) => {
                self.path_to(&[first + piece.index()])
            }
            (Keys::Cell(grid), Subject::Cell(cell)) => self.path_to(&grid.numbers(cell)),
            (Keys::Stack { grid, .. }, Subject::Cell(cell)) => {
                self.path_to(&grid.numbers(cell)).trim_end_matches('[').to_owned()
            }
            _ => String::new(),
        }
    }

    pub(super) fn readings<'a>(
        &'a self,
        contents: &'a Contents,
        state: &'a State,
        cells: &'a [Cell],
    ) -> impl Iterator<Item = Reading<'a>> {
        let is_of_pieces = matches!(self.keys, Keys::Piece { .. });
        let pieces = state.pieces().filter(move |_| is_of_pieces).map(|it| Subject::Piece(it.0));
        let cells = cells.iter().filter(move |_| !is_of_pieces).map(|&cell| Subject::Cell(cell));
        pieces.chain(cells).map(|subject| self.reading(subject, contents, state))
    }

    fn reading<'a>(&self, subject: Subject, contents: &'a Contents, state: &State) -> Reading<'a> {
        let place = self.place(subject);
        let (held, due) = match (self.keys, subject) {
            (Keys::Stack { grid, first, is_top_first, has_a_length }, Subject::Cell(cell)) => {
                let mut due: Vec<_> =
                    state.stack(cell).map(|it| self.fact.of_piece(it, state)).collect();
                if is_top_first {
                    due.reverse();
                }
                let length = contents.get(&(place + "#")).parse().unwrap_or(0_usize);
                let levels = first..if has_a_length { length } else { first + due.len() };
                let item = |level| {
                    contents.get(&self.path_to(&[grid.numbers(cell), vec![level]].concat()))
                };
                (levels.map(item).collect(), due)
            }
            (_, Subject::Cell(cell)) => {
                (vec![contents.get(&place)], vec![self.fact.of_cell(cell, state)])
            }
            (_, Subject::Piece(it)) => {
                (vec![contents.get(&place)], vec![self.fact.of_piece(it, state)])
            }
        };
        Reading { subject, held, due }
    }

    fn spelt<'a>(&'a self, facts: &'a [usize]) -> impl Iterator<Item = &'a str> {
        facts.iter().map(|&fact| self.names.get(fact).map_or("?", String::as_str))
    }

    pub(super) fn is_right(&self, reading: &Reading<'_>) -> bool {
        self.spelt(&reading.due).eq(reading.held.iter().copied())
    }

    /// The reading as a report states it.
    pub(super) fn difference(&self, reading: &Reading<'_>) -> Difference {
        let (name, path) = (self.name(), self.place(reading.subject));
        let (held, due) =
            (reading.held.join(", "), self.spelt(&reading.due).collect::<Vec<_>>().join(", "));
        let Keys::Stack { first, has_a_length, .. } = self.keys else {
            let place = match path.strip_suffix('#') {
                Some(container) => format!("len({name}{container})"),
                None => format!("{name}{path}"),
            };
            return Difference { place, held, due };
        };
        let field = self.path.last().map_or("", |it| it.strip_prefix(']').unwrap_or(it));
        let levels = match has_a_length {
            true if first == 0 && field.is_empty() => String::new(),
            true if first == 0 => "[..]".to_owned(),
            _ => format!("[{first}..{}]", first + reading.held.len()),
        };
        Difference {
            place: format!("{name}{path}{levels}{field}"),
            held: format!("[{held}]"),
            due: format!("[{due}]"),
        }
    }
}
