//! The main command: solve, and time it.

use std::time::Instant;

use aoc_grids::days::DAYS;
use help::day::Day;
use help::diagnosing::Diagnosis;
use help::questions::{Failure, Hint, Part, Series, Setting};

use crate::cli::flags::RunArgs;
use crate::cli::output::errors::{self, Stop};
use crate::cli::output::report::{DayReport, Format, Reply, Times};
use crate::cli::source::Source;

pub fn run(args: &RunArgs) -> Result<(), Stop> {
    let settings =
        args.parameters.checked(args.day, Part::chosen(args.part.as_ref())).map_err(Stop::Usage)?;
    if Series::among(settings).is_some() && (args.got.is_some() || args.explain) {
        return Err(Stop::Usage(
            "--got and --explain take one question, not a list or a range".into(),
        ));
    }
    let source = Source::choose(&args.source)?;
    if args.day.is_none() && !source.has_every_day() {
        let why = "-i is not a folder, so say which day it is with -d";
        return Err(Stop::Usage(why.into()));
    }
    let mut all_answered = true;
    for (index, day) in args.day.map_or(DAYS, std::slice::from_ref).iter().enumerate() {
        all_answered &= run_day(args, settings, &source, day, index)?;
    }
    if all_answered { Ok(()) } else { Err(Stop::Reported) }
}

/// Says whether every part was answered.
fn run_day(
    args: &RunArgs,
    settings: &[Setting],
    source: &Source,
    day: &Day,
    days_before: usize,
) -> Result<bool, Failure> {
    let input = source.read(day);
    let text = input.as_ref().map(|input| &input.text).map_err(Failure::clone);
    let start = Instant::now();
    let puzzle = text.clone().and_then(|text| (day.parse)(text));
    let parse_time = start.elapsed();

    // A text that does not parse gets its error, and no doubts besides.
    let warning =
        text.ok().filter(|_| puzzle.is_ok()).and_then(|text| (day.warning)(text, settings));
    let is_built_in = matches!(source, Source::BuiltIn);
    let changes = |part| day.question(part, settings).changes(errors::flag);
    let judged = |part| {
        changes(part) + if is_built_in { " for the built-in input, which is not yours" } else { "" }
    };
    let doubt =
        args.got.as_ref().and(args.part).map(judged).filter(|judged| !judged.is_empty()).map(
            |judged| {
                format!(
                    "your number was judged{judged}{}",
                    if is_built_in { "; give your own with -i" } else { "" }
                )
            },
        );
    let warning: Option<Hint> = match (warning, doubt) {
        (Some(warning), Some(doubt)) => {
            Some(format!("{}; {doubt}", errors::spelled(&warning)).into())
        }
        (warning, doubt) => warning.or(doubt.map(Hint::from)),
    };
    let format = if args.json { Format::Json } else { Format::Text };
    let name = input.as_ref().map_or_else(|_| source.name(day), |input| input.name.clone());
    let mut report = DayReport::new(day, &name, input.as_ref().ok(), warning.as_ref(), format);
    report.input_flag = matches!(source, Source::File(_) | Source::Folder(_)).then_some(name);
    report.begin(days_before)?;
    let mut all_answered = true;
    for &part in Part::chosen(args.part.as_ref()) {
        let (question, start) = (&day.question(part, settings), Instant::now());
        let series = Series::among(&question.settings);
        let reply = puzzle.as_deref().map_err(Failure::clone).and_then(|puzzle| {
            Ok(match (&args.got, &series) {
                (Some(got), _) => {
                    Reply::Diagnosis(Diagnosis::new(day, puzzle, question, got)?, judged(part))
                }
                (_, Some(series)) => Reply::Series(series, puzzle.series(question, series)?),
                _ if args.explain => Reply::Outcome(puzzle.explain(question)?),
                _ => Reply::Outcome(puzzle.solve(question).into()),
            })
        });
        let reply = reply.unwrap_or_else(|failure| Reply::Outcome(Err(failure).into()));
        all_answered &= reply.is_success();
        report.part(part, &reply, Times { parse: parse_time, solve: start.elapsed() })?;
    }
    Ok(all_answered)
}
