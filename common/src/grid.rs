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
        size.points().for_each(|point| cells.push(cell(point)));
        Self { width: size.width, height: size.height, cells }
    }

    /// Its width and height.
    pub fn size(&self) -> Size {
        Size { width: self.width, height: self.height }
    }

    /// Every value, in reading order.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks(self.width.max(1))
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
