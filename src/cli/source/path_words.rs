//! What a path says about the puzzle that its file is for.

use std::ops::RangeInclusive;
use std::path::Path;

const YEARS: RangeInclusive<u32> = 2015..=2099;
const DAYS: RangeInclusive<u32> = 1..=25;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Date {
    pub year: Option<u32>,
    pub day: Option<u32>,
}

impl Date {
    /// This date, as amended by a path that leads on from where it was read.
    pub fn then(mut self, path: &Path) -> Self {
        let words = words(&path.to_string_lossy());
        for (at, word) in words.iter().enumerate() {
            let Ok(number) = word.parse::<u32>() else { continue };
            let label = at.checked_sub(1).map_or("", |before| &words[before]);
            let is_short_year =
                matches!(label, "aoc" | "y" | "year") && word.len() == 2 && number >= 15;
            if YEARS.contains(&number) || is_short_year {
                self.year = Some(2000 + number % 100);
                // What came before a year's own folder, such as a numbered project, was no day.
                self.day = self.day.filter(|_| at + 2 >= words.len());
            } else if YEARS.contains(&(number / 100)) {
                (self.year, self.day) = (Some(number / 100), Some(number % 100));
            } else if label.ends_with("day") || label == "d" {
                self.day = Some(number);
            } else if DAYS.contains(&number) && self.day.is_none() {
                // A later bare number is a part or a copy, as in 10/input2.txt.
                self.day = Some(number);
            }
        }
        self
    }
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
