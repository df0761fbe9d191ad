//! Pictures as cells with meanings. Colours, pixels and file formats are a renderer's business.

use std::fmt;
use std::time::Duration;

use crate::{Direction, Grid, Point, Size};

/// One still picture.
pub type Picture = Grid<Cell>;

/// One cell of a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Cell {
    /// The ASCII character for it in the puzzle's own notation.
    pub symbol: u8,
    /// What it means.
    pub role: Role,
    /// What it looks like.
    pub shape: Shape,
}

impl Cell {
    /// Nothing of interest.
    pub const GROUND: Self = Self::new(b'.', Role::Ground, Shape::Block);
    /// Something in the way.
    pub const WALL: Self = Self::new(b'#', Role::Wall, Shape::Block);

    /// A cell from its three fields.
    pub const fn new(symbol: u8, role: Role, shape: Shape) -> Self {
        Self { symbol, role, shape }
    }
}

/// What a cell means. A renderer gives each role a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Role {
    /// The background.
    Ground,
    /// Something in the way.
    Wall,
    /// There, but beside the point.
    Faint,
    /// What the answer counts.
    Counted,
    /// What is still changing.
    Restless,
    /// Reached from the start: 0 is nearest and 255 farthest.
    Distance(u8),
    /// Where it all begins.
    Start,
    /// Where it is heading.
    Goal,
    /// The reason that there is no answer.
    Fault,
    /// A way that others follow.
    Road,
}

impl Role {
    /// The shade for a cell that is `steps` away, where none is more than `farthest` away.
    pub fn distance(steps: usize, farthest: usize) -> Self {
        Self::Distance((steps as u64 * 255 / farthest.max(1) as u64) as u8)
    }
}

/// What a cell looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shape {
    /// It fills the cell.
    Block,
    /// Round, and nearly as large as the cell.
    Disc,
    /// Small.
    Dot,
    /// A line through the middle that joins two sides.
    Pipe([Direction; 2]),
}

/// One entry of a legend.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Key {
    /// A sample.
    pub cell: Cell,
    /// What such a cell is, in the puzzle's words.
    pub meaning: &'static str,
}

impl Key {
    /// An entry from its two fields.
    pub const fn new(cell: Cell, meaning: &'static str) -> Self {
        Self { cell, meaning }
    }
}

/// Where the copies of a map meet, in a picture of several.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct Tiling {
    pub tile: Size,
    /// The cell of a tile that is at the picture's top left.
    pub first: Point,
}

/// A picture and how it came about. Frames are drawn on demand, so a still costs one frame.
pub struct Film<'a> {
    legend: Vec<Key>,
    last: usize,
    pace: Duration,
    tiling: Option<Tiling>,
    corner: [isize; 2],
    draw: Box<dyn Fn(usize) -> Picture + 'a>,
}

impl<'a> Film<'a> {
    /// `draw` draws the moments `0..=last`, all at one size.
    #[doc(hidden)]
    pub fn new(legend: Vec<Key>, last: usize, draw: impl Fn(usize) -> Picture + 'a) -> Self {
        Self {
            legend,
            last,
            pace: Duration::from_millis(80),
            tiling: None,
            corner: [0, 0],
            draw: Box::new(draw),
        }
    }

    /// For a film whose frames differ so much that each needs longer to take in.
    #[doc(hidden)]
    #[must_use]
    pub fn slowly(self) -> Self {
        Self { pace: Duration::from_millis(350), ..self }
    }

    #[doc(hidden)]
    #[must_use]
    pub fn tiled(self, tiling: Tiling, corner: [isize; 2]) -> Self {
        Self { tiling: Some(tiling), corner, ..self }
    }

    /// The x and y of the top left cell, from that of the input. On an endless map they may be negative.
    pub fn corner(&self) -> [isize; 2] {
        self.corner
    }

    #[doc(hidden)]
    pub fn tiling(&self) -> Option<Tiling> {
        self.tiling
    }

    /// What the cells mean.
    pub fn legend(&self) -> &[Key] {
        &self.legend
    }

    /// How long each frame should be shown.
    pub fn pace(&self) -> Duration {
        self.pace
    }

    /// The number of the last frame. The first is 0.
    pub fn last(&self) -> usize {
        self.last
    }

    /// One frame, or the last if there are not so many.
    pub fn frame(&self, number: usize) -> Picture {
        (self.draw)(number.min(self.last))
    }

    /// The last frame: the picture that goes with the answer.
    pub fn still(&self) -> Picture {
        (self.draw)(self.last)
    }

    /// At most `most` frames, evenly spread, ending with the still.
    pub fn frames(&self, most: usize) -> impl ExactSizeIterator<Item = Picture> {
        let count = most.min(self.last + 1);
        (0..count).rev().map(move |to_go| {
            let back = to_go as u64 * self.last as u64 / (count as u64 - 1).max(1);
            (self.draw)(self.last - back as usize)
        })
    }
}

impl fmt::Debug for Film<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Film")
            .field("legend", &self.legend)
            .field("last", &self.last)
            .finish_non_exhaustive()
    }
}
