//! What it takes to try someone else's solver fairly, and to simplify a puzzle that it fails on.

use std::ops::Range;

use common::{Grid, Point};

use crate::questions::Part;

/// One way in which a valid puzzle is unlike all real inputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Oddity {
    /// What holds for every real input, but not here.
    pub usually: &'static str,
    pub kind: Departure,
    /// The only part that could depend on it.
    part: Option<Part>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Departure {
    /// Something that solvers rely on. A simpler puzzle keeps to it.
    Rule,
    Size,
    /// A quantity outside its real range.
    Measure,
}

impl Departure {
    /// An oddity of this kind, unless what is `usually` so `holds`.
    pub fn unless(self, holds: bool, usually: &'static str) -> Option<Oddity> {
        (!holds).then_some(Oddity { usually, kind: self, part: None })
    }

    /// The same, where only this `part` could depend on it.
    pub fn in_part_unless(self, part: Part, holds: bool, usually: &'static str) -> Option<Oddity> {
        self.unless(holds, usually).map(|oddity| Oddity { part: Some(part), ..oddity })
    }
}

impl Oddity {
    pub fn matters_to(&self, part: Part) -> bool {
        self.part.is_none_or(|only| only == part)
    }
}

#[derive(Clone)]
pub struct Region {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

impl Region {
    pub fn contains(&self, point: Point) -> bool {
        self.columns.contains(&point.x) && self.rows.contains(&point.y)
    }

    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.rows.clone().flat_map(|y| self.columns.clone().map(move |x| Point { x, y }))
    }

    /// Turns each of `symbols` into `.`.
    pub fn clear(&self, grid: &mut Grid<u8>, symbols: &[u8]) {
        for point in self.points() {
            if symbols.contains(&grid[point]) {
                grid[point] = b'.';
            }
        }
    }
}
