//! The terms of the plain solver's sum over tiles, kept apart so that a mistake can change one.

use common::{Grid, Point};

use crate::reference::{Distances, ends, is_like_real};

/// Where a walk can end in one tile of each kind. The four tiles of a kind at the edge are added up.
#[derive(Clone, Copy)]
pub struct Diamond {
    /// How many whole tiles the walk crosses after leaving the first: 202300 in the puzzle.
    pub n: i128,
    /// A full tile next to a tip, and a full tile of the other parity.
    pub outer: i128,
    pub inner: i128,
    pub tips: i128,
    pub small: i128,
    pub large: i128,
}

/// A way to measure one tile from a plot of it, which may be a mistaken one.
type MeasureTile = fn(&Grid<u8>, Point) -> Distances;

impl Diamond {
    pub fn new(garden: &Grid<u8>, steps: u64, distances: MeasureTile) -> Option<Self> {
        let side = garden.size().width;
        let [middle, last] = [side / 2, side - 1];
        let tile = |[x, y]: [usize; 2], left| ends(&distances(garden, Point { x, y }), left as u64);
        let four_tiles = |entries: [_; 4], left| entries.map(|at| tile(at, left)).iter().sum();
        let corners = [[0, 0], [0, last], [last, 0], [last, last]];
        let plenty = 2 * side * side + middle;
        is_like_real(garden, steps).then(|| Self {
            n: (steps / side as u64).into(),
            outer: tile([middle, middle], plenty + 1),
            inner: tile([middle, middle], plenty),
            tips: four_tiles([[0, middle], [last, middle], [middle, 0], [middle, last]], last),
            small: four_tiles(corners, middle - 1),
            large: four_tiles(corners, side + middle - 1),
        })
    }

    pub fn edge_tiles(self) -> i128 {
        self.tips + self.n * self.small + (self.n - 1) * self.large
    }
}
