//! The results of a run, as text or as JSON.

use anstyle::Style;
use serde_json::{Value, json};

use crate::days::{Day, Explanation};
use crate::failure::Failure;
use crate::question::Part;
use crate::run::Solution;
use crate::source::Input;
use crate::terminal;

const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();

pub struct PartReport {
    pub part: Part,
    pub result: Result<Solution, Failure>,
    pub explanation: Option<Explanation>,
}

pub struct DayReport<'a> {
    day: &'a Day,
    input_name: String,
    input: Option<&'a Input>,
    warning: Option<&'static str>,
    is_json: bool,
    /// What both parts have to say about their input is said once.
    last_failure: Option<Failure>,
}

impl<'a> DayReport<'a> {
    pub fn new(day: &'a Day, input_name: String, input: Option<&'a Input>, is_json: bool) -> Self {
        // A text that does not parse gets its error, and no doubts besides.
        let warning = input.and_then(|Input { text, .. }| {
            (day.warning)(text).filter(|_| (day.parse)(text).is_ok())
        });
        Self { day, input_name, input, warning, is_json, last_failure: None }
    }

    pub fn begin(&self, days_before: usize) -> Result<(), Failure> {
        if !self.is_json {
            let Self { day: Day { year, number, title, .. }, input_name, .. } = self;
            let gap = if days_before > 0 { "\n" } else { "" };
            terminal::print(format_args!(
                "{gap}{BOLD}{year} day {number}: {title}{BOLD:#}\ninput: {input_name}\n"
            ))?;
        }
        if let Some(warning) = self.warning {
            terminal::warn(warning);
        }
        Ok(())
    }

    pub fn part(&mut self, report: PartReport) -> Result<(), Failure> {
        if self.is_json {
            return terminal::print(format_args!("{}\n", self.json(report)));
        }
        let part = report.part;
        match report.result {
            Ok(Solution { answer, parse_time, solve_time }) => {
                let doubt = if answer.is_proved { "" } else { " (unproved)" };
                let times = format!("(parse {parse_time:.1?}, solve {solve_time:.1?})");
                terminal::print(format_args!(
                    "{part}: {BOLD}{}{BOLD:#}{doubt}  {DIM}{times}{DIM:#}\n",
                    answer.digits
                ))?;
            }
            Err(failure) => {
                terminal::print(format_args!("{part}: no answer\n"))?;
                if self.last_failure.as_ref() != Some(&failure) {
                    failure.print(self.input);
                }
                self.last_failure = Some(failure);
            }
        }
        let mut lines = report.explanation.iter().flat_map(|explanation| &explanation.lines);
        lines.try_for_each(|line| terminal::print(format_args!("  {line}\n")))
    }

    fn json(&self, report: PartReport) -> Value {
        let mut object = json!({
            "year": self.day.year,
            "day": self.day.number,
            "part": report.part.number(),
            "input": self.input_name,
        });
        match report.result {
            Ok(Solution { answer, parse_time, solve_time }) => {
                object["answer"] = answer.digits.into();
                object["proved"] = answer.is_proved.into();
                object["parse_ns"] = (parse_time.as_nanos() as u64).into();
                object["solve_ns"] = (solve_time.as_nanos() as u64).into();
            }
            Err(Failure { message, place, help }) => {
                object["error"] = message.into();
                if let Some(place) = place {
                    object["line"] = place.line.into();
                    object["column"] = place.column.into();
                }
                if let Some(help) = help {
                    object["help"] = help.into();
                }
            }
        }
        if let Some(warning) = self.warning {
            object["warning"] = warning.into();
        }
        if let Some(explanation) = report.explanation {
            object["explain"] = explanation.fields;
        }
        object
    }
}
