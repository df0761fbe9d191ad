//! Which puzzles to try, the most telling first, since a slow solver will see only a few.

use crate::day::trials::Region;
use crate::day::{Day, Generator, Grids, Outline};
use crate::questions::Part;
use common::{Grid, Point, Size};

use super::edits::grid;
use super::trial::Trial;

/// A grid with no inner cell trips solvers in ways that no real input would.
const SMALLEST_FAIR_SIDE: usize = 3;

/// How many odd puzzles it takes to grow from the smallest size to the usual one.
const RAMP: u64 = 55;

/// So far apart that neighbouring seeds give plans that share no puzzle.
const SEEDS_TO_A_PLAN: u64 = 1 << 32;

/// A generator gives a puzzle like a real one within far fewer tries than this.
const PATIENCE: usize = 5000;

pub struct Plan<'a> {
    day: &'a Day,
    parts: &'a [Part],
    next_seed: u64,
    /// The one size for every puzzle, if there is one.
    size: Option<Size>,
    probes: Option<std::vec::IntoIter<String>>,
    dealt: u64,
    grown: u64,
}

impl<'a> Plan<'a> {
    pub fn new(day: &'a Day, parts: &'a [Part], seed: u64, size: Option<Size>) -> Self {
        Self {
            day,
            parts,
            next_seed: seed.wrapping_mul(SEEDS_TO_A_PLAN),
            size,
            probes: None,
            dealt: 0,
            grown: 0,
        }
    }

    /// Two like real ones come first, and then one in three is. The rest are odd in some way.
    pub fn deal(&mut self) -> Option<Trial> {
        self.dealt += 1;
        let is_real_turn = self.dealt == 1 || self.dealt % 3 == 2;
        match (&self.day.generator, self.size) {
            (Generator::Grids(grids), Some(size)) if size == grids.usual && is_real_turn => {
                self.like_real()
            }
            (_, Some(size)) => self.generate(Some(size)),
            _ if is_real_turn => self.like_real(),
            _ => self.probe().or_else(|| self.growing()),
        }
    }

    pub fn like_real(&mut self) -> Option<Trial> {
        (0..PATIENCE).find_map(|_| {
            let size = self.grids().map(|grids| real_size(grids, self.next_seed));
            self.generate(size).filter(Trial::is_like_real)
        })
    }

    /// A few puzzles of each side from the smallest up, to look for a failure among.
    pub fn small(&mut self, turn: usize) -> Option<Trial> {
        let grids = self.grids()?;
        self.generate(Some(outlined(grids, grids.smallest.max(SMALLEST_FAIR_SIDE) + turn / 6, 0)))
    }

    /// Small puzzles that differ in outline and in how much they hold, to see what failures share.
    pub fn varied(&mut self, turn: usize) -> Option<Trial> {
        let (grids, length) = (self.grids()?, 6 + turn % 5);
        let size = match grids.outline {
            Outline::Oblong => Size { width: length + turn % 3, height: length + 1 },
            _ => outlined(grids, length, 0),
        };
        let mut grid = grid(&self.generate(Some(size))?.text);
        if let Some(simplify) = self.day.trials.simplifiers.first().filter(|_| turn % 4 == 3) {
            simplify(&mut grid, &Region { columns: 0..size.width, rows: 0..size.height });
        }
        Trial::new(self.day, grid.to_text(|&symbol| symbol), self.parts).ok()
    }

    /// A small puzzle near the top left of an empty grid of `size`, for a solver that takes no other size.
    pub fn embedded(&mut self, turn: usize, size: Size) -> Option<Trial> {
        let small = grid(&self.small(turn)?.text);
        let cell = |at: Point| {
            size.offset(at, -1, -1).and_then(|at| small.get(at)).copied().unwrap_or(b'.')
        };
        Trial::new(self.day, Grid::from_fn(size, cell).to_text(|&symbol| symbol), self.parts).ok()
    }

    fn probe(&mut self) -> Option<Trial> {
        // The first odd puzzle is a small one, which tells whether the solver takes other sizes at all.
        if self.grown == 0 {
            return None;
        }
        let probes = self.probes.get_or_insert_with(|| (self.day.trials.probes)().into_iter());
        probes.find_map(|text| Trial::new(self.day, text, self.parts).ok())
    }

    /// Sides grow with the cube of the turn, because most mistakes show on a small grid.
    fn growing(&mut self) -> Option<Trial> {
        let turn = self.grown;
        self.grown += 1;
        let size = self.grids().map(|grids| {
            let smallest = grids.smallest.max(SMALLEST_FAIR_SIDE) + 3;
            let growth =
                (grids.usual.width - smallest) as u64 * turn.min(RAMP).pow(3) / RAMP.pow(3);
            outlined(grids, smallest + growth as usize, turn as usize)
        });
        self.generate(size)
    }

    fn grids(&self) -> Option<&'a Grids> {
        match &self.day.generator {
            Generator::Grids(grids) => Some(grids),
            Generator::Numbers(_) => None,
        }
    }

    fn generate(&mut self, size: Option<Size>) -> Option<Trial> {
        let text = self.day.generator.generate(self.next_seed, size).ok()?;
        self.next_seed = self.next_seed.wrapping_add(1);
        Trial::new(self.day, text, self.parts).ok()
    }
}

fn real_size(grids: &Grids, seed: u64) -> Size {
    let Size { width, height } = grids.usual;
    match grids.outline {
        Outline::Oblong if seed % 2 == 1 => Size { width: height, height: width },
        _ => grids.usual,
    }
}

/// Oblongs are square, wider than high and higher than wide, by turns.
fn outlined(grids: &Grids, side: usize, turn: usize) -> Size {
    match grids.outline {
        Outline::Square => Size::square(side),
        Outline::OddSquare => Size::square(side | 1),
        Outline::Oblong => {
            Size { width: side + [0, 2, 0][turn % 3], height: side + [0, 0, 2][turn % 3] }
        }
    }
}
