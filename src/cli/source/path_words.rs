//! What a path says about the puzzle that its file is for.

use std::ops::RangeInclusive;
use std::path::Path;

const YEARS: RangeInclusive<u32> = 2015..=2099;

/// The last year that a path names, as `2023`, `aoc23` or `202314`.
pub fn year(path: &Path) -> Option<u32> {
    let words = words(&path.to_string_lossy());
    (0..words.len()).rev().find_map(|at| {
        let number = words[at].parse::<u32>().ok()?;
        let label = words[..at].last().map(String::as_str);
        let short =
            matches!(label, Some("aoc" | "y" | "year")).then(|| number.saturating_add(2000));
        [number, number / 100].into_iter().chain(short).find(|year| YEARS.contains(year))
    })
}

/// Whether any number in a path could be this day. The file's text will tell whether it is.
pub fn mentions_day(path: &Path, day: u8) -> bool {
    let mut numbers =
        words(&path.to_string_lossy()).into_iter().filter_map(|word| word.parse::<u32>().ok());
    numbers.any(|number| {
        number % 100 == u32::from(day) && (number < 100 || YEARS.contains(&(number / 100)))
    })
}

/// Whether its name, or that of the folder that it is in, says that a file is not the real input.
pub fn is_example_or_result(path: &Path) -> bool {
    const STEMS: [&str; 9] =
        ["example", "sample", "test", "demo", "answer", "output", "expected", "result", "solution"];
    let mut names = path.iter().rev().map(|name| words(&name.to_string_lossy()));
    let says = |stems: &[&str], words: Vec<String>| {
        words.iter().any(|word| {
            matches!(word.as_str(), "ex" | "out") || stems.iter().any(|stem| word.contains(stem))
        })
    };
    // Real inputs do live in folders called "solutions" or "test/resources".
    names.next().is_some_and(|name| says(&STEMS, name))
        || names.next().is_some_and(|folder| says(&STEMS[..7], folder))
}

/// Its runs of letters, in lower case, and its runs of digits.
fn words(text: &str) -> Vec<String> {
    let kind = |byte: &u8| [byte.is_ascii_digit(), byte.is_ascii_alphabetic()];
    let runs = text.as_bytes().chunk_by(|one, other| kind(one) == kind(other));
    runs.filter(|run| run[0].is_ascii_alphanumeric())
        .map(|run| String::from_utf8_lossy(run).to_lowercase())
        .collect()
}
