//! The plain solver: roll every rock, and keep a history of states. Tests hold the fast solver
//! against it, and pictures use it to show single tilts.

use std::iter::successors;

use common::Direction::{self, East, North, South, West};
use common::{Grid, Point, Size};

pub type Cells = Grid<u8>;

/// Rolls each rock at most `reach` cells, starting with those nearest the low side.
pub fn roll(cells: &Cells, towards: Direction, reach: usize) -> Cells {
    let size @ Size { width, height } = cells.size();
    let mut rolled = cells.clone();
    for point in size.points() {
        let from = match towards {
            North | West => point,
            South | East => Point { x: width - 1 - point.x, y: height - 1 - point.y },
        };
        if rolled[from] == b'O' {
            let ahead = successors(size.step(from, towards), |&at| size.step(at, towards));
            let rest = ahead.take(reach).take_while(|&at| rolled[at] == b'.').last();
            rolled[from] = b'.';
            rolled[rest.unwrap_or(from)] = b'O';
        }
    }
    rolled
}

pub fn tilt(cells: &Cells, towards: Direction) -> Cells {
    roll(cells, towards, usize::MAX)
}

#[cfg(test)]
pub mod history {
    use std::collections::HashMap;
    use std::ops::Range;

    use super::{Cells, tilt};
    use super::{East, North, South, West};

    pub fn cycle(cells: &Cells) -> Cells {
        [North, West, South, East]
            .into_iter()
            .fold(cells.clone(), |cells, towards| tilt(&cells, towards))
    }

    /// From the first state that comes back to its return, if that is within `patience` cycles.
    pub fn repeat(start: &Cells, patience: u64) -> Option<Range<u64>> {
        let mut history = HashMap::new();
        let mut cells = start.clone();
        for now in 0..=patience {
            if let Some(then) = history.insert(cells.clone(), now) {
                return Some(then..now);
            }
            cells = cycle(&cells);
        }
        None
    }

    pub fn after(start: &Cells, cycles: u64) -> Cells {
        let early = match repeat(start, cycles) {
            Some(repeat) => repeat.start + (cycles - repeat.start) % (repeat.end - repeat.start),
            None => cycles,
        };
        (0..early).fold(start.clone(), |cells, _| cycle(&cells))
    }

    pub fn load(cells: &Cells) -> u64 {
        let rocks = cells.size().points().filter(|&point| cells[point] == b'O');
        rocks.map(|rock| (cells.size().height - rock.y) as u64).sum()
    }
}
