//! Thin calls into the day crates, for the harness to wrap.

use aoc_runner_derive::{aoc, aoc_generator};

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
