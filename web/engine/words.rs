//! The replies that are text.

use aoc_grids::core::days::{self, DAYS};
use aoc_grids::core::diagnosis::{Diagnosis, Finding};
use aoc_grids::core::failure::Failure;
use aoc_grids::core::parameter::{self, Kind};
use aoc_grids::core::question::Part;
use aoc_grids::core::text::Input;
use serde_json::{Value, json};

use crate::pictures;
use crate::request::{INPUT_NAME, Request, spelled};

/// How much of a faulty line is shown on each side of the fault.
const CONTEXT: usize = 16;

/// A longer text would make the page's text box crawl.
const LONGEST_EDITED: usize = 200_000;

pub fn failure(failure: &Failure, input: &[u8]) -> Value {
    let excerpt = failure.place.and_then(|place| {
        let text = Input::decode(INPUT_NAME.into(), input).ok()?.text;
        let line = common::input::lines(&text).nth(place.line - 1).unwrap_or_default();
        let part = |from: usize, to: usize| line.chars().take(to).skip(from).collect::<String>();
        let at = place.column - 1;
        Some(json!({ "before": part(at.saturating_sub(CONTEXT), at), "at": part(at, at + 1), "after": part(at + 1, at + CONTEXT) }))
    });
    json!({ "message": failure.message, "help": failure.help.as_ref().map(spelled), "excerpt": excerpt })
}

pub fn days() -> Value {
    let days = DAYS.iter().map(|day| {
        let parameters = |part: &Part| {
            let taken = parameter::ALL.iter().filter(|taken| taken.applies_to(day.number, *part) && taken.kind != Kind::Switch);
taken.map(|taken| taken.name).collect::<Value>()
        };
        let parameters: Value = Part::BOTH.iter().map(parameters).collect();
        json!({ "number": day.number.to_string(), "year": day.year, "title": day.title, "parameters": parameters })
    });
    days.collect()
}

pub fn generate(request: &Request) -> Result<Value, Failure> {
    let day = request.day()?;
    Ok(match request.parsed("seed")? {
        Some(seed) => day.generator.generate(seed, None).map_err(Failure::new)?.into(),
        None => String::from_utf8_lossy(day.sample).into(),
    })
}

pub fn recognise(request: &Request) -> Value {
    let text = (request.text.len() <= LONGEST_EDITED).then_some(&request.text);
    json!({ "day": days::recognise(&request.text).map(|day| day.number.to_string()), "text": text })
}

pub fn validate(request: &Request) -> Result<Value, Failure> {
    request.puzzle()?;
    let warning = (request.day()?.warning)(&request.text, &request.question()?.settings);
    Ok(json!({ "warning": warning.as_ref().map(spelled) }))
}

pub fn explain(request: &Request) -> Result<Value, Failure> {
    let outcome = request.puzzle()?.explain(&request.question()?)?;
    let lines = outcome.explanation.map(|explanation| explanation.lines).unwrap_or_default();
    Ok(json!({ "answer": outcome.result?.value.to_string(), "lines": lines }))
}

pub fn diagnose(request: &Request, bytes: &mut Vec<u8>) -> Result<Value, Failure> {
    let (day, question) = (request.day()?, request.question()?);
    let got = request.field("got").parse().map_err(Failure::new)?;
    let diagnosis = Diagnosis::new(day, &*request.puzzle()?, &question, &got)?;
    let suspect = |suspect: &Finding| {
        let mut json = suspect.json();
        json["caveat"] = suspect.caveat().into();
        json["moral"] = suspect.example.as_ref().map(|example| spelled(&example.caption())).into();
        json["picture"] = pictures::of_example(day, suspect, bytes).into();
        json
    };
    Ok(json!({
        "got": got.to_string(),
        "verdict": diagnosis.verdict(),
        "notes": diagnosis.notes(),
        "mistakes": diagnosis.findings.iter().map(suspect).collect::<Value>(),
    }))
}
