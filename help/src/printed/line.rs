//! The numbers in one line of output.

use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::number::Number;

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the patterns in this file are valid")
}

static TIME_OR_DAY: LazyLock<Regex> = LazyLock::new(|| {
    let duration = r"\d[\d.,]*(?:e-\d+)?\s*(?:[nuµμm]?s|(?:nano|micro|milli)?sec(?:ond)?s?|min(?:ute)?s?)\b|\d+:\d\d:\d\d[\d.]*";
    let timing = r"\b(?:run|wall)?(?:time|elapsed|duration)\b[^\d]{0,20}[\d.e-]+";
    pattern(&format!(r"(?i){duration}|{timing}|\bday[ _]?\d+"))
});

static NUMBER: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?:\B-)?\b(?:\d{1,3}(?:,\d{3})+\b|\d+)(?:\.\d+)?(?:[eE][+-]?\d+)?"));

/// A number, and the bytes of its line that spell it.
pub struct Numeral {
    pub number: Number,
    pub span: Range<usize>,
}

/// Colour codes have digits in them, and would make a row of a grid longer.
pub fn without_colours(text: &str) -> String {
    anstream::adapter::strip_str(text).to_string()
}

/// Puts a space in place of each timing, such as `3 ms`, and of the day's number.
pub fn without_timings(line: &str) -> String {
    TIME_OR_DAY.replace_all(line, " ").into()
}

pub fn numerals(line: &str) -> Vec<Numeral> {
    let mut numerals = Vec::new();
    for found in NUMBER.find_iter(line) {
        // In brackets a comma parts two numbers, and elsewhere it groups the digits of one.
        let is_tuple = line[..found.start()].trim_end().ends_with(['(', '[']);
        let numbers = found.as_str().split(|c| is_tuple && c == ',').flat_map(str::parse);
        numerals.extend(numbers.map(|number| Numeral { number, span: found.range() }));
    }
    numerals
}
