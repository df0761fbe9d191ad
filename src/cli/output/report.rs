//! The results of a run, as text or as JSON.

use std::fmt::Write;
use std::time::Duration;

use help::day::Day;
use help::diagnosing::Diagnosis;
use help::printed::printable;
use help::questions::{Answer, Failure, Hint, Input, Outcome, Part, Series};
use serde_json::{Value, json};

use super::diagnosis;
use super::errors::{self, spelled};
use super::terminal::{self, BOLD, DIM};

/// What there is to say about one part.
pub enum Reply<'a> {
    Outcome(Outcome),
    Series(&'a Series, Vec<Answer>),
    /// With what was judged, if that is not the user's own input under the puzzle's own question.
    Diagnosis(Diagnosis, String),
}

impl Reply<'_> {
    pub fn is_success(&self) -> bool {
        match self {
            Self::Outcome(outcome) => outcome.result.is_ok(),
            Self::Series(..) => true,
            Self::Diagnosis(diagnosis, _) => diagnosis.is_right(),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Times {
    pub parse: Duration,
    pub solve: Duration,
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
    /// What to give `-i` to read the same input again, if it is the user's own and can be.
    pub input_flag: Option<String>,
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
        Self { day, input_name, input, input_flag: None, warning, format, last_failure: None }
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

    pub fn part(&mut self, part: Part, reply: &Reply, times: Times) -> Result<(), Failure> {
        match reply {
            _ if self.format == Format::Json => {
                let lines =
                    fields(reply, times).into_iter().map(|fields| self.json(part, fields) + "\n");
                terminal::print(lines.collect::<String>())
            }
            Reply::Outcome(outcome) => self.outcome(part, outcome, times),
            Reply::Series(series, answers) => terminal::print(table(part, series, answers)),
            Reply::Diagnosis(diagnosis, judged) => {
                terminal::print(self.diagnosis(part, diagnosis, judged))
            }
        }
    }

    fn outcome(&mut self, part: Part, outcome: &Outcome, times: Times) -> Result<(), Failure> {
        match &outcome.result {
            Ok(Answer { value, is_proved }) => {
                let doubt = if *is_proved { "" } else { " (unproved)" };
                let times = format!("(parse {:.1?}, solve {:.1?})", times.parse, times.solve);
                terminal::print(format_args!(
                    "{part}: {BOLD}{value}{BOLD:#}{doubt}  {DIM}{times}{DIM:#}\n"
                ))?;
            }
            Err(failure) => {
                terminal::print(format_args!("{part}: no answer\n"))?;
                if self.last_failure.replace(failure.clone()).as_ref() != Some(failure) {
                    errors::print(failure, self.input);
                }
            }
        }
        let mut lines = outcome.explanation.iter().flat_map(|explanation| &explanation.lines);
        lines.try_for_each(|line| terminal::print(format_args!("  {line}\n")))
    }

    fn diagnosis(&self, part: Part, diagnosis: &Diagnosis, judged: &str) -> String {
        let doubt = if diagnosis.is_proved { "" } else { " (unproved)" };
        let mut lines = vec![format!(
            "{part}: {} is {BOLD}{}{BOLD:#}{doubt}{judged}.",
            diagnosis.got,
            diagnosis.verdict()
        )];
        lines.extend(diagnosis::lines(diagnosis));
        if !diagnosis.is_right() {
            lines.push(String::new());
            if !diagnosis.has_firm_finding() {
                lines.extend(diagnosis::next_steps(self.day, part, self.input_flag.as_deref()));
            }
            lines.push("To see the answer, run this again without --got.".into());
        }
        lines.join("\n") + "\n"
    }

    fn json(&self, part: Part, fields: Value) -> String {
        let mut object = json!({ "year": self.day.year, "day": self.day.number, "part": part.number(), "input": self.input_name });
        if let (Value::Object(object), Value::Object(fields)) = (&mut object, fields) {
            object.extend(fields.into_iter().filter(|(_, value)| !value.is_null()));
            object
                .extend(self.warning.as_deref().map(|warning| ("warning".into(), warning.into())));
        }
        object.to_string()
    }
}

/// The fields of each JSON object. Null ones will be left out.
fn fields(reply: &Reply, times: Times) -> Vec<Value> {
    let [parse_ns, solve_ns] = [times.parse, times.solve].map(|time| time.as_nanos() as u64);
    let answered = |answer: &Answer| json!({ "answer": answer.value.to_string(), "proved": answer.is_proved, "parse_ns": parse_ns, "solve_ns": solve_ns });
    match reply {
        Reply::Outcome(Outcome { result, explanation }) => {
            let mut fields = result.as_ref().map_or_else(failed, answered);
            fields["explain"] =
                explanation.as_ref().map(|explanation| explanation.fields.clone()).into();
            vec![fields]
        }
        Reply::Series(series, answers) => {
            let row = |(count, answer): (&u64, &Answer)| {
                let mut fields = answered(answer);
                fields[series.parameter.name] = count.to_string().into();
                fields
            };
            series.counts.iter().zip(answers).map(row).collect()
        }
        Reply::Diagnosis(diagnosis, _) => vec![json!({
            "got": diagnosis.got.to_string(),
            "verdict": diagnosis.verdict(),
            "proved": diagnosis.is_proved,
            "mistakes": diagnosis.mistakes_json(),
            "not_tried": diagnosis.not_tried,
            "notes": diagnosis.notes(),
        })],
    }
}

pub fn failed(Failure { message, place, help }: &Failure) -> Value {
    json!({
        "error": message,
        "line": place.map(|place| place.line),
        "column": place.map(|place| place.column),
        "help": help.as_ref().map(spelled),
    })
}

fn table(part: Part, series: &Series, answers: &[Answer]) -> String {
    let (name, part) = (series.parameter.name, part.to_string());
    let left = name.len().max(series.greatest().to_string().len());
    let right =
        answers.iter().map(|answer| answer.value.to_string().len()).fold(part.len(), usize::max);
    let mut table = format!("{BOLD}{name:>left$}  {part:>right$}{BOLD:#}\n");
    for (count, answer) in series.counts.iter().zip(answers) {
        let _ = writeln!(table, "{count:>left$}  {:>right$}", answer.value);
    }
    table
}
