//! The `check` command: look for a puzzle that the user's own solver gets wrong.

mod answers;
mod attempt;
mod inquiry;
mod report;
mod scratch;
mod shrink;
mod signals;
mod solver;
mod stage;
mod tester;
mod verdict;

use aoc_grids::core::question::Part;
use aoc_grids::core::trials::trial::Trial;

use crate::cli::flags::CheckArgs;
use crate::cli::output::errors::{self, Stop};
use crate::cli::source::Source;
use solver::Solver;
use stage::Stage;
use tester::Tester;
use verdict::Verdict;

pub fn check(args: &CheckArgs) -> Result<(), Stop> {
    let (day, parts) = (args.generate.puzzle.day, Part::chosen(args.part.as_ref()));
    if args.generate.size.is_some() {
        args.generate.generate(0, args.generate.size).map_err(Stop::Usage)?;
    }
    let (mut own, mut file) = (None, None);
    if let Some(source) = args.input.as_deref().map(Source::at) {
        let path = source.locate(day)?;
        let input = path.clone().map_or(source, Source::File).read(day)?;
        own = Some(Trial::new(day, input.text.clone(), parts).map_err(|failure| {
            errors::print(&failure, Some(&input));
            Stop::Reported
        })?);
        file = path.filter(|path| path.is_file());
    }
    let signals = signals::Signals::catch()?;
    let stage = Stage::new(&args.command, file.as_deref(), own.as_ref().map(|own| &*own.text))?;
    let mut tester = Tester::new(args, Solver { stage, signals: signals.clone() });
    let verdict = inquiry::inquire(&mut tester, own)?;
    report::print(&tester, &verdict)?;
    match (signals.caught(), verdict) {
        (Some(signal), _) => Err(Stop::Signalled(signal)),
        (None, Verdict::Agrees) => Ok(()),
        (None, _) => Err(Stop::Reported),
    }
}
