//! Points, directions and sizes. `x` grows eastwards and `y` southwards, both from 0.

use std::fmt;

/// The most cells that a grid or a picture may have on a side.
pub const MAX_SIDE: usize = 4096;

/// A cell of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Point {
    /// The column, from 0 at the left.
    pub x: usize,
    /// The row, from 0 at the top.
    pub y: usize,
}

impl Point {
    /// The Manhattan distance: the steps to `other` with nothing in the way.
    #[doc(hidden)]
    #[inline]
    pub const fn steps_to(self, other: Self) -> usize {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }

    /// The direction of `next`, if that is one step away.
    #[doc(hidden)]
    pub fn heading_to(self, next: Self) -> Option<Direction> {
        let step = [next.x as isize - self.x as isize, next.y as isize - self.y as isize];
        Direction::ALL.into_iter().find(|way| [way.dx(), way.dy()] == step)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.x, self.y)
    }
}

/// One of the four orthogonal directions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Up the page.
    North,
    /// To the right.
    East,
    /// Down the page.
    South,
    /// To the left.
    West,
}

impl Direction {
    /// Clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The way back.
    #[must_use]
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// What one step adds to `x`.
    pub const fn dx(self) -> isize {
        [0, 1, 0, -1][self as usize]
    }

    /// What one step adds to `y`.
    pub const fn dy(self) -> isize {
        [-1, 0, 1, 0][self as usize]
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["north", "east", "south", "west"][*self as usize])
    }
}

/// The extent of a grid, in cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    /// The number of columns.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
}

impl Size {
    /// As wide as it is high.
    pub const fn square(side: usize) -> Self {
        Self { width: side, height: side }
    }

    /// The number of cells.
    pub const fn area(self) -> usize {
        self.width * self.height
    }

    /// Every cell, in reading order.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Point { x, y }))
    }

    /// The cell one step from `point`, unless that is off the grid.
    #[inline]
    pub fn step(self, point: Point, direction: Direction) -> Option<Point> {
        self.offset(point, direction.dx(), direction.dy())
    }

    /// The cells one step from `point`, clockwise from north.
    pub fn neighbours(self, point: Point) -> impl Iterator<Item = Point> {
        Direction::ALL.into_iter().filter_map(move |direction| self.step(point, direction))
    }

    /// Whether `point` is in the first or the last row or column.
    #[doc(hidden)]
    pub fn is_on_edge(self, point: Point) -> bool {
        self.neighbours(point).count() < 4
    }

    /// The cell `dx` columns and `dy` rows from `point`, unless that is off the grid.
    #[inline]
    pub fn offset(self, point: Point, dx: isize, dy: isize) -> Option<Point> {
        let (x, y) = (point.x.checked_add_signed(dx)?, point.y.checked_add_signed(dy)?);
        (x < self.width && y < self.height).then_some(Point { x, y })
    }

    /// Checks a size that a generator was asked for.
    #[doc(hidden)]
    pub fn check_sides(self, smallest: usize) -> Result<(), SizeError> {
        let sides = smallest..=MAX_SIDE;
        let fits = sides.contains(&self.width) && sides.contains(&self.height);
        if fits { Ok(()) } else { Err(SizeError::OutOfRange { smallest }) }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// Why a generator cannot make a puzzle of some size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// A side is too short or too long.
    #[error("each side must be from {smallest} to {MAX_SIDE} cells")]
    OutOfRange {
        /// The shortest side that the generator takes.
        smallest: usize,
    },
    /// The puzzle needs a middle cell with as much grid on every side of it.
    #[error("the grid must be a square with an odd side, as real inputs are")]
    NotOddSquare,
}
