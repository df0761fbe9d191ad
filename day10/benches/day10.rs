//! Times parse, each part and the whole, and then the whole on larger grids.

use bench_support::Solver;
use day10::{USUAL_SIZE, generate, parse, part1, part2};

fn main() {
    Solver { day: 10, parse, part1, part2 }.bench_grids(USUAL_SIZE, generate);
}
