//! Answers as text.

use std::fmt::Write;

use help::questions::{Answer, Failure, Part, Series};

use super::json::Times;
use super::terminal::{BOLD, DIM};

fn doubt(answer: &Answer) -> &'static str {
    if answer.is_proved { "" } else { " (unproved)" }
}

pub fn line(part: Part, result: &Result<Answer, Failure>, times: Times) -> String {
    let Ok(answer) = result else { return format!("{part}: no answer\n") };
    let times = format!("(parse {:.1?}, solve {:.1?})", times.parse, times.solve);
    format!("{part}: {BOLD}{}{BOLD:#}{}  {DIM}{times}{DIM:#}\n", answer.value, doubt(answer))
}

pub fn table(part: Part, series: &Series, answers: &[Answer]) -> String {
    let (name, part) = (series.parameter.name, part.to_string());
    let left = name.len().max(series.greatest().to_string().len());
    let right =
        answers.iter().map(|answer| answer.value.to_string().len()).fold(part.len(), usize::max);
    let mut table = format!("{BOLD}{name:>left$}  {part:>right$}{BOLD:#}\n");
    for (count, answer) in series.counts.iter().zip(answers) {
        let _ = writeln!(table, "{count:>left$}  {:>right$}{}", answer.value, doubt(answer));
    }
    table
}
