//! Proves that a dish repeats, one region at a time.
//!
//! Distant parts of a dish fall into rhythms of their own. With periods of 7, 11 and 13, the whole
//! first repeats after 1,001 cycles, though each part has shown all that it will do after 13.
//!
//! So we watch a window of cycles. A *pile* is the rocks of one run after one of the four tilts, and
//! its height is the number of cells that the tilt before filled in that run. Each cell that changes
//! links the pile that it belongs to with the pile that it feeds, and linked piles form a *region*.
//! So a region is closed: any cell that leads into it or out of it has not changed in the window.
//!
//! ```text
//!   cycle of the window    0   1   2   3   4   5
//!   region A               a   b   a   b   a   b     back at its start after 2
//!   region B               p   q   r   p   q   r     back at its start after 3
//! ```
//!
//! If every region comes back to its start, then each is fed the same unchanging cells as it was in
//! the window, replays it, and so again changes no cell that feeds another. That gives the rocks at
//! any cycle. If one does not come back, a longer window follows. The cells themselves are compared,
//! so no hash can collide.

use common::Direction::{self, East};
use common::bits::BitGrid;

use crate::methods::changes::Tracker;

pub struct Window {
    start: u64,
    rocks: BitGrid,
    /// Cycle after cycle, the cells that differ between its end and the end of the one before.
    flips: Vec<u32>,
    /// How many of them each cycle has.
    counts: Vec<usize>,
    regions: UnionFind,
    /// The most runs along either axis.
    most_runs: usize,
}

impl Window {
    pub fn new(tracker: &Tracker) -> Self {
        let most_runs = tracker.most_runs();
        let regions = UnionFind::new(4 * most_runs);
        let (start, rocks) = (tracker.cycles, tracker.rocks.clone());
        Self { start, rocks, flips: Vec::new(), counts: Vec::new(), regions, most_runs }
    }

    pub fn flips(&self) -> usize {
        self.flips.len()
    }

    pub fn watch(&mut self, tracker: &mut Tracker) {
        // The piles of the tilt east are numbered first, so the region of every flip has a low leader.
        let pile = |tracker: &Tracker, tilt: Direction, cell: u32| {
            let tilts_to_go = (tilt as usize + 3) % 4;
            (tilts_to_go * self.most_runs) as u32 + tracker.runs(tilt).of_cell[cell as usize]
        };
        tracker.spin(|tilt, tracker| {
            // Tilts go anticlockwise.
            let next = Direction::ALL[(tilt as usize + 3) % 4];
            let link =
                |cell| self.regions.link(pile(tracker, tilt, cell), pile(tracker, next, cell));
            tracker.changes.for_each(link);
        });
        self.counts.push(tracker.changes.count());
        tracker.changes.for_each(|cell| self.flips.push(cell));
    }

    /// Replays the window to see when each region first comes back. `None` if one never does.
    pub fn into_orbit(mut self, tracker: &Tracker) -> Option<Orbit> {
        let pile_of = &tracker.runs(East).of_cell;
        let mut moved = BitGrid::empty(self.rocks.size());
        let mut moved_in_region = vec![0_i32; self.most_runs];
        let mut periods = vec![0; self.most_runs];
        let mut flips = Vec::new();
        let mut cells = self.flips.iter();
        for (cycle, &count) in (1..).zip(&self.counts) {
            let earlier = flips.len();
            for &cell in cells.by_ref().take(count) {
                let leader = self.regions.leader(pile_of[cell as usize]);
                if periods[leader as usize] == 0 {
                    moved_in_region[leader as usize] +=
                        if moved.get(cell as usize) { -1 } else { 1 };
                    moved.flip(cell as usize);
                    flips.push(Flip { cell, cycle, leader });
                }
            }
            for &Flip { leader, .. } in &flips[earlier..] {
                if moved_in_region[leader as usize] == 0 {
                    periods[leader as usize] = cycle;
                }
            }
        }
        let all_came_back = flips.iter().all(|flip| periods[flip.leader as usize] != 0);
        all_came_back.then_some(Orbit { start: self.start, rocks: self.rocks, flips, periods })
    }
}

/// A cell that differs between the end of one cycle and the end of the next.
struct Flip {
    cell: u32,
    /// Counted from 1 at the start of the window.
    cycle: u32,
    /// The pile that stands for the cell's region.
    leader: u32,
}

/// The states that a dish goes through for ever.
pub struct Orbit {
    start: u64,
    rocks: BitGrid,
    /// One period of each region.
    flips: Vec<Flip>,
    /// The period of each leader's region.
    periods: Vec<u32>,
}

impl Orbit {
    /// The rocks at `cycle`. For a cycle of the lead-in, that is where they would have been had the
    /// dish always been repeating.
    pub fn rocks_at(&self, cycle: u64) -> BitGrid {
        let mut rocks = self.rocks.clone();
        for flip in &self.flips {
            let period = u64::from(self.periods[flip.leader as usize]);
            let phase = (cycle % period + period - self.start % period) % period;
            if u64::from(flip.cycle) <= phase {
                rocks.flip(flip.cell as usize);
            }
        }
        rocks
    }

    pub fn periods(&self) -> impl Iterator<Item = u64> {
        self.periods.iter().filter(|&&period| period != 0).map(|&period| u64::from(period))
    }
}

/// Union-find over the piles. Each pile points towards the leader of its set, which is the lowest.
struct UnionFind(Vec<u32>);

impl UnionFind {
    fn new(piles: usize) -> Self {
        Self((0..piles as u32).collect())
    }

    fn leader(&mut self, mut pile: u32) -> u32 {
        loop {
            let parent = self.0[pile as usize];
            let grandparent = self.0[parent as usize];
            if parent == grandparent {
                return parent;
            }
            self.0[pile as usize] = grandparent;
            pile = grandparent;
        }
    }

    fn link(&mut self, one: u32, other: u32) {
        let (one, other) = (self.leader(one), self.leader(other));
        self.0[one.max(other) as usize] = one.min(other);
    }
}
