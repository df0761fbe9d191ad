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

use crate::methods::runs::{CYCLE, Runs};

/// The cells that differ from a cycle earlier, after the same tilt.
pub struct Changes {
    arrivals: Vec<u32>,
    departures: Vec<u32>,
}

impl Changes {
    #[inline(always)]
    pub fn for_each(&self, mut visit: impl FnMut(u32)) {
        for list in [&self.arrivals, &self.departures] {
            for &cell in list {
                visit(cell);
            }
        }
    }

    pub fn count(&self) -> usize {
        self.arrivals.len() + self.departures.len()
    }
}

/// Plays cycles by tracking their changes.
pub struct Tracker {
    rows: Runs,
    columns: Runs,
    /// For each run, the departures that its pile has yet to feel. They are zero between tilts.
    debts: Vec<i32>,
    /// From the latest tilt.
    pub changes: Changes,
    /// After the latest whole cycle.
    pub rocks: BitGrid,
    pub cycles: u64,
    /// The changes followed so far, and one more for each tilt.
    pub work: u64,
}

impl Tracker {
    pub fn new(cubes: &BitGrid, rocks: &BitGrid) -> Self {
        let (rows, columns) = (Runs::along_rows(cubes), Runs::along_columns(cubes));
        // The cycle before the first is taken to be that of an empty dish, so every rock arrives.
        let mut arrivals = Vec::with_capacity(rocks.count());
        arrivals.extend(rocks.indexes().map(|cell| cell as u32));
        let changes = Changes { arrivals, departures: Vec::new() };
        let debts = vec![0; rows.firsts.len().max(columns.firsts.len())];
        Self { rows, columns, debts, changes, rocks: rocks.clone(), cycles: 0, work: 0 }
    }

    pub fn runs(&self, tilt: Direction) -> &Runs {
        if tilt.dx() == 0 { &self.columns } else { &self.rows }
    }

    /// The most runs along either axis.
    pub fn most_runs(&self) -> usize {
        self.debts.len()
    }

    /// Plays one cycle, and lets `watch` look after each tilt.
    pub fn spin(&mut self, mut watch: impl FnMut(Direction, &Self)) {
        let first_rocks = (self.cycles == 0).then(|| self.changes.arrivals.clone());
        for tilt in CYCLE {
            self.tilt(tilt);
            watch(tilt, self);
        }
        if let Some(first_rocks) = first_rocks {
            // From here on, changes are measured from a real state: the rocks as they first lay.
            self.changes.departures = first_rocks;
        }
        self.changes.for_each(|cell| self.rocks.flip(cell as usize));
        self.cycles += 1;
    }

    fn tilt(&mut self, tilt: Direction) {
        self.work += self.changes.count() as u64 + 1;
        let (run_of, tops) = match tilt {
            North => (&self.columns.of_cell[..], &mut self.columns.firsts[..]),
            South => (&self.columns.of_cell[..], &mut self.columns.lasts[..]),
            West => (&self.rows.of_cell[..], &mut self.rows.firsts[..]),
            East => (&self.rows.of_cell[..], &mut self.rows.lasts[..]),
        };
        let debts = &mut self.debts[..tops.len()];
        let Changes { arrivals, departures } = &mut self.changes;
        let upwards = -(tilt.dy() * self.rocks.pitch() as isize + tilt.dx()) as i32;

        // A departure puts its run in debt, and from then on it names that run.
        for departure in departures.iter_mut() {
            *departure = run_of[*departure as usize];
            debts[*departure as usize] += 1;
        }
        // An arrival pays off a debt or, if there is none, lands on top of the pile.
        keep(arrivals, |cell| {
            let run = run_of[cell] as usize;
            let cell = tops[run];
            let is_due = one_if_negative(debts[run] - 1);
            debts[run] += is_due - 1;
            tops[run] += is_due * upwards;
            PossibleChange { cell, is_due }
        });
        // A debt that is left takes the top rock off.
        keep(departures, |run| {
            let is_due = one_if_negative(-debts[run]);
            debts[run] -= is_due;
            tops[run] -= is_due * upwards;
            PossibleChange { cell: tops[run], is_due }
        });
    }
}

/// Read from the sign bit. The compiler would turn a comparison into a branch.
fn one_if_negative(number: i32) -> i32 {
    (number.cast_unsigned() >> 31).cast_signed()
}

struct PossibleChange {
    cell: i32,
    /// 1 or 0. Which it will be is too random to branch on, so it is used as a number.
    is_due: i32,
}

/// Replaces each entry of `list` with its candidate's cell, and drops those that are not due.
#[inline(always)]
fn keep(list: &mut Vec<u32>, mut candidate: impl FnMut(usize) -> PossibleChange) {
    let mut kept = 0;
    let slots = &mut list[..];
    for at in 0..slots.len() {
        let PossibleChange { cell, is_due } = candidate(slots[at] as usize);
        slots[kept] = cell as u32;
        kept += is_due as usize;
    }
    list.truncate(kept);
}
