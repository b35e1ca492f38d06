//! The whole position that a program's variables hold, to stand beside the right one in a replay.

use newgame_core::{Direction, Position, State};

use super::play::Play;
use super::view::{Fact, Keys, Reading, Subject, View};

/// There is none unless the views give every piece a direction, and a place of its own in a stack.
pub(super) fn held(views: &[View], play: &Play, time: usize, moves: usize) -> Option<State> {
    let count = play.trial.setup.starts().len();
    // Each value of each fact that a piece may have, going by its views.
    let allows = |piece: usize, fact: Fact, value: usize| {
        let own = views
            .iter()
            .filter(|view| view.fact == fact && matches!(view.keys, Keys::Piece { .. }));
        let mut readings = own.map(|view| (view, play.readings(view, time, moves).nth(piece)));
        readings.all(|(view, it)| {
            it.is_some_and(|it| view.names.get(value).is_some_and(|name| *name == it.held[0]))
        })
    };
    let stacked = |fact: Fact| {
        let view = views.iter().find(|view| view.fact == fact && view.is_a_stack())?;
        Some(play.readings(view, time, moves).flat_map(|it| items(view, it)).collect::<Vec<_>>())
    };
    let (numbers, directions) = (stacked(Fact::Number), stacked(Fact::Direction));

    let position = |piece: usize| {
        let places =
            play.cells.iter().flat_map(|&cell| (0..count as u8).map(move |level| (cell, level)));
        let (cell, level) = only(places.filter(|&(cell, level)| match &numbers {
            Some(numbers) => numbers.contains(&(Subject::Cell(cell), level, Some(piece))),
            None => {
                let (row, column) = (cell.row().into(), cell.column().into());
                [
                    (Fact::Row, row),
                    (Fact::Column, column),
                    (Fact::Cell, cell.index()),
                    (Fact::Level, level.into()),
                ]
                .into_iter()
                .all(|(fact, value)| allows(piece, fact, value))
            }
        }))?;
        let direction = only(Direction::ALL.into_iter().filter(|way| match &directions {
            Some(directions) => {
                directions.contains(&(Subject::Cell(cell), level, Some(way.index())))
            }
            None => allows(piece, Fact::Direction, way.index()),
        }))?;
        Some(Position { cell, level, direction })
    };
    let state: State = (0..count).map(position).collect::<Option<_>>()?;
    let is_in_its_place =
        |(piece, at): (_, Position)| state.stack(at.cell).nth(at.level.into()) == Some(piece);
    let is_whole =
        state.pieces().all(is_in_its_place) && numbers.is_none_or(|it| it.len() == count);
    is_whole.then_some(state)
}

/// A stack's cell, each of its levels, and the value of the view's fact there.
fn items(
    view: &View,
    Reading { subject, mut held, .. }: Reading<'_>,
) -> Vec<(Subject, u8, Option<usize>)> {
    if matches!(view.keys, Keys::Stack { is_top_first: true, .. }) {
        held.reverse();
    }
    let value = |held| only(view.names.iter().enumerate().filter(|it| it.1 == held).map(|it| it.0));
    (0..=u8::MAX).zip(held).map(|(level, held)| (subject, level, value(held))).collect()
}

fn only<T>(mut values: impl Iterator<Item = T>) -> Option<T> {
    values.next().filter(|_| values.next().is_none())
}
