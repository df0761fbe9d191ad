//! Finding the answers in whatever a solver prints, as a person would.

use std::sync::LazyLock;

use anstream::adapter::strip_str;
use aoc_grids::core::number::Number;
use aoc_grids::core::question::Part;
use regex_lite::Regex;

/// Far enough back for any closing remarks. Before that, only lines that name a part are read.
const LAST_LINES: usize = 2000;
const LONGEST_LINE: usize = 2000;

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the patterns in this file are valid")
}

static LABEL: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?i)(?:^|[^a-z])(?:(part)[ _#-]*(0?1|0?2|one|two|a|b|ii|i)(?:[^a-z0-9]|$)|(?:pt|p|star|task|answer|solution|result)[ _#]?(1|2|one|two)\s*[:=])",
    )
});

static NO_ANSWER: LazyLock<Regex> = LazyLock::new(|| {
    let duration = r"\d[\d.,]*\s*(?:[nuµμm]?s|(?:nano|micro|milli)?sec(?:ond)?s?|min(?:ute)?s?)\b|\d+:\d\d:\d\d[\d.]*";
    let timing = r"\b(?:run|wall)?(?:time|elapsed|duration)\b[^\d]{0,20}[\d.e-]+";
    pattern(&format!(r"(?i){duration}|{timing}|\bday[ _]?\d+"))
});

static NUMBER: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?:\B-)?(?:\d{1,3}(?:,\d{3})+\b|\d+)(?:\.\d+)?(?:e[+-]\d+)?"));

/// A line with nothing but two numbers on it, such as a tuple.
static PAIR: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^[\s(\[{']*-?[\d.]+[\s,;']+-?[\d.]+[\s)\]}']*$"));

pub struct Output {
    /// For each part, the numbers that bear its label. The last is the likeliest answer.
    labelled: [Vec<Number>; 2],
    /// The last number of each line, or both of a pair.
    plain: Vec<Number>,
    all: Vec<Number>,
    /// The last run of digits on each of the last two lines that have one.
    last_digits: Vec<Number>,
}

impl Output {
    pub fn read(text: &str) -> Self {
        // Colour codes have digits in them.
        let text = strip_str(text).to_string();
        let lines: Vec<&str> = text.split(['\n', '\r']).collect();
        let mut last_digits: Vec<Number> =
            lines.iter().rev().filter_map(|line| last_digits(line)).take(2).collect();
        last_digits.reverse();
        let mut output = Self {
            labelled: [Vec::new(), Vec::new()],
            plain: Vec::new(),
            all: Vec::new(),
            last_digits,
        };
        let mut heading = None;
        for (at, line) in lines.iter().enumerate() {
            if at + LAST_LINES >= lines.len() || line.contains("art") || line.contains("ART") {
                output.read_line(
                    &line[line.ceil_char_boundary(line.len().saturating_sub(LONGEST_LINE))..],
                    &mut heading,
                );
            }
        }
        output
    }

    /// `heading` is a part whose label stood on an earlier line with no number.
    fn read_line(&mut self, whole: &str, heading: &mut Option<Part>) {
        let line = NO_ANSWER.replace_all(whole, " ");
        let labels: Vec<_> = LABEL.captures_iter(&line).collect();
        let start_of = |at: usize| {
            labels.get(at).and_then(|label| label.get(0)).map_or(line.len(), |label| label.start())
        };
        let before = numbers(&line[..start_of(0)]);
        if labels.is_empty() {
            let count = if PAIR.is_match(&line) { 2 } else { 1 };
            let last = &before[before.len().saturating_sub(count)..];
            self.plain.extend_from_slice(last);
            if let Some(part) = *heading {
                self.labelled[part as usize].extend_from_slice(last);
            }
        }
        for (at, label) in labels.iter().enumerate() {
            let Some(name) = label.get(2).or(label.get(3)) else { continue };
            let is_first = ["1", "01", "one", "a", "i"].contains(&&*name.as_str().to_lowercase());
            let part = if is_first { Part::One } else { Part::Two };
            let words = &line[name.end()..start_of(at + 1).max(name.end())];
            let mut found = numbers(words);
            self.all.extend(found.clone());
            // What a colon or an equals sign introduces is likelier than what comes last.
            let introduced = words.rmatch_indices([':', '=']).find_map(|(at, _)| {
                let rest = words[at + 1..].trim_start();
                numbers(NUMBER.find(rest).filter(|number| number.start() == 0)?.as_str()).pop()
            });
            found
                .extend(introduced.or_else(|| before.last().filter(|_| found.is_empty()).cloned()));
            *heading = found
                .is_empty()
                .then_some(part)
                .filter(|&part| self.labelled[part as usize].is_empty());
            self.labelled[part as usize].extend(found);
        }
        self.all.extend(before);
    }

    pub fn has_labels(&self) -> bool {
        self.labelled.iter().any(|numbers| !numbers.is_empty())
    }

    /// The likeliest answer to `part`, from a solver that prints `count` parts.
    pub fn answer(&self, part: Part, count: usize) -> Option<&Number> {
        if self.has_labels() {
            return self.labelled[part as usize].last();
        }
        let from_end = if part == Part::One { count } else { 1 };
        self.plain.get(self.plain.len().checked_sub(from_end)?)
    }

    /// The last lines, read with no regard for what else they say.
    pub fn by_position(&self, count: usize) -> &[Number] {
        &self.last_digits[self.last_digits.len().saturating_sub(count)..]
    }

    pub fn plain_count(&self) -> usize {
        self.plain.len()
    }

    pub fn is_under_label(&self, part: Part, number: &Number) -> bool {
        self.labelled[part as usize].contains(number)
    }

    pub fn contains(&self, number: &Number) -> bool {
        self.all.contains(number)
    }
}

/// The whole numbers among them. One with a fraction is no answer to these puzzles.
fn numbers(text: &str) -> Vec<Number> {
    NUMBER.find_iter(text).filter_map(|found| found.as_str().parse().ok()).collect()
}

fn last_digits(line: &str) -> Option<Number> {
    let line = &line[..=line.rfind(|character: char| character.is_ascii_digit())?];
    let before = line.trim_end_matches(|character: char| character.is_ascii_digit());
    let is_signed = before
        .strip_suffix('-')
        .is_some_and(|rest| !rest.ends_with(|c: char| c.is_alphanumeric() || c == '-'));
    line[before.len() - usize::from(is_signed)..].parse().ok()
}

#[cfg(test)]
mod tests {
    use super::{Output, Part};

    fn both(text: &str) -> [Option<String>; 2] {
        [Part::One, Part::Two]
            .map(|part| Output::read(text).answer(part, 2).map(ToString::to_string))
    }

    #[test]
    fn answers_are_found_however_they_are_printed() {
        for text in [
            "108641\n6\n",
            "read 140 rows\r\nPart 1: 108,641.\r\n\r\nPart 2: \x1b[1m06\x1b[0m é\r\ndone\r\n",
            "108641\n6.0\nExecution time: 0.0038 seconds",
            "108641\n6\n0.0038\nTime (ms): 12\n0:00:01.5",
            "(108641, 6)",
            "Part 1: 108641 (1.2ms @ 1000 samples)\nPart 2: 6 (37µs)",
            "AOC 2023\nDay 14 - Part 1 : 108641\n\tgenerator: 130ns,\n\trunner: 9.1µs\n\nDay 14 - Part 2 : 6\n\tgenerator: 1ms,\n\trunner: 2s",
            "part two = 6\nPart One, after 64 steps: 108641 plots\nPart 2 took 3 ms\nbye 99",
            "--- Part 1 ---\n108641\n--- Part 2 ---\nloop at 7\n6",
            "{'part1': 108641, 'part2': 6}",
            "p1=108641 p2=6",
            "108641 is the answer to part 1\n6 is the answer to part 2",
            "Part 1: 136\nPart 2: 64\nPart 1: 108641\nPart 2: 6",
        ] {
            assert_eq!(both(text), [Some("108641".into()), Some("6".into())], "{text}");
        }
        assert_eq!(both("Part 2: -4"), [None, Some("-4".into())]);
        assert_eq!(both("answer-3\n-1"), [Some("3".into()), Some("-1".into())]);
    }
}
