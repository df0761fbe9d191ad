//! Random numbers whose mazes have an answer. Fewer than one number in a hundred does.

use std::iter::repeat_with;

use common::random::Random;

use crate::{Maze, TARGET};

/// Routes that stray far are rare, and they are what breaks a solver with a fixed box. So every
/// fourth seed takes the farthest-straying of this many mazes.
const CANDIDATES: usize = 24;

/// A number for which both parts have an answer. The same seed always gives the same text.
///
/// It has from three to nine digits, so that a solver may use 32-bit integers, as it may on a real
/// input.
pub fn generate(seed: u64) -> String {
    let mut random = Random::new(seed);
    let smallest = 10_usize.pow(random.within(2..=8) as u32);
    let numbers = repeat_with(|| random.within(smallest..=10 * smallest - 1) as u64);
    let with_routes = numbers.filter_map(|number| Some((farthest_out(number)?, number)));
    let candidates = with_routes.take(if seed % 4 == 3 { CANDIDATES } else { 1 });
    let (_, number) = candidates.max_by_key(|&(farthest, _)| farthest).unwrap_or_default();
    format!("{number}\n")
}

/// The highest coordinate on the route of part 1, if there is one.
fn farthest_out(number: u64) -> Option<u64> {
    let route = Maze::new(number).route_to(TARGET).ok()?;
    route.cells.iter().map(|cell| cell.x.max(cell.y)).max()
}
