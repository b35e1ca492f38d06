//! What the statements round a game's lists say of them. The code is not run, so one that computes
//! or changes a list is an error, as is a `k` that is not the number of pieces.

use super::Result;
use super::line::{Mark, Number};
use crate::Diagnostic;
use crate::diagnostic::facts::{Hint, Message, Things};

const CHANGES: [&str; 7] =
    [".append(", ".extend(", ".insert(", ".pop(", ".remove(", ".reverse(", ".sort("];

/// A name that a statement assigns to, and the indentation of its block.
#[derive(Clone)]
struct Name {
    mark: Mark,
    indent: usize,
}

#[derive(Default)]
pub(super) struct Names {
    /// What the current statement assigns to or changes, and whether it has written out a game's list.
    target: Option<Name>,
    is_written_out: bool,
    /// The names of the latest board and the latest pieces.
    lists: [Option<Name>; 2],
    /// The indentation of the function that has been opened since the board. Its names are its own.
    function: Option<usize>,
    /// A computed table that is called `board` or `pieces`.
    computed: Option<Name>,
    /// A `k = 4` and the last game's number of pieces, each with its indentation, until they have met.
    k: Option<(Number, usize)>,
    count: Option<(i64, usize)>,
}

impl Names {
    /// Starts a statement, in a line with this indentation.
    pub(super) fn start(&mut self, statement: &Mark, indent: usize) {
        // A block's names are forgotten where it ends.
        for name in self.lists.iter_mut().chain([&mut self.computed]) {
            name.take_if(|name| name.indent > indent);
        }
        self.k.take_if(|k| k.1 > indent);
        self.function.take_if(|function| *function >= indent);
        self.function = self.function.or(statement.text().starts_with("def ").then_some(indent));
        let target = target(statement.text()).map(|name| statement.line.mark_of(name));
        (self.target, self.is_written_out) = (target.map(|mark| Name { mark, indent }), false);

        // A `k` may also follow its game. One that is 0, or in an inner block, is a counter.
        if let Some((name, value)) = statement.text().split_once('=')
            && name.trim().eq_ignore_ascii_case("k")
            && let Some(k) = statement.line.mark_of(value.trim_matches([' ', '\t', ','])).number()
            && k.value > 0
            && self.count.take_if(|count| *count == (k.value, indent)).is_none()
            && self.k.as_ref().is_none_or(|outer| outer.1 == indent)
        {
            self.k = Some((k, indent));
        }
    }

    /// Refuses the statement that has ended, if it has changed a game's list.
    pub(super) fn finish(&mut self) -> Result<()> {
        let Some(Name { mark, indent }) = self.target.take() else { return Ok(()) };
        let is_this = |it: &Name| it.mark.text() == mark.text() && it.indent == indent;
        // A solution's own loop moves the pieces, but only a set-up paints the board.
        let is_painted = |board: &Name| board.mark.text() == mark.text() && self.function.is_none();
        let is_changed =
            self.lists.iter().flatten().any(is_this) || self.lists[0].iter().any(is_painted);
        if is_changed && !self.is_written_out {
            return Err(mark.error(Message::ChangedList(mark.shown())).advise(Hint::WriteItOut));
        }
        Ok(())
    }

    /// Notes that the statement has written out a board, or this many pieces.
    pub(super) fn written_out(&mut self, things: Things, length: usize) -> Result<()> {
        (self.lists[things as usize], self.is_written_out) = (self.target.clone(), true);
        if things == Things::Rows {
            self.function = None;
            return Ok(());
        }
        self.count = Some((length as i64, self.target.as_ref().map_or(0, |name| name.indent)));
        self.check_k()
    }

    /// Takes the error of a table that the statement computes. It counts if the table is called
    /// `board` or `pieces`, as `board2` is too, and its block has another part of a game.
    pub(super) fn computed(&mut self, error: &Diagnostic) -> Result<()> {
        let stem = |name: &Name| {
            name.mark.text().trim_end_matches(|c: char| !c.is_alphabetic()).to_owned()
        };
        let Some(name) = self.target.clone().filter(|it| matches!(&*stem(it), "board" | "pieces"))
        else {
            return Ok(());
        };
        let other = self.computed.replace(name.clone()).filter(|other| stem(other) != stem(&name));
        let has_a_partner =
            self.lists.iter().chain([&other]).flatten().any(|it| it.indent == name.indent);
        if has_a_partner { Err(error.clone()) } else { Ok(()) }
    }

    /// Compares the last game with the `k` before or after it, once.
    pub(super) fn check_k(&mut self) -> Result<()> {
        let Some((pieces, indent)) = self.count else { return Ok(()) };
        let Some((k, _)) = self.k.take().filter(|k| k.1 <= indent) else { return Ok(()) };
        self.count = None;
        let error =
            || k.mark.error(Message::OtherK { k: k.mark.shown(), pieces }).advise(Hint::MendK);
        if k.value == pieces { Ok(()) } else { Err(error()) }
    }
}

/// The name that a statement assigns to or changes: `x = …`, `x[0] += …`, `x.append(…)`, `del x[0]`.
fn target(statement: &str) -> Option<&str> {
    let deleted = statement.trim_start().strip_prefix("del ");
    let code = deleted.unwrap_or(statement).trim_start();
    let (name, rest) = code.split_at(code.find(|c: char| !c.is_alphanumeric() && c != '_')?);
    let is_assigned = rest.split_once('=').is_some_and(|(between, value)| {
        let between = between.trim().to_ascii_lowercase();
        (between.is_empty()
            || between.starts_with(['[', ',', '+', '*'])
            || between.starts_with(": list"))
            && !value.starts_with('=')
            && !value.trim().is_empty()
    });
    let is_changed = deleted.is_some() || CHANGES.iter().any(|method| rest.contains(method));
    (!name.is_empty() && (is_assigned || is_changed)).then_some(name)
}
