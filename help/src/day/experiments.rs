//! The things about a puzzle that can decide whether a bug shows, and how to vary each of them alone.

use common::{Direction, Grid, Point, Size};

use crate::questions::Part;

pub struct Experiment {
    /// It appears in JSON, so it never changes.
    pub name: &'static str,
    /// What is varied, in words that can follow "it depends on".
    pub subject: &'static str,
    /// Where to look, if it does. It names no cause, since many bugs depend on the same thing.
    pub advice: &'static str,
    pub parts: &'static [Part],
    pub design: Design,
}

pub enum Design {
    /// Changes one thing in a given puzzle.
    Vary(fn(&Grid<u8>) -> Vec<Variation>),
    /// For what can't be changed alone: generated puzzles are sorted into kinds. The function gives
    /// the index of a puzzle's kind. The kind that trips most solvers is first.
    Sort(&'static [&'static str], fn(&str) -> Option<usize>),
}

impl Experiment {
    pub fn is_varied(&self) -> bool {
        matches!(self.design, Design::Vary(_))
    }

    /// The kind of a puzzle, if this experiment sorts them.
    pub fn kind(&self, text: &str) -> Option<&'static str> {
        let Design::Sort(kinds, kind_of) = self.design else { return None };
        Some(kinds[kind_of(text)?])
    }
}

/// One change to a puzzle.
#[derive(Default)]
pub struct Variation {
    pub label: &'static str,
    /// It is made in several ways where one could come out right by luck. Those with no answer are dropped.
    pub grids: Vec<Grid<u8>>,
    /// The label of an earlier variation, if this one can't help making that change too.
    pub side_effect: Option<&'static str>,
    /// Takes apart the solver's error in part 2, if the puzzle is so plain that each term has a meaning.
    pub split: Option<fn(i128) -> Vec<Term>>,
}

/// A share of an error: `amount` times `unit`.
#[derive(Debug, PartialEq)]
pub struct Term {
    pub amount: i128,
    pub unit: &'static str,
    /// What there are `unit` of.
    pub counts: &'static str,
}

impl Variation {
    pub fn new(label: &'static str, grids: impl IntoIterator<Item = Grid<u8>>) -> Self {
        Self { label, grids: grids.into_iter().collect(), ..Self::default() }
    }
}

/// `grid` with `symbol` at each point that passes `test`.
pub fn painted(grid: &Grid<u8>, symbol: u8, test: impl Fn(Point) -> bool) -> Grid<u8> {
    Grid::from_fn(grid.size(), |at| if test(at) { symbol } else { grid[at] })
}

/// Mirrored left to right, top to bottom, both ways, and along the diagonal, in that order.
pub fn mirrors(grid: &Grid<u8>) -> Vec<Variation> {
    let size @ Size { width, height } = grid.size();
    let mirror = |label, size, source: &dyn Fn(Point) -> Point| {
        Variation::new(label, [Grid::from_fn(size, |at| grid[source(at)])])
    };
    let across = |at: Point| Point { x: width - 1 - at.x, ..at };
    let down = |at: Point| Point { y: height - 1 - at.y, ..at };
    let swapped = Size { width: height, height: width };
    vec![
        mirror("mirrored left to right", size, &across),
        mirror("mirrored top to bottom", size, &down),
        mirror("mirrored both ways", size, &|at| across(down(at))),
        mirror("rows and columns swapped", swapped, &|at| Point { x: at.y, y: at.x }),
    ]
}

/// With the cells along each edge turned into `symbol`, and then those along all four.
pub fn edges(grid: &Grid<u8>, symbol: u8, labels: [&'static str; 5]) -> Vec<Variation> {
    let choices = Direction::ALL.chunks(1).chain([&Direction::ALL[..]]);
    let with_band = |sides: &[Direction], depth: isize| {
        let leaves = |at, side: &Direction| {
            grid.size().offset(at, depth * side.dx(), depth * side.dy()).is_none()
        };
        painted(grid, symbol, |at| sides.iter().any(|side| leaves(at, side)))
    };
    let variation = |(sides, label)| Variation::new(label, (1..=5).map(|n| with_band(sides, n)));
    choices.zip(labels).map(variation).collect()
}

/// The top left of `grid`, cut to each outline. No side is longer than `most`.
pub fn outlines(grid: &Grid<u8>, most: usize) -> Vec<Variation> {
    let longest = grid.size().width.min(grid.size().height).min(most);
    let cut = |label, narrower: usize, lower: usize| {
        let sides = (5..=longest).rev().take(5);
        let cuts = sides.map(|side| Size { width: side - narrower, height: side - lower });
        Variation::new(label, cuts.map(|size| Grid::from_fn(size, |at| grid[at])))
    };
    vec![cut("wider than tall", 0, 2), cut("taller than wide", 2, 0), cut("square", 0, 0)]
}
