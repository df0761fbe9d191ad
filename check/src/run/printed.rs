//! The numbers in whatever a solver prints, with the words and labels that stand beside them.

use std::sync::LazyLock;

use help::printed::{Number, Numeral, numerals, without_colours, without_timings};
use help::questions::Part;
use memchr::{memchr2, memmem, memrchr2};
use regex_lite::Regex;

/// Of a long output, only so many lines with digits are read at each end, and so many that name a
/// part in between. That bounds the time and the memory that reading takes.
const LINES_READ: usize = 120;
const LONGEST_LINE: usize = 400;

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the patterns in this file are valid")
}

static LABEL: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?i)(?:^|[^a-z])(?:part[ _#-]*(0?1|0?2|one|two|a|b|ii|i)(?:[^a-z0-9]|$)|(?:pt|p|star|task|ans|answer|solution|result|puzzle)[ _#]?(1|2|one|two|a|b)\s*[:=])",
    )
});

/// The lines of an output that hold numbers. A line with two labels counts as two.
#[derive(Default, PartialEq)]
pub struct Printed {
    pub lines: Vec<Line>,
    /// For each part, whether it is named at all, with a number or without.
    pub names: [bool; 2],
}

#[derive(PartialEq)]
pub struct Line {
    pub form: Form,
    /// There is at least one.
    pub numbers: Vec<Number>,
    /// Which of them a person would take for the answer.
    pub likeliest: usize,
}

/// What stays the same about a line from one puzzle to the next.
#[derive(Clone, Debug, PartialEq)]
pub struct Form {
    /// The part that the line names, or that a heading above it does.
    pub label: Option<Part>,
    /// Its words, in lower case. A line with a label of its own needs none.
    pub words: String,
    /// How many numbers it has, or 0 on a line with a label of its own.
    pub count: usize,
}

impl Form {
    fn has_word(&self, stems: &[&str]) -> bool {
        self.words.split(' ').any(|word| stems.iter().any(|stem| word.starts_with(stem)))
    }

    pub fn is_called_answer(&self) -> bool {
        self.has_word(&["answer", "result", "solution"])
    }

    pub fn is_of_example(&self) -> bool {
        self.has_word(&["test", "example", "sample"])
    }
}

impl Printed {
    pub fn read(output: &[u8]) -> Self {
        let (mut printed, mut heading) = (Self::default(), None);
        for line in lines_worth_reading(output) {
            let line = String::from_utf8_lossy(&line[line.len().saturating_sub(LONGEST_LINE)..]);
            printed.read_line(&without_timings(&without_colours(&line)), &mut heading);
        }
        printed
    }

    /// `heading` is a part whose label stood on an earlier line with no number.
    fn read_line(&mut self, line: &str, heading: &mut Option<Part>) {
        let labels: Vec<_> = LABEL.captures_iter(line).collect();
        let start_of = |at: usize| {
            labels.get(at).and_then(|label| label.get(0)).map_or(line.len(), |label| label.start())
        };
        if labels.is_empty() {
            self.lines.extend(Line::read(line, *heading));
        }
        for (at, label) in labels.iter().enumerate() {
            let Some(name) = label.get(1).or(label.get(2)) else { continue };
            let is_first = ["1", "01", "one", "a", "i"].contains(&&*name.as_str().to_lowercase());
            let part = if is_first { Part::One } else { Part::Two };
            let (before, after) =
                (&line[..start_of(0)], &line[name.end()..start_of(at + 1).max(name.end())]);
            let found = Line::read(after, Some(part)).or_else(|| Line::read(before, Some(part)));
            let is_answered = self.lines.iter().any(|line| line.form.label == Some(part));
            *heading = (found.is_none() && !is_answered).then_some(part);
            self.names[part as usize] = true;
            self.lines.extend(found.map(|found| {
                let is_example = Form { words: words(line), ..found.form }.is_of_example();
                let words = if is_example { "example" } else { "" }.into();
                Line { form: Form { label: Some(part), words, count: 0 }, ..found }
            }));
        }
    }
}

impl Line {
    fn read(text: &str, label: Option<Part>) -> Option<Self> {
        let (mut numbers, mut introduced) = (Vec::new(), None);
        for Numeral { number, span } in numerals(text) {
            if text[..span.start].trim_end().ends_with([':', '=']) {
                introduced = Some(numbers.len());
            }
            numbers.push(number);
        }
        let likeliest = introduced.or(numbers.len().checked_sub(1))?;
        Some(Self {
            form: Form { label, words: words(text), count: numbers.len() },
            numbers,
            likeliest,
        })
    }
}

fn words(text: &str) -> String {
    let words = text.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 1);
    words.collect::<Vec<_>>().join(" ").to_lowercase()
}

fn lines_worth_reading(output: &[u8]) -> Vec<&[u8]> {
    let line_around = |at: usize| {
        let start = memrchr2(b'\n', b'\r', &output[..at]).map_or(0, |end| end + 1);
        (start, at + memchr2(b'\n', b'\r', &output[at..]).unwrap_or(output.len() - at))
    };
    let first_after =
        |from: usize| Some(line_around(from + output[from..].iter().position(u8::is_ascii_digit)?));
    let mut lines: Vec<_> = std::iter::successors(first_after(0), |&(_, end)| first_after(end))
        .take(LINES_READ)
        .collect();
    let mut add_from_end = |find_last: &dyn Fn(&[u8]) -> Option<usize>| {
        let last_before = |end: usize| find_last(&output[..end]).map(line_around);
        lines.extend(
            std::iter::successors(last_before(output.len()), |&(start, _)| last_before(start))
                .take(LINES_READ),
        );
    };
    add_from_end(&|bytes| bytes.iter().rposition(u8::is_ascii_digit));
    for word in ["part", "Part", "PART"] {
        add_from_end(&|bytes| memmem::rfind(bytes, word.as_bytes()));
    }
    lines.sort_unstable();
    lines.dedup();
    lines.into_iter().map(|(start, end)| &output[start..end]).collect()
}
