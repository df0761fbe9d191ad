//! Random numbers whose mazes have an answer. Fewer than one number in a hundred does.

use common::random::Random;

use crate::{Maze, part1};

/// A number for which both parts have an answer. The same seed always gives the same text.
///
/// It has from three to nine digits, so that a solver may use 32-bit integers, as it may on a real
/// input. Its route may stray much farther than a real one does.
pub fn generate(seed: u64) -> String {
    let mut random = Random::new(seed);
    let smallest = 10_usize.pow(random.within(2..=8) as u32);
    loop {
        let number = random.within(smallest..=10 * smallest - 1) as u64;
        if part1(&Maze::new(number)).is_ok() {
            return format!("{number}\n");
        }
    }
}
