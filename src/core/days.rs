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

/// The days that a text fits best. A text that is no day's puzzle fits best where the most of its
/// characters belong, and then where it first goes wrong latest.
pub fn recognise(text: &str) -> Vec<&'static Day> {
    let fit = |day: &Day| match (day.parse)(text) {
        Ok(_) => [usize::MAX, usize::from((day.warning)(text, &[]).is_none()), 0],
        Err(failure) => {
            let own = text.chars().filter(|&symbol| day.symbols.contains(symbol)).count();
            failure.place.map_or([own, 0, 0], |place| [own, place.line, place.column])
        }
    };
    let fits: Vec<_> = DAYS.iter().map(fit).collect();
    DAYS.iter()
        .zip(&fits)
        .filter(|(_, fit)| Some(*fit) == fits.iter().max())
        .map(|(day, _)| day)
        .collect()
}
