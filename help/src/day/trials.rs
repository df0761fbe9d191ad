//! What it takes to try someone else's solver fairly, and to simplify a puzzle that it fails on.

use std::ops::Range;

use common::{Grid, Point};

use crate::questions::Part;

/// A *trial* is a puzzle that a solver is run on. This is what a day knows about making them.
pub struct Trials {
    /// How a valid puzzle differs from the real inputs that were measured.
    pub oddities: fn(&str) -> Vec<Oddity>,
    /// Puzzles that each go against something that solvers often assume.
    pub probes: fn() -> Vec<String>,
    /// Each may make a grid simpler within a region, and may also leave it invalid.
    pub simplifiers: &'static [fn(&mut Grid<u8>, &Region)],
    /// What a puzzle has that could decide whether a bug shows, in words that follow "puzzles".
    pub features: fn(&str) -> Vec<&'static str>,
    /// Puzzles of the real size with next to nothing in them, each of which asks one thing of a solver.
    pub specimens: fn() -> Vec<Specimen>,
}

pub struct Specimen {
    pub description: &'static str,
    pub text: String,
}

/// The words of those features that a puzzle has.
pub fn present(features: &[(bool, &'static str)]) -> Vec<&'static str> {
    features.iter().filter_map(|&(has, words)| has.then_some(words)).collect()
}

/// One way in which a valid puzzle is unlike all real inputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Oddity {
    /// What holds for every real input, but not here.
    pub usually: &'static str,
    pub kind: Departure,
    /// The only part that could depend on it.
    pub part: Option<Part>,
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
