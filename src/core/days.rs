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

/// The day that a text is for, if it fits one better than all the others. A text that is no day's
/// puzzle fits best where it first goes wrong latest.
pub fn recognise(text: &str) -> Option<&'static Day> {
    let fit = |day: &Day| match (day.parse)(text) {
        Ok(_) => [usize::MAX, usize::from((day.warning)(text, &[]).is_none())],
        Err(failure) => failure.place.map_or([0, 0], |place| [place.line, place.column]),
    };
    let mut fits: Vec<_> = DAYS.iter().map(|day| (fit(day), day)).collect();
    fits.sort_by_key(|&(fit, _)| std::cmp::Reverse(fit));
    (fits.get(1).is_none_or(|second| second.0 < fits[0].0)).then(|| fits[0].1)
}
