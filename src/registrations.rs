//! Thin calls into the day crates, for the harness to wrap.

use std::error::Error;

use aoc_runner::{ArcStr, Runner};
use aoc_runner_derive::{aoc, aoc_generator};

use crate::{Day10Part1, Day10Part2, Day11Part1, Day11Part2, Day13Part1, Day13Part2};
use crate::{Day14Part1, Day14Part2, Day21Part1, Day21Part2, Factory};

/// What `#[aoc]` makes of a part: it parses, and returns something that can solve.
type MakeRunner = fn(ArcStr) -> Result<Box<dyn Runner>, Box<dyn Error>>;

/// A day as the harness has it.
pub struct Registered {
    pub day: u8,
    pub parts: [MakeRunner; 2],
}

/// Every day below.
pub const REGISTERED: &[Registered] = &[
    Registered { day: 10, parts: [Factory::day10_part1, Factory::day10_part2] },
    Registered { day: 11, parts: [Factory::day11_part1, Factory::day11_part2] },
    Registered { day: 13, parts: [Factory::day13_part1, Factory::day13_part2] },
    Registered { day: 14, parts: [Factory::day14_part1, Factory::day14_part2] },
    Registered { day: 21, parts: [Factory::day21_part1, Factory::day21_part2] },
];

/// Registers a day's generator and both its parts. The harness needs a name for each function.
macro_rules! register {
    ($day:ident, $puzzle:ty, $answer:ty, $parse:ident, $part1:ident, $part2:ident) => {
        #[aoc_generator($day)]
        fn $parse(text: &str) -> Result<$puzzle, $day::Error> {
            $day::parse(text)
        }

        #[aoc($day, part1)]
        fn $part1(puzzle: &$puzzle) -> Result<$answer, $day::Error> {
            $day::part1(puzzle)
        }

        #[aoc($day, part2)]
        fn $part2(puzzle: &$puzzle) -> Result<$answer, $day::Error> {
            $day::part2(puzzle)
        }
    };
}

register!(day10, day10::Field, u64, parse_field, field_part1, field_part2);
register!(day11, day11::Layout, u64, parse_layout, layout_part1, layout_part2);
register!(day13, day13::Maze, u64, parse_maze, maze_part1, maze_part2);
register!(day14, day14::Dish, u64, parse_dish, dish_part1, dish_part2);
register!(day21, day21::Garden, u128, parse_garden, garden_part1, garden_part2);
