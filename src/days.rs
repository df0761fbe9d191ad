//! The table of days.

use help::day::Day;

pub static DAYS: &[Day] = &[
    Day { sample: include_bytes!("../inputs/day10.txt"), ..day10::help::DAY },
    Day { sample: include_bytes!("../inputs/day11.txt"), ..day11::help::DAY },
    Day { sample: include_bytes!("../inputs/day13.txt"), ..day13::help::DAY },
    Day { sample: include_bytes!("../inputs/day14.txt"), ..day14::help::DAY },
    Day { sample: include_bytes!("../inputs/day21.txt"), ..day21::help::DAY },
];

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
