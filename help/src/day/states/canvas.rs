//! A rectangle of cells that may lie anywhere on a puzzle's map.

use common::{Grid, Point, Size};

/// An x and a y, from the top left corner of the input.
pub type Coordinates = [isize; 2];

pub fn coordinates(at: Point) -> Coordinates {
    [at.x as isize, at.y as isize]
}

/// A negative x or y gives a point that is on no grid.
pub fn point([x, y]: Coordinates) -> Point {
    Point { x: x as usize, y: y as usize }
}

/// What a cell holds, whatever symbol it was printed with.
#[derive(Clone, Copy, PartialEq)]
pub enum Ink {
    Plain,
    Marked,
    /// A wall, a cube or the like, which the input puts there.
    Fixed,
    /// It may be plain or marked, as under an `S`.
    Either,
}

impl Ink {
    pub fn marked_if(is_marked: bool) -> Self {
        if is_marked { Self::Marked } else { Self::Plain }
    }

    pub fn fits(self, other: Self) -> bool {
        let both = [self, other];
        self == other || both.contains(&Self::Either) && !both.contains(&Self::Fixed)
    }
}

pub struct Canvas<T> {
    /// Where its top left cell is.
    pub corner: Coordinates,
    pub grid: Grid<T>,
}

impl<T: Copy> Canvas<T> {
    pub fn from_fn([x, y]: Coordinates, size: Size, cell: impl Fn(Coordinates) -> T) -> Self {
        let grid = Grid::from_fn(size, |at| cell([x + at.x as isize, y + at.y as isize]));
        Self { corner: [x, y], grid }
    }

    pub fn get(&self, [x, y]: Coordinates) -> Option<T> {
        self.grid.get(point([x - self.corner[0], y - self.corner[1]])).copied()
    }

    pub fn row(&self, y: usize) -> impl Iterator<Item = (Coordinates, T)> {
        let ([left, top], width) = (self.corner, self.grid.size().width);
        let cells = (left..).zip(&self.grid.cells()[y * width..][..width]);
        cells.map(move |(x, &cell)| ([x, top + y as isize], cell))
    }

    /// In reading order.
    pub fn cells(&self) -> impl Iterator<Item = (Coordinates, T)> {
        (0..self.grid.size().height).flat_map(|y| self.row(y))
    }

    pub fn map<U: Copy>(&self, change: impl Fn(Coordinates, T) -> U) -> Canvas<U> {
        let [left, top] = self.corner;
        let cell = |[x, y]: Coordinates| change([x, y], self.grid[point([x - left, y - top])]);
        Canvas::from_fn(self.corner, self.grid.size(), cell)
    }
}

impl Canvas<Ink> {
    pub fn marks(&self) -> impl Iterator<Item = Coordinates> {
        self.cells().filter(|&(_, ink)| ink == Ink::Marked).map(|(at, _)| at)
    }
}
