//! The main command: solve, and time it.

use std::time::Instant;

use aoc_grids::days::DAYS;
use help::day::{Day, Puzzle};
use help::diagnosing::Diagnosis;
use help::printed::printable;
use help::questions::{Answer, Failure, Part, Question, Series, Setting, Solution};

use crate::cli::flags::RunArgs;
use crate::cli::output::diagnosis::{self, Subject};
use crate::cli::output::errors::{self, Stop};
use crate::cli::output::json::{Heading, Times};
use crate::cli::output::solution;
use crate::cli::output::terminal::{self, BOLD};
use crate::cli::source::Source;

/// What there is to say about one part.
enum Reply {
    Solution(Solution),
    Series(Series, Vec<Answer>),
    Diagnosis(Diagnosis),
}

pub fn run(args: &RunArgs) -> Result<(), Stop> {
    let settings =
        args.parameters.checked(args.day, Part::chosen(args.part.as_ref())).map_err(Stop::Usage)?;
    if Series::among(settings).is_some() && (args.got.is_some() || args.explain) {
        let why = "--got and --explain take one question, not a list or a range";
        return Err(Stop::Usage(why.into()));
    }
    let source = Source::choose(&args.source)?;
    if args.day.is_none() && !source.has_every_day() {
        let why = "-i is not a folder, so say which day it is with -d";
        return Err(Stop::Usage(why.into()));
    }
    let mut all_answered = true;
    for (index, day) in args.day.map_or(DAYS, std::slice::from_ref).iter().enumerate() {
        if index > 0 && !args.json {
            terminal::print("\n")?;
        }
        all_answered &= run_day(args, settings, &source, day)?;
    }
    if all_answered { Ok(()) } else { Err(Stop::Reported) }
}

/// Says whether every part was answered.
fn run_day(
    args: &RunArgs,
    settings: &[Setting],
    source: &Source,
    day: &Day,
) -> Result<bool, Failure> {
    let input = source.read(day);
    let text = input.as_ref().map(|input| &input.text).map_err(Failure::clone);
    let start = Instant::now();
    let puzzle = text.clone().and_then(|text| (day.parse)(text));
    let parse = start.elapsed();

    let name = input.as_ref().map_or_else(|_| source.name(day), |input| input.name.clone());
    let shown_name = &printable(&name);
    if !args.json {
        let Day { year, number, title, .. } = day;
        terminal::print(format_args!(
            "{BOLD}{year} day {number}: {title}{BOLD:#}\ninput: {shown_name}\n"
        ))?;
    }
    // A text that does not parse gets its error, and no doubts besides.
    let doubt = text.ok().filter(|_| puzzle.is_ok()).and_then(|text| (day.warning)(text, settings));
    let doubt = doubt.as_ref().map(errors::spelled);
    doubt.iter().for_each(terminal::warn);

    let mut all_answered = true;
    let mut last_failure = None;
    for &part in Part::chosen(args.part.as_ref()) {
        let question = &day.question(part, settings);
        let start = Instant::now();
        let parsed = puzzle.as_deref().map_err(Failure::clone);
        let reply = parsed.and_then(|puzzle| ask(args, day, puzzle, question));
        let reply = reply.unwrap_or_else(|failure| Reply::Solution(Err(failure).into()));
        let times = Times { parse, solve: start.elapsed() };

        let subject = Subject {
            day: day.number,
            question,
            is_built_in: matches!(source, Source::BuiltIn),
            input: matches!(source, Source::File(_) | Source::Folder(_)).then_some(&name),
        };
        let caveat =
            Some(subject.caveat()).filter(|caveat| args.got.is_some() && !caveat.is_empty());
        let caveat = caveat.map(|caveat| format!("your number was judged{caveat}"));
        let warning = doubt.iter().cloned().chain(caveat).reduce(|one, next| one + "; " + &next);
        let heading = Heading {
            year: day.year,
            day: day.number,
            part: part.number(),
            input: shown_name,
            warning: warning.as_deref(),
        };
        terminal::print(match &reply {
            Reply::Solution(solution) if args.json => heading.solution(solution, times),
            Reply::Series(series, answers) if args.json => heading.series(series, answers, times),
            Reply::Diagnosis(diagnosis) if args.json => heading.line(diagnosis),
            Reply::Solution(Solution { result, .. }) => solution::line(part, result, times),
            Reply::Series(series, answers) => solution::table(part, series, answers),
            Reply::Diagnosis(diagnosis) => diagnosis::text(diagnosis, &subject),
        })?;
        all_answered &= match &reply {
            Reply::Solution(solution) => solution.result.is_ok(),
            Reply::Series(..) => true,
            Reply::Diagnosis(diagnosis) => diagnosis.is_right(),
        };
        if let (Reply::Solution(Solution { result, lines, .. }), false) = (reply, args.json) {
            // What both parts have to say about their input is said once.
            if let Some(failure) =
                result.err().filter(|failure| last_failure.as_ref() != Some(failure))
            {
                errors::print(last_failure.insert(failure), input.as_ref().ok());
            }
            lines.iter().try_for_each(|line| terminal::print(format_args!("  {line}\n")))?;
        }
    }
    Ok(all_answered)
}

fn ask(
    args: &RunArgs,
    day: &Day,
    puzzle: &dyn Puzzle,
    question: &Question,
) -> Result<Reply, Failure> {
    Ok(if let Some(got) = &args.got {
        Reply::Diagnosis(Diagnosis::new(day, puzzle, question, got)?)
    } else if let Some(series) = Series::among(&question.settings) {
        let answers = puzzle.series(question, &series)?;
        Reply::Series(series, answers)
    } else if args.explain {
        Reply::Solution(puzzle.explain(question)?)
    } else {
        Reply::Solution(puzzle.solve(question).into())
    })
}
