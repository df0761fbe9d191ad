//! Spins the dish by following only what differs from one cycle earlier.
//!
//! After a tilt, the rocks of each run lie in a pile at one end. If the run holds one rock more than
//! it did a cycle ago, its pile covers one cell more, and nothing else about it is new:
//!
//! ```text
//!                  before the tilt west     after it
//!   last cycle     . O . . O . # . O .      O O . . . . # O . .
//!   this cycle     . O . O O . # . . O      O O O . . . # O . .
//!   changes              +         - +          +
//! ```
//!
//! So a tilt turns a list of arrivals and departures into another list, which feeds the next tilt.
//! An arrival and a departure in one run cancel, and the lists soon shrink to a handful of cells.

use common::Direction::{self, East, North, South, West};
use common::bits::BitGrid;

use crate::runs::{CYCLE, Runs};

/// The cells that differ from a cycle earlier, after the same tilt.
pub struct Changes {
    arrivals: Vec<u32>,
    departures: Vec<u32>,
}

impl Changes {
    pub fn cells(&self) -> impl Iterator<Item = u32> {
        self.arrivals.iter().chain(&self.departures).copied()
    }

    pub fn count(&self) -> usize {
        self.arrivals.len() + self.departures.len()
    }
}

#[derive(Clone, Copy)]
struct Pile {
    /// The first free cell.
    top: i32,
    /// The rocks that the run has gained and the pile has not yet. It is zero between tilts.
    surplus: i32,
}

/// Both sets of runs of a dish.
pub struct Tracks {
    rows: Runs,
    columns: Runs,
    pitch: i32,
}

impl Tracks {
    pub fn new(cubes: &BitGrid) -> Self {
        let pitch = cubes.pitch() as i32;
        Self { rows: Runs::along_rows(cubes), columns: Runs::along_columns(cubes), pitch }
    }

    pub fn runs(&self, tilt: Direction) -> &Runs {
        match tilt {
            North | South => &self.columns,
            West | East => &self.rows,
        }
    }
}

pub struct Spinner<'a> {
    pub tracks: &'a Tracks,
    /// The pile of each run, for each direction.
    piles: [Vec<Pile>; 4],
    /// From the latest tilt.
    pub changes: Changes,
    /// After the latest whole cycle.
    pub rocks: BitGrid,
    pub cycles: u64,
    /// The changes followed so far, and one more for each tilt.
    pub work: u64,
}

impl<'a> Spinner<'a> {
    pub fn new(tracks: &'a Tracks, rocks: &BitGrid) -> Self {
        let piles = Direction::ALL.map(|tilt| {
            let runs = tracks.runs(tilt);
            let ends = if matches!(tilt, North | West) { &runs.firsts } else { &runs.lasts };
            ends.iter().map(|&top| Pile { top, surplus: 0 }).collect()
        });
        // The cycle before the first is taken to be that of an empty dish, so every rock arrives.
        let arrivals = rocks.indexes().map(|cell| cell as u32).collect();
        let changes = Changes { arrivals, departures: Vec::new() };
        Self { tracks, piles, changes, rocks: rocks.clone(), cycles: 0, work: 0 }
    }

    /// Plays one cycle, and shows `watch` the changes that come out of each tilt.
    pub fn spin(&mut self, mut watch: impl FnMut(Direction, &Changes)) {
        for tilt in CYCLE {
            self.tilt(tilt);
            watch(tilt, &self.changes);
        }
        if self.cycles == 0 {
            // From here on, changes are measured from a real state: the rocks as they first lay.
            self.changes.departures = self.rocks.indexes().map(|cell| cell as u32).collect();
        }
        self.changes.cells().for_each(|cell| self.rocks.flip(cell as usize));
        self.cycles += 1;
    }

    fn tilt(&mut self, tilt: Direction) {
        self.work += self.changes.count() as u64 + 1;
        let run_of = &self.tracks.runs(tilt).of_cell[..];
        let piles = &mut self.piles[tilt as usize][..];
        let Changes { arrivals, departures } = &mut self.changes;
        let upwards = -(tilt.dy() as i32 * self.tracks.pitch + tilt.dx() as i32);

        // First each change is charged to its run, and from then on it names that run.
        for (list, gain) in [(&mut *arrivals, 1), (&mut *departures, -1)] {
            for change in list {
                *change = run_of[*change as usize];
                piles[*change as usize].surplus += gain;
            }
        }
        // Then it moves the top of that run's pile, unless it has been cancelled.
        keep(arrivals, |run| {
            let pile = &mut piles[run];
            let (cell, is_due) = (pile.top, i32::from(pile.surplus > 0));
            *pile = Pile { top: pile.top + is_due * upwards, surplus: pile.surplus - is_due };
            Candidate { cell, is_due }
        });
        keep(departures, |run| {
            let pile = &mut piles[run];
            let is_due = i32::from(pile.surplus < 0);
            *pile = Pile { top: pile.top - is_due * upwards, surplus: pile.surplus + is_due };
            Candidate { cell: pile.top, is_due }
        });
    }
}

struct Candidate {
    cell: i32,
    /// 1 or 0. Which it will be is too random to branch on, so it is used as a number.
    is_due: i32,
}

/// Replaces each run in `list` with its candidate's cell, and drops those that are not due.
fn keep(list: &mut Vec<u32>, mut candidate: impl FnMut(usize) -> Candidate) {
    let mut kept = 0;
    let slots = &mut list[..];
    for at in 0..slots.len() {
        let Candidate { cell, is_due } = candidate(slots[at] as usize);
        slots[kept] = cell as u32;
        kept += is_due as usize;
    }
    list.truncate(kept);
}
