//! The main command: solve, and time it.

use std::time::{Duration, Instant};

use aoc_runner::ArcStr;

use crate::cli::RunArgs;
use crate::days::{Answer, DAYS, Day, Explanation};
use crate::failure::{Failure, Stop};
use crate::question::{Part, Question};
use crate::report::{DayReport, PartReport};
use crate::source::Source;

pub struct Solution {
    pub answer: Answer,
    pub parse_time: Duration,
    pub solve_time: Duration,
}

pub fn run(args: &RunArgs) -> Result<(), Stop> {
    let parts = Part::chosen(args.part.as_ref());
    args.parameters.check(args.day, parts)?;
    let source = Source::choose(&args.source);
    if args.day.is_none() && !source.has_every_day() {
        let why = "-i is not a folder of dayN.txt files, so say which day it is with -d";
        return Err(Stop::Usage(why.into()));
    }
    let mut all_answered = true;
    for (index, day) in args.day.map_or(&DAYS[..], std::slice::from_ref).iter().enumerate() {
        let input = source.read(day);
        let mut report = DayReport::new(day, source.name(day), input.as_ref().ok(), args.json);
        report.begin(index)?;
        for &part in parts {
            let question = Question { part, parameters: args.parameters };
            let text = input.as_ref().map(|input| &input.text).map_err(Failure::clone);
            let result = text.clone().and_then(|text| solve(day, text, question));
            let explanation = text
                .ok()
                .filter(|_| args.explain)
                .and_then(|text| explain(day, text, question, &result));
            all_answered &= result.is_ok();
            report.part(PartReport { part, result, explanation })?;
        }
    }
    if all_answered { Ok(()) } else { Err(Stop::Reported) }
}

/// The puzzle's own question goes through aoc-runner, whose functions can take no parameters.
fn solve(day: &Day, text: &str, question: Question) -> Result<Solution, Failure> {
    if question.parameters.given().next().is_some() {
        return timed(|| (day.parse)(text), |puzzle| puzzle.solve(question));
    }
    let text = ArcStr::from(text);
    timed(
        || day.registrations[question.part as usize](text.clone()).map_err(day.unbox),
        |runner| runner.try_run().map(Answer::proved).map_err(day.unbox),
    )
}

fn timed<T>(
    parse: impl FnOnce() -> Result<T, Failure>,
    solve: impl FnOnce(&T) -> Result<Answer, Failure>,
) -> Result<Solution, Failure> {
    let start = Instant::now();
    let puzzle = parse()?;
    let parsed = Instant::now();
    let answer = solve(&puzzle)?;
    Ok(Solution { answer, solve_time: parsed.elapsed(), parse_time: parsed - start })
}

fn explain(
    day: &Day,
    text: &str,
    question: Question,
    result: &Result<Solution, Failure>,
) -> Option<Explanation> {
    let answer = result.as_ref().ok().map(|solution| &solution.answer);
    (day.parse)(text).ok()?.explain(question, answer)
}
