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
    settle(start, |seats| round(seats, rules)).as_ref().map(taken)
}

/// Plays until a round changes nothing, or until one undoes the round before.
pub fn settle(start: &Seats, mut round: impl FnMut(&Seats) -> Seats) -> Option<Seats> {
    let (mut before, mut seats) = (start.clone(), round(start));
    while seats != before {
        let next = round(&seats);
        if next == before {
            return None;
        }
        (before, seats) = (seats, next);
    }
    Some(seats)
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

pub fn neighbour(seats: &Seats, seat: Point, step: Step, sight: Sight) -> Option<u8> {
    line_of_sight(seats, seat, step).find(|&cell| sight == Sight::Adjacent || cell != b'.')
}

pub fn line_of_sight(seats: &Seats, seat: Point, [dx, dy]: Step) -> impl Iterator<Item = u8> {
    let onwards = move |&at: &Point| seats.size().offset(at, dx, dy);
    successors(onwards(&seat), onwards).map(|at| seats[at])
}

pub fn taken(seats: &Seats) -> usize {
    seats.points_where(|&cell| cell == b'#').count()
}
