//! The `check` command: look for a puzzle that the user's own solver gets wrong.

mod answers;
mod cases;
mod solver;
mod verdict;

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use aoc_grids::core::failure::Failure;
use aoc_grids::core::question::Part;
use common::progress;

use crate::cli::flags::CheckArgs;
use crate::cli::output::errors::Stop;
use crate::cli::output::terminal;
use solver::Solver;
use verdict::{Expected, Verdict};

pub fn check(args: &CheckArgs) -> Result<(), Stop> {
    let day = args.generate.puzzle.day;
    let solver = Solver::new(&args.command, args.timeout)?;
    let cases = cases::plan(args);
    // Tiny puzzles often come out the same. Hashes are kept, as thousands of large texts would not fit.
    let (mut tried, hasher) = (HashSet::new(), RandomState::new());
    for (case, done) in cases.iter().zip(0..) {
        let text = match &case.text {
            Some(text) => text.clone(),
            None => args.generate.generate(case.seed, case.size).map_err(Stop::Usage)?,
        };
        if !tried.insert(hasher.hash_one(&text)) {
            continue;
        }
        let puzzle = (day.parse)(&text)?;
        let expect = |&part: &Part| {
            let answer = puzzle.solve(part.into())?;
            Ok(Expected { part, digits: answer.value.to_string() })
        };
        let expected = Part::chosen(args.part.as_ref()).iter().map(expect);
        let expected = expected.collect::<Result<_, Failure>>()?;
        let run =
            solver.run(&text, || progress::report("puzzles", done, Some(cases.len() as u64)))?;
        let verdict = Verdict::new(expected, run);
        if !verdict.agrees() {
            verdict.report(args, case, &text, tried.len())?;
            return Err(Stop::Reported);
        }
    }
    let (number, count) = (day.number, tried.len());
    Ok(terminal::print(format_args!(
        "Day {number}: your solver agrees on every puzzle. Tried: {count}.\n"
    ))?)
}
