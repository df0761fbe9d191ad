//! Times both parts of all five days as aoc-runner runs them, parsing included.

use std::error::Error;

use aoc_grids::{
    Day10Part1, Day10Part2, Day11Part1, Day11Part2, Day13Part1, Day13Part2, Day14Part1, Day14Part2,
    Day21Part1, Day21Part2, Factory,
};
use aoc_runner::{ArcStr, Runner};
use common::bench::{criterion, input, or_exit};

type Registration = fn(ArcStr) -> Result<Box<dyn Runner>, Box<dyn Error>>;

fn main() {
    let mut criterion = criterion();
    let days: [(u8, [Registration; 2]); 5] = [
        (10, [Factory::day10_part1, Factory::day10_part2]),
        (11, [Factory::day11_part1, Factory::day11_part2]),
        (13, [Factory::day13_part1, Factory::day13_part2]),
        (14, [Factory::day14_part1, Factory::day14_part2]),
        (21, [Factory::day21_part1, Factory::day21_part2]),
    ];
    for (day, runners) in days {
        let text = ArcStr::from(&input(day));
        for (runner, part) in runners.into_iter().zip(1..) {
            let name = format!("harness/day{day}/part{part}");
            let run = || or_exit(runner(text.clone()).and_then(|parsed| parsed.try_run()), &name);
            criterion.bench_function(&name, |bencher| bencher.iter(run));
        }
    }
    criterion.final_summary();
}
