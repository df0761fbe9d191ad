//! The plain solver that tests hold the fast ones against: play every round in full.

use std::iter::successors;

use common::{Grid, Point};

use crate::{Rules, Sight};

pub type Seats = Grid<u8>;

const DIRECTIONS: [[isize; 2]; 8] =
    [[-1, -1], [0, -1], [1, -1], [-1, 0], [1, 0], [-1, 1], [0, 1], [1, 1]];

/// Every state from the first, up to but not including the first repeat.
pub fn history(start: &Seats, rules: Rules) -> Vec<Seats> {
    let mut history = Vec::new();
    let mut seats = start.clone();
    while !history.contains(&seats) {
        let next = round(&seats, rules);
        history.push(seats);
        seats = next;
    }
    history
}

pub fn round(seats: &Seats, rules: Rules) -> Seats {
    Grid::from_fn(seats.size(), |point| match seats[point] {
        b'L' if taken_neighbours(seats, point, rules.sight) == 0 => b'#',
        b'#' if taken_neighbours(seats, point, rules.sight) >= rules.tolerance => b'L',
        unchanged => unchanged,
    })
}

fn taken_neighbours(seats: &Seats, point: Point, sight: Sight) -> u32 {
    let seen = |[dx, dy]: [isize; 2]| {
        let line = successors(Some(point), |&at| seats.size().offset(at, dx, dy)).skip(1);
        line.map(|at| seats[at]).find(|&cell| sight == Sight::Adjacent || cell != b'.')
    };
    DIRECTIONS.into_iter().filter(|&direction| seen(direction) == Some(b'#')).count() as u32
}

pub fn taken(seats: &Seats) -> u64 {
    seats.cells().iter().map(|&cell| u64::from(cell == b'#')).sum()
}
