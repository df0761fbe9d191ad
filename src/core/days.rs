//! The table of days.

mod day10;
mod day11;
mod day13;
mod day14;
mod day21;

use super::day::Day;

pub static DAYS: &[Day] = &[day10::DAY, day11::DAY, day13::DAY, day14::DAY, day21::DAY];

/// Takes `21` or, as cargo-aoc does, `day21`.
pub fn find(text: &str) -> Result<&'static Day, String> {
    let number = text.strip_prefix("day").unwrap_or(text).parse();
    let day = DAYS.iter().find(|day| Ok(day.number) == number);
    day.ok_or_else(|| format!("the days are {}", numbers(|_| true)))
}

/// The days that pass `test`, as a list in words.
pub fn numbers(test: impl Fn(&Day) -> bool) -> String {
    let numbers = DAYS.iter().filter(|day| test(day)).map(|day| day.number.to_string());
    numbers.collect::<Vec<_>>().join(", ")
}
