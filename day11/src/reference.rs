//! The plain solver: play every round in full, until one changes nothing.

use common::{Grid, Point};

use crate::{Rules, Sight};

pub type Seats = Grid<u8>;

/// What one step in some direction adds to x and to y.
pub type Bearing = [isize; 2];

pub const DIRECTIONS: [Bearing; 8] =
    [[-1, -1], [0, -1], [1, -1], [-1, 0], [1, 0], [-1, 1], [0, 1], [1, 1]];

/// Both parts, which differ only in their rules. `None` if the seats never settle.
pub fn taken_once_settled(start: &Seats, rules: Rules) -> Option<usize> {
    let mut before = start.clone();
    let mut seats = round(start, rules);
    while seats != before {
        let next = round(&seats, rules);
        // A round that undoes the one before will go on doing so for ever.
        if next == before {
            return None;
        }
        before = seats;
        seats = next;
    }
    Some(taken(&seats))
}

/// Everyone moves at once, so this reads the old grid and makes a new one.
pub fn round(seats: &Seats, rules: Rules) -> Seats {
    Grid::from_fn(seats.size(), |seat| match seats[seat] {
        b'L' if taken_neighbours(seats, seat, rules.sight) == 0 => b'#',
        b'#' if taken_neighbours(seats, seat, rules.sight) >= rules.tolerance => b'L',
        unchanged => unchanged,
    })
}

fn taken_neighbours(seats: &Seats, seat: Point, sight: Sight) -> u32 {
    let seen = DIRECTIONS.into_iter().filter_map(|heading| look(seats, seat, heading, sight));
    seen.filter(|&cell| cell == b'#').count() as u32
}

/// What is seen in one direction: the next cell, or the first that is not floor. `None` at the wall.
fn look(seats: &Seats, mut at: Point, [dx, dy]: Bearing, sight: Sight) -> Option<u8> {
    loop {
        at = seats.size().offset(at, dx, dy)?;
        if sight == Sight::Adjacent || seats[at] != b'.' {
            return Some(seats[at]);
        }
    }
}

pub fn taken(seats: &Seats) -> usize {
    seats.points_where(|&cell| cell == b'#').count()
}
