//! The ceiling: a representation that holds no stacks, and so costs next to nothing.
//!
//! A game is first played on real stacks, with every answer that they give written down.
//! [`Replayed`] then reads those answers back in order. What time remains is `Game`'s own, and no
//! real representation can be faster than that.

use std::cell::{Cell as Mutable, RefCell};
use std::ops::Range;
use std::rc::Rc;
use std::time::Duration;

use newgame_core::stacks::DefaultStacks;
use newgame_core::{Cell, Order, Piece, Setup, Stacks};

use crate::part::Part;
use crate::sample::Case;

// `Stacks::new` is given nothing but the set-up, so these two carry what else it needs.
thread_local! {
    static WRITTEN: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static CUED: Mutable<&'static [u8]> = const { Mutable::new(&[]) };
}

/// Real stacks that write down each answer that they give.
struct Recorded(DefaultStacks);

impl Recorded {
    fn write(answer: u8) -> u8 {
        WRITTEN.with_borrow_mut(|written| written.push(answer));
        answer
    }
}

impl Stacks for Recorded {
    fn new(setup: &Setup) -> Self {
        Self(DefaultStacks::new(setup))
    }

    fn cell_of(&self, piece: Piece) -> Cell {
        Cell::from_byte(Self::write(self.0.cell_of(piece).to_byte()))
    }

    fn level_of(&self, piece: Piece) -> u8 {
        Self::write(self.0.level_of(piece))
    }

    fn carry(&mut self, piece: Piece, to: Cell, order: Order) -> u8 {
        Self::write(self.0.carry(piece, to, order))
    }
}

/// Gives one game's recorded answers, in order.
pub(crate) struct Replayed {
    answers: &'static [u8],
    given: Mutable<usize>,
}

impl Replayed {
    #[inline]
    fn next(&self) -> u8 {
        self.answers[self.given.replace(self.given.get() + 1)]
    }
}

impl Stacks for Replayed {
    #[inline]
    fn new(_: &Setup) -> Self {
        Self { answers: CUED.get(), given: Mutable::new(0) }
    }

    #[inline]
    fn cell_of(&self, _: Piece) -> Cell {
        Cell::from_byte(self.next())
    }

    #[inline]
    fn level_of(&self, _: Piece) -> u8 {
        self.next()
    }

    #[inline]
    fn carry(&mut self, _: Piece, _: Cell, _: Order) -> u8 {
        self.next()
    }
}

/// Records this part of all the games. Returns a function that times the replay of some of them.
pub(crate) fn timer(part: Part, cases: Rc<[Case]>) -> impl Fn(Range<usize>) -> Option<Duration> {
    // A recording is kept until the program ends. Counting references to it would add to the
    // set-up's time.
    let record = |case| {
        part.play::<Recorded>(case);
        &*WRITTEN.take().leak()
    };
    let recordings: Vec<_> = cases.iter().map(record).collect();
    move |games| {
        let recordings = &recordings[games.clone()];
        part.time::<Replayed>(&cases[games], |index| CUED.set(recordings[index]))
    }
}
