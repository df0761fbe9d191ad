//! A rectangle of values.

use std::ops::{Index, IndexMut};

use crate::{Point, Size};

/// A rectangle of values, indexed by [`Point`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    width: usize,
    height: usize,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// Calls `cell` for each point, in reading order.
    pub fn from_fn(size: Size, mut cell: impl FnMut(Point) -> T) -> Self {
        let mut cells = Vec::with_capacity(size.area());
        for y in 0..size.height {
            cells.extend((0..size.width).map(|x| cell(Point { x, y })));
        }
        Self { width: size.width, height: size.height, cells }
    }

    /// Its width and height.
    pub fn size(&self) -> Size {
        Size { width: self.width, height: self.height }
    }

    /// The value at `point`, unless that is off the grid.
    pub fn get(&self, point: Point) -> Option<&T> {
        (point.x < self.width && point.y < self.height).then(|| &self[point])
    }

    /// Every value, in reading order.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks(self.width.max(1))
    }

    /// The rows, from the top, to change.
    pub fn rows_mut(&mut self) -> impl Iterator<Item = &mut [T]> {
        self.cells.chunks_mut(self.width.max(1))
    }

    /// The points whose values pass `test`, in reading order.
    pub fn points_where(&self, test: impl Fn(&T) -> bool) -> impl Iterator<Item = Point> {
        self.size().points().filter(move |&point| test(&self[point]))
    }

    /// The grid as a puzzle's text: a character a cell, and a line feed after each row.
    pub fn to_text(&self, symbol: impl Fn(&T) -> u8) -> String {
        let mut text = String::with_capacity(self.cells.len() + self.height);
        for row in self.rows() {
            text.extend(row.iter().map(|cell| char::from(symbol(cell))));
            text.push('\n');
        }
        text
    }

    #[inline]
    fn position(&self, point: Point) -> usize {
        assert!(point.x < self.width, "a point beyond the last column");
        point.y * self.width + point.x
    }
}

impl Grid<u8> {
    /// [`Self::to_text`], for a grid whose cells are their own symbols.
    #[doc(hidden)]
    pub fn text(&self) -> String {
        self.to_text(|&symbol| symbol)
    }
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    fn index(&self, point: Point) -> &T {
        &self.cells[self.position(point)]
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    fn index_mut(&mut self, point: Point) -> &mut T {
        let position = self.position(point);
        &mut self.cells[position]
    }
}
