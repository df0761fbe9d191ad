//! Breadth-first search on a patch of the map, with one bit for each plot.
//!
//! ```text
//!   . . . .        . 1 . .        2 1 2 .       Only the latest ring is kept as a list. A plot's
//!   . 0 # .   →    1 0 # .   →    1 0 # .       bit is cleared when it is reached, so rocks and
//!   . . . .        . 1 . .        2 1 2 .       visited plots look alike, and cost one test.
//! ```

use std::mem;

use common::bits::BitGrid;
use common::{Point, Size, progress};

use crate::{Garden, Map};

/// A rectangle of the endless map. The garden itself has its top left at (0, 0).
#[derive(Clone, Copy)]
pub struct Patch {
    pub left: isize,
    pub top: isize,
    pub size: Size,
}

impl Patch {
    /// All that a walk of `steps` steps could touch.
    pub fn in_range(garden: &Garden, map: Map, steps: u64) -> Self {
        match map {
            Map::Bounded => Self { left: 0, top: 0, size: garden.rocks.size() },
            Map::Endless => Self {
                left: garden.start.x as isize - steps as isize,
                top: garden.start.y as isize - steps as isize,
                size: Size::square(2 * steps as usize + 1),
            },
        }
    }

    /// Where `S` is within the patch.
    pub fn start(self, garden: &Garden) -> Point {
        let Point { x, y } = garden.start;
        Point { x: x.wrapping_add_signed(-self.left), y: y.wrapping_add_signed(-self.top) }
    }
}

#[derive(Clone)]
pub struct Flood {
    /// The plots not yet reached, inside a frame of rocks one cell thick.
    dry: BitGrid,
    ring: Vec<u32>,
    spare: Vec<u32>,
}

impl Flood {
    pub fn new(garden: &Garden, patch: Patch) -> Self {
        let tile = garden.size();
        let Size { width, height } = patch.size;
        let mut dry = BitGrid::empty(Size { width: width + 2, height: height + 2 });
        for y in 0..height {
            if let Some(twin) = y.checked_sub(tile.height) {
                let twin = dry.row(twin + 1).to_vec();
                dry.row_mut(y + 1).copy_from_slice(&twin);
                continue;
            }
            let first = garden.wrap(patch.left, patch.top + y as isize);
            let columns = (first.x..tile.width).chain((0..tile.width).cycle());
            let row = dry.row_mut(y + 1);
            for (at, x) in (1..=width).zip(columns) {
                row[at / 64] |=
                    u64::from(!garden.rocks.contains(Point { x, ..first })) << (at % 64);
            }
        }
        Self { dry, ring: Vec::new(), spare: Vec::new() }
    }

    /// Adds a plot to the current ring, unless the flood has already reached it.
    pub fn pour(&mut self, plot: Point) {
        let index = self.dry.index(Point { x: plot.x + 1, y: plot.y + 1 });
        if self.dry.take(index) {
            self.ring.push(index as u32);
        }
    }

    pub fn ring(&self) -> impl ExactSizeIterator<Item = Point> {
        self.ring.iter().map(|&index| self.unframed(index))
    }

    /// The plots of the ring that are in `marked`, which is of this flood's [`Self::frame`].
    pub fn ring_among<'a>(&'a self, marked: &'a BitGrid) -> impl Iterator<Item = Point> {
        let indexes = self.ring.iter().filter(|&&index| marked.get(index as usize));
        indexes.map(|&index| self.unframed(index))
    }

    /// The `plots` of the patch, as this flood lays them out.
    pub fn frame(&self, plots: impl Iterator<Item = Point>) -> BitGrid {
        let mut marked = BitGrid::empty(self.dry.size());
        plots.for_each(|plot| marked.flip(marked.index(Point { x: plot.x + 1, y: plot.y + 1 })));
        marked
    }

    fn unframed(&self, index: u32) -> Point {
        let framed = self.dry.point(index as usize);
        Point { x: framed.x - 1, y: framed.y - 1 }
    }

    /// Moves on to the next ring.
    pub fn spread(&mut self) {
        let pitch = self.dry.pitch() as u32;
        self.spare.resize(4 * self.ring.len(), 0);
        let mut count = 0;
        for &plot in &self.ring {
            for next in [plot - pitch, plot - 1, plot + 1, plot + pitch] {
                // Rocks are too random to branch on: always write, and keep it if it is a new plot.
                self.spare[count] = next;
                count += usize::from(self.dry.take(next as usize));
            }
        }
        self.spare.truncate(count);
        mem::swap(&mut self.ring, &mut self.spare);
    }

    /// Floods from `start`, and shows `visit` each ring up to the one `steps` away.
    pub fn run(mut self, start: Point, steps: u64, mut visit: impl FnMut(u64, &Self)) {
        self.pour(start);
        for distance in 0..=steps {
            if self.ring.is_empty() {
                break;
            }
            visit(distance, &self);
            self.spread();
            progress::report("steps", distance, Some(steps));
        }
    }
}

/// How many plots lie at each distance up to `steps`.
pub fn rings(garden: &Garden, map: Map, steps: u64) -> Vec<u64> {
    let patch = Patch::in_range(garden, map, steps);
    let mut rings = Vec::new();
    let flood = Flood::new(garden, patch);
    flood.run(patch.start(garden), steps, |_, flood| rings.push(flood.ring.len() as u64));
    rings
}
