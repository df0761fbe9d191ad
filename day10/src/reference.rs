//! The plain solver that tests hold the fast one against: follow the pipes, then cast rays.

use std::collections::HashSet;

use common::Direction::{East, North, South, West};
use common::{Direction, Grid, Point};

fn ends(symbol: u8) -> &'static [Direction] {
    match symbol {
        b'|' => &[North, South],
        b'-' => &[East, West],
        b'L' => &[North, East],
        b'J' => &[North, West],
        b'7' => &[South, West],
        b'F' => &[South, East],
        _ => &[],
    }
}

#[derive(Debug, PartialEq)]
pub struct Answers {
    pub start_shape: char,
    pub farthest: u64,
    pub inside: u64,
}

/// The answers for each shape of `S` that closes a loop.
pub fn solve(field: &Grid<u8>, start: Point) -> Vec<Answers> {
    let with_shape = |&shape: &u8| {
        let mut field = field.clone();
        field[start] = shape;
        let pipes = follow(&field, start)?;
        let inside = field.size().points().filter(|&tile| is_inside(&field, &pipes, tile)).count();
        let farthest = pipes.len() as u64 / 2;
        Some(Answers { start_shape: char::from(shape), farthest, inside: inside as u64 })
    };
    b"|-LJ7F".iter().filter_map(with_shape).collect()
}

/// The tiles of the loop through `start`, if the pipes come back to it.
fn follow(field: &Grid<u8>, start: Point) -> Option<HashSet<Point>> {
    let mut pipes = HashSet::new();
    let (mut tile, mut heading) = (start, ends(field[start])[0]);
    while pipes.insert(tile) {
        tile = field.size().step(tile, heading)?;
        let (ends, way_in) = (ends(field[tile]), heading.opposite());
        heading = *ends.iter().find(|&&end| ends.contains(&way_in) && end != way_in)?;
    }
    Some(pipes)
}

/// A ray going west along the top of the row crosses the loop an odd number of times.
fn is_inside(field: &Grid<u8>, pipes: &HashSet<Point>, tile: Point) -> bool {
    let ray = (0..tile.x).map(|x| Point { x, y: tile.y });
    let crossings = ray.filter(|at| ends(field[*at]).contains(&North) && pipes.contains(at));
    !pipes.contains(&tile) && crossings.count() % 2 == 1
}
