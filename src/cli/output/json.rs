//! Replies as JSON, one object a line.

use std::collections::BTreeMap;
use std::time::Duration;

use help::questions::{Answer, Failure, Series, Solution};
use serde::Serialize;

use super::errors::flag;

/// What every line says about its question.
#[derive(Serialize)]
pub struct Heading<'a> {
    pub year: u16,
    pub day: u8,
    pub part: u8,
    pub input: &'a str,
    #[serde(skip)]
    pub warning: Option<&'a str>,
}

#[derive(Serialize)]
struct JsonLine<'a, Reply> {
    #[serde(flatten)]
    heading: &'a Heading<'a>,
    #[serde(flatten)]
    reply: Reply,
    #[serde(skip_serializing_if = "Option::is_none")]
    warning: Option<&'a str>,
}

#[derive(Clone, Copy)]
pub struct Times {
    pub parse: Duration,
    pub solve: Duration,
}

#[derive(Serialize)]
struct Timed {
    #[serde(flatten)]
    answer: Answer,
    parse_ns: u64,
    solve_ns: u64,
}

#[derive(Default, Serialize)]
struct Answered<'a> {
    #[serde(flatten)]
    timed: Option<Timed>,
    #[serde(flatten)]
    failure: Option<Failure>,
    #[serde(skip_serializing_if = "Option::is_none")]
    explain: Option<&'a serde_json::Value>,
    /// In a series, the count under its parameter's name.
    #[serde(flatten)]
    count: BTreeMap<&'a str, String>,
}

fn timed(answer: Answer, Times { parse, solve }: Times) -> Timed {
    Timed { answer, parse_ns: parse.as_nanos() as u64, solve_ns: solve.as_nanos() as u64 }
}

impl Heading<'_> {
    pub fn line(&self, reply: impl Serialize) -> String {
        let line = JsonLine { heading: self, reply, warning: self.warning };
        serde_json::to_string(&line).expect("every reply has only strings as keys") + "\n"
    }

    pub fn solution(&self, Solution { result, facts, .. }: &Solution, times: Times) -> String {
        self.line(Answered {
            timed: result.as_ref().ok().map(|&answer| timed(answer, times)),
            failure: result.as_ref().err().map(|failure| failure.spelled(flag)),
            explain: Some(facts).filter(|facts| !facts.is_null()),
            ..Answered::default()
        })
    }

    pub fn series(&self, series: &Series, answers: &[Answer], times: Times) -> String {
        let lines = series.counts.iter().zip(answers).map(|(count, &answer)| {
            let count = [(series.parameter.name, count.to_string())].into();
            self.line(Answered { timed: Some(timed(answer, times)), count, ..Answered::default() })
        });
        lines.collect()
    }
}
