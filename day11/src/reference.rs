//! The plain solver: play every round in full, until one changes nothing.

use std::iter::successors;

use common::{Grid, Point};

use crate::{Rules, Sight};

pub type Seats = Grid<u8>;

/// What one step in some direction adds to x and to y.
pub type Step = [isize; 2];

pub const DIRECTIONS: [Step; 8] =
    [[-1, -1], [0, -1], [1, -1], [-1, 0], [1, 0], [-1, 1], [0, 1], [1, 1]];

/// Both parts, which differ only in their rules. `None` if the seats never settle.
pub fn taken_once_settled(start: &Seats, rules: Rules) -> Option<usize> {
    let (mut before, mut seats) = (start.clone(), round(start, rules));
    while seats != before {
        let next = round(&seats, rules);
        // A round that undoes the one before will go on doing so for ever.
        if next == before {
            return None;
        }
        (before, seats) = (seats, next);
    }
    Some(taken(&seats))
}

pub fn round(seats: &Seats, rules: Rules) -> Seats {
    Grid::from_fn(seats.size(), |seat| {
        choose(seats[seat], rules.tolerance, |step| neighbour(seats, seat, step, rules.sight))
    })
}

/// What becomes of a cell, given what is `seen` from it in each direction.
pub fn choose(cell: u8, tolerance: u32, seen: impl Fn(Step) -> Option<u8>) -> u8 {
    let crowd = || DIRECTIONS.into_iter().filter(|&step| seen(step) == Some(b'#')).count() as u32;
    match cell {
        b'L' if crowd() == 0 => b'#',
        b'#' if crowd() >= tolerance => b'L',
        unchanged => unchanged,
    }
}

/// What is seen from `seat` in one direction: the next cell, or the first that is not floor.
fn neighbour(seats: &Seats, seat: Point, [dx, dy]: Step, sight: Sight) -> Option<u8> {
    let onwards = move |&at: &Point| seats.size().offset(at, dx, dy);
    let mut line = successors(onwards(&seat), onwards).map(|at| seats[at]);
    line.find(|&cell| sight == Sight::Adjacent || cell != b'.')
}

pub fn taken(seats: &Seats) -> usize {
    seats.points_where(|&cell| cell == b'#').count()
}
