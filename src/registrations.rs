//! Thin calls into the day crates, for the harness to wrap.

use std::error::Error;

use aoc_runner::{ArcStr, Runner};
use aoc_runner_derive::{aoc, aoc_generator};

use crate::{Day10Part1, Day10Part2, Day11Part1, Day11Part2, Day13Part1, Day13Part2};
use crate::{Day14Part1, Day14Part2, Day21Part1, Day21Part2, Factory};

/// What `#[aoc]` makes of a part: it parses, and returns something that can solve.
type Part = fn(ArcStr) -> Result<Box<dyn Runner>, Box<dyn Error>>;

/// A day as the harness has it.
pub struct Registered {
    pub day: u8,
    pub parts: [Part; 2],
}

/// Every day below.
#[doc(hidden)]
pub const REGISTERED: &[Registered] = &[
    Registered { day: 10, parts: [Factory::day10_part1, Factory::day10_part2] },
    Registered { day: 11, parts: [Factory::day11_part1, Factory::day11_part2] },
    Registered { day: 13, parts: [Factory::day13_part1, Factory::day13_part2] },
    Registered { day: 14, parts: [Factory::day14_part1, Factory::day14_part2] },
    Registered { day: 21, parts: [Factory::day21_part1, Factory::day21_part2] },
];

#[aoc_generator(day10)]
fn parse_field(text: &str) -> Result<day10::Field, day10::Error> {
    day10::parse(text)
}

#[aoc(day10, part1)]
fn field_part1(field: &day10::Field) -> Result<u64, day10::Error> {
    day10::part1(field)
}

#[aoc(day10, part2)]
fn field_part2(field: &day10::Field) -> Result<u64, day10::Error> {
    day10::part2(field)
}

#[aoc_generator(day11)]
fn parse_layout(text: &str) -> Result<day11::Layout, day11::Error> {
    day11::parse(text)
}

#[aoc(day11, part1)]
fn layout_part1(layout: &day11::Layout) -> Result<u64, day11::Error> {
    day11::part1(layout)
}

#[aoc(day11, part2)]
fn layout_part2(layout: &day11::Layout) -> Result<u64, day11::Error> {
    day11::part2(layout)
}

#[aoc_generator(day13)]
fn parse_maze(text: &str) -> Result<day13::Maze, day13::Error> {
    day13::parse(text)
}

#[aoc(day13, part1)]
fn maze_part1(maze: &day13::Maze) -> Result<u64, day13::Error> {
    day13::part1(maze)
}

#[aoc(day13, part2)]
fn maze_part2(maze: &day13::Maze) -> Result<u64, day13::Error> {
    day13::part2(maze)
}

#[aoc_generator(day14)]
fn parse_dish(text: &str) -> Result<day14::Dish, day14::Error> {
    day14::parse(text)
}

#[aoc(day14, part1)]
fn dish_part1(dish: &day14::Dish) -> Result<u64, day14::Error> {
    day14::part1(dish)
}

#[aoc(day14, part2)]
fn dish_part2(dish: &day14::Dish) -> Result<u64, day14::Error> {
    day14::part2(dish)
}

#[aoc_generator(day21)]
fn parse_garden(text: &str) -> Result<day21::Garden, day21::Error> {
    day21::parse(text)
}

#[aoc(day21, part1)]
fn garden_part1(garden: &day21::Garden) -> Result<u128, day21::Error> {
    day21::part1(garden)
}

#[aoc(day21, part2)]
fn garden_part2(garden: &day21::Garden) -> Result<u128, day21::Error> {
    day21::part2(garden)
}
