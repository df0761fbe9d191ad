//! The `check` command: look for a puzzle that the user's own solver gets wrong.
//!
//! It works in three steps, and each has its own modules. First it sets the stage: a private copy of
//! the user's project, in which a puzzle can take the input's place. Then it observes: running the
//! solver yields plain data. Last it judges, by a pure function of that data, and reports.

// Setting the stage.
mod environment;
mod paths;
mod project;
mod scratch;
mod stage;
mod template;
mod unreachable;

// Observing.
mod confirm;
mod findings;
mod pattern;
mod printed;
mod run;
mod runner;
mod search;
mod shrink;
mod signals;
mod solver;

// Judging and reporting.
mod advice;
mod counterexample;
mod excerpt;
mod quote;
mod reading;
mod report;
mod verdict;

use aoc_grids::core::question::Part;
use aoc_grids::core::trials::trial::Trial;

use crate::cli::flags::CheckArgs;
use crate::cli::output::errors::{self, Stop};
use crate::cli::source::Source;
use findings::Findings;
use report::Report;
use runner::Runner;
use solver::{Solver, cannot_prepare};
use stage::{Own, Stage};
use verdict::Verdict;

pub fn check(args: &CheckArgs) -> Result<(), Stop> {
    let (day, parts) = (args.generate.puzzle.day, Part::chosen(args.part.as_ref()));
    args.generate.check_size().map_err(Stop::Usage)?;
    let (mut trial, mut file) = (None, None);
    if let Some(source) = args.input.as_deref().map(Source::at) {
        let path = source.locate(day)?;
        let input = path.clone().map_or(source, Source::File).read(day)?;
        trial = Some(Trial::new(day, input.text.clone(), parts).map_err(|failure| {
            errors::print(&failure, Some(&input));
            Stop::Reported
        })?);
        file = path.filter(|path| path.is_file());
    }
    let signals = signals::Signals::catch()?;
    let own = trial.as_ref().map(|trial| Own { text: &trial.text, file: file.as_deref() });
    let stage = Stage::new(day, &args.command, own).map_err(cannot_prepare)?;
    let mut runner = Runner::new(args, Solver { stage, signals: signals.clone() });
    let cut = search::search(&mut runner, trial, |outcome| report::print_own(outcome, args.json))?;
    let findings = Findings::gather(&mut runner, cut)?;
    Report { runner: &runner, findings: &findings }.print()?;
    match (signals.caught(), findings.judgement.verdict) {
        (Some(signal), _) => Err(Stop::Signalled(signal)),
        (None, Verdict::Agrees) => Ok(()),
        (None, _) => Err(Stop::Reported),
    }
}
