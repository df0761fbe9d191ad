//! The tile with its opposite edges joined.

use std::ops::{Add, Mul, Neg};

use common::{Direction, Point, Size};

use crate::Garden;

/// A cell of the tile, numbered in reading order.
pub type Cell = u32;

/// A number of tiles to the east and to the south.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shift {
    pub x: i64,
    pub y: i64,
}

impl Shift {
    /// Above zero if `other` points clockwise of this on the page.
    pub fn cross(self, other: Self) -> i64 {
        self.x * other.y - self.y * other.x
    }

    pub fn dot(self, other: Self) -> i64 {
        self.x * other.x + self.y * other.y
    }

    /// A quarter turn clockwise, so that `a.turned().dot(b)` is `a.cross(b)`.
    pub fn turned(self) -> Self {
        Self { x: -self.y, y: self.x }
    }
}

impl Add for Shift {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Mul<i64> for Shift {
    type Output = Self;

    fn mul(self, times: i64) -> Self {
        Self { x: self.x * times, y: self.y * times }
    }
}

impl Neg for Shift {
    type Output = Self;

    fn neg(self) -> Self {
        self * -1
    }
}

/// Where a step leads.
#[derive(Clone, Copy)]
pub struct Arrival {
    pub cell: Cell,
    pub shift: Shift,
}

pub struct Torus {
    pub size: Size,
    pub start: Cell,
    /// For each cell, a bit for each way that leads to a plot, and above them one for each way that
    /// leads into the next tile.
    ways: Vec<u8>,
    /// What a step each way adds to a cell, within the tile and across its edge.
    offsets: [[i32; 2]; 4],
}

impl Torus {
    pub fn new(garden: &Garden) -> Self {
        let size = garden.size();
        let (width, area) = (size.width as i32, size.area() as i32);
        let offsets =
            [[-width, area - width], [1, 1 - width], [width, width - area], [-1, width - 1]];
        let ways_from = |at: Point| {
            let bits =
                |way: Direction| match size.step(at, way) {
                    Some(next) => u8::from(!garden.rocks.contains(next)),
                    None => {
                        16 | u8::from(!garden.rocks.contains(
                            garden.wrap(at.x as isize + way.dx(), at.y as isize + way.dy()),
                        ))
                    }
                };
            Direction::ALL.into_iter().fold(0, |ways, way| ways | bits(way) << way as u8)
        };
        let start = (garden.start.y * size.width + garden.start.x) as Cell;
        Self { size, start, ways: size.points().map(ways_from).collect(), offsets }
    }

    pub fn point(&self, cell: Cell) -> Point {
        Point { x: cell as usize % self.size.width, y: cell as usize / self.size.width }
    }

    /// The ways that lead to a plot, but for those whose bits are in `barred`.
    #[inline]
    pub fn open_ways(&self, cell: Cell, barred: u8) -> impl Iterator<Item = Direction> + use<> {
        let mut ways = self.ways[cell as usize] & 15 & !barred;
        std::iter::from_fn(move || {
            let way = *Direction::ALL.get(ways.trailing_zeros() as usize)?;
            ways &= ways - 1;
            Some(way)
        })
    }

    #[inline]
    pub fn step(&self, cell: Cell, way: Direction) -> Arrival {
        let crosses = self.ways[cell as usize] >> (4 + way as u8) & 1;
        Arrival {
            cell: cell.wrapping_add_signed(self.offsets[way as usize][usize::from(crosses)]),
            shift: Shift { x: way.dx() as i64, y: way.dy() as i64 } * i64::from(crosses),
        }
    }
}
