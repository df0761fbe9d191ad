//! How a day describes the grids and numbers that a solver may print on its way to the answer.

use common::{Grid, Point, Size};

use super::mistakes::{Fallible, Slips};

/// The cells of all the states that a day may keep at once.
pub const MOST_CELLS_KEPT: usize = 100_000_000;

/// A solver that can draw the states that it goes through, and say why each cell is as it is.
pub trait Trace: Fallible {
    /// The kinds of grid that people print, the likeliest first.
    fn views(&self) -> Vec<View>;

    /// The states up to `most`, as a solver with these slips has them. `None` if no slip would show.
    fn states(&self, view: &View, slips: &Slips, most: u64) -> Option<States<'_>>;

    /// Explains the cells of one state, drawn in this size.
    fn examiner(&self, view: &View, count: u64, size: Size) -> Box<dyn Fn(Point) -> Reason + '_>;

    /// The lists of numbers that people print, the likeliest first.
    fn numberings(&self) -> Vec<Numbering> {
        Vec::new()
    }
}

/// A kind of grid. Each of its cells is marked, plain, or fixed by the input.
#[derive(Clone, Copy, PartialEq)]
pub struct View {
    /// What it shows, such as "the loop".
    pub name: &'static str,
    /// What one cell is called.
    pub cell: &'static str,
    pub frame: Frame,
    pub mark: u8,
    pub fixed: Option<u8>,
    /// The other symbols that it has.
    pub plain: &'static str,
    /// What a plain, a marked and a fixed cell are, to follow "yours is".
    pub words: [&'static str; 3],
    /// Whether people use its mark for other things too.
    pub is_mark_unsure: bool,
    /// Whether it is tried only on a grid that no earlier view can read.
    pub is_fallback: bool,
    /// The parameters that count its states, the finest first, and how many states one of each is.
    /// A view with none has only one state.
    pub units: &'static [(&'static str, u64)],
    /// Where to look if all such grids are right.
    pub later: &'static str,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Frame {
    Exactly(Size),
    /// Any part of an endless map of such tiles, centred on the home tile or else on its start.
    Tiled {
        tile: Size,
        start: Point,
    },
    /// Any size, from the top left corner.
    Any,
}

impl Frame {
    /// The puzzle's own x and y for a cell of a grid of this size.
    pub fn place(self, size: Size, at: Point) -> [isize; 2] {
        let Self::Tiled { tile, start } = self else { return [at.x as isize, at.y as isize] };
        let before = |side: usize, tile: usize, start: usize| {
            if side.is_multiple_of(tile) {
                (side / tile / 2 * tile) as isize
            } else {
                (side / 2) as isize - start as isize
            }
        };
        [
            at.x as isize - before(size.width, tile.width, start.x),
            at.y as isize - before(size.height, tile.height, start.y),
        ]
    }
}

pub struct States<'a> {
    /// The last that is worth searching.
    pub last: u64,
    /// The one that the question is about.
    pub asked: Option<u64>,
    /// `None` for a state that is out of reach.
    pub draw: Box<dyn Fn(u64, Size) -> Option<Grid<u8>> + 'a>,
}

impl<'a> States<'a> {
    pub fn new(
        last: u64,
        asked: Option<u64>,
        draw: impl Fn(u64, Size) -> Option<Grid<u8>> + 'a,
    ) -> Self {
        Self { last, asked, draw: Box::new(draw) }
    }
}

/// Why a cell is as it is, by the puzzle's rule.
#[derive(Default)]
pub struct Reason {
    pub why: String,
    /// The other cells that decide it.
    pub cells: Vec<Point>,
    /// What it may share with other cells. Each can follow "all of them".
    pub traits: Vec<String>,
}

impl Reason {
    pub fn new(why: impl Into<String>, cells: Vec<Point>) -> Self {
        Self { why: why.into(), cells, traits: Vec::new() }
    }

    #[must_use]
    pub fn sharing(mut self, holds: bool, words: impl Into<String>) -> Self {
        self.traits.extend(holds.then(|| words.into()));
        self
    }
}

/// A list of the answers after `first`, `first + stride`, ... of the parameter called `unit`.
pub struct Numbering {
    pub unit: &'static str,
    pub first: u64,
    pub stride: u64,
}

impl Numbering {
    /// From 0 or from 1, and then every second one.
    pub fn usual(unit: &'static str) -> Vec<Self> {
        [(1, 1), (0, 1), (2, 2), (0, 2), (1, 2)]
            .map(|(first, stride)| Self { unit, first, stride })
            .into()
    }
}
