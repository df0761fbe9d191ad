//! The results of a run, as text or as JSON.

use std::time::Duration;

use anstyle::Style;
use aoc_grids::core::day::Day;
use aoc_grids::core::failure::{Failure, Hint};
use aoc_grids::core::outcome::Outcome;
use aoc_grids::core::question::Part;
use aoc_grids::core::text::Input;
use serde_json::{Value, json};

use super::errors::{self, spelled};
use super::terminal::{self, printable};

const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();

pub struct PartReport {
    pub part: Part,
    pub outcome: Outcome,
    pub parse_time: Duration,
    pub solve_time: Duration,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Text,
    Json,
}

pub struct DayReport<'a> {
    day: &'a Day,
    input_name: String,
    input: Option<&'a Input>,
    warning: Option<String>,
    format: Format,
    /// What both parts have to say about their input is said once.
    last_failure: Option<Failure>,
}

impl<'a> DayReport<'a> {
    pub fn new(
        day: &'a Day,
        input_name: &str,
        input: Option<&'a Input>,
        warning: Option<&Hint>,
        format: Format,
    ) -> Self {
        let (input_name, warning) = (printable(input_name), warning.map(spelled));
        Self { day, input_name, input, warning, format, last_failure: None }
    }

    pub fn begin(&self, days_before: usize) -> Result<(), Failure> {
        if self.format == Format::Text {
            let Self { day: Day { year, number, title, .. }, input_name, .. } = self;
            let gap = if days_before > 0 { "\n" } else { "" };
            terminal::print(format_args!(
                "{gap}{BOLD}{year} day {number}: {title}{BOLD:#}\ninput: {input_name}\n"
            ))?;
        }
        if let Some(warning) = &self.warning {
            terminal::warn(warning);
        }
        Ok(())
    }

    pub fn part(&mut self, report: PartReport) -> Result<(), Failure> {
        if self.format == Format::Json {
            return terminal::print(format_args!("{}\n", self.json(report)));
        }
        let PartReport { part, outcome, parse_time, solve_time } = report;
        match outcome.result {
            Ok(answer) => {
                let doubt = if answer.is_proved { "" } else { " (unproved)" };
                let times = format!("(parse {parse_time:.1?}, solve {solve_time:.1?})");
                terminal::print(format_args!(
                    "{part}: {BOLD}{}{BOLD:#}{doubt}  {DIM}{times}{DIM:#}\n",
                    answer.value
                ))?;
            }
            Err(failure) => {
                terminal::print(format_args!("{part}: no answer\n"))?;
                if self.last_failure.as_ref() != Some(&failure) {
                    errors::print(&failure, self.input);
                }
                self.last_failure = Some(failure);
            }
        }
        let mut lines = outcome.explanation.iter().flat_map(|explanation| &explanation.lines);
        lines.try_for_each(|line| terminal::print(format_args!("  {line}\n")))
    }

    fn json(&self, report: PartReport) -> Value {
        let mut object = json!({
            "year": self.day.year,
            "day": self.day.number,
            "part": report.part.number(),
            "input": self.input_name,
        });
        match report.outcome.result {
            Ok(answer) => {
                object["answer"] = answer.value.to_string().into();
                object["proved"] = answer.is_proved.into();
                object["parse_ns"] = (report.parse_time.as_nanos() as u64).into();
                object["solve_ns"] = (report.solve_time.as_nanos() as u64).into();
            }
            Err(Failure { message, place, help }) => {
                object["error"] = printable(&message).into();
                if let Some(place) = place {
                    object["line"] = place.line.into();
                    object["column"] = place.column.into();
                }
                if let Some(help) = help {
                    object["help"] = spelled(&help).into();
                }
            }
        }
        if let Some(warning) = &self.warning {
            object["warning"] = warning.as_str().into();
        }
        if let Some(explanation) = report.outcome.explanation {
            object["explain"] = explanation.fields;
        }
        object
    }
}
