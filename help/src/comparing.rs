//! Finds the first place where a solver's own output goes wrong. Nothing here holds the answer.

mod difference;
mod grids;
mod numbers;
mod printout;
mod reading;
mod reply;

pub use reply::{Comparison, Difference};

use crate::day::{Day, PYTHON_TO_PRINT, Puzzle, Solved};
use crate::questions::{Failure, Part, Question};

/// `input` is the puzzle's text, and `output` is all that the solver printed.
pub fn compare(
    day: &Day,
    puzzle: &dyn Puzzle,
    question: &Question,
    input: &str,
    output: &str,
) -> Result<Comparison, Failure> {
    let case = puzzle.with_mistakes(question)?.case;
    let view = case.views()[0];
    let output = &printout::with_line_feeds(output);
    let mut found = printout::grids(output, view.frame);
    // A view with a single state has nothing to say about a grid that was printed before any work.
    found.grids.retain(|grid| {
        !view.units.is_empty() || !grid.rows().map(String::from_iter).eq(input.split_whitespace())
    });
    let numbers = printout::numbers(output);
    let compared = if !found.grids.is_empty() {
        by_part(&found.grids, question.part, |grids| grids::compare(day, &*case, question, grids))
            .map(|mut comparison| {
                comparison.notes.extend(found.misfit.map(|size| {
                    format!("A block of {size} is not of this puzzle's size, and was left out.")
                }));
                comparison
            })
    } else if let Some(size) = found.misfit {
        Err(Failure::new(format_args!(
            "found a grid of {size}, which is not the size of this input"
        )))
    } else if numbers.is_empty() || case.numberings().is_empty() {
        let first = output.lines().find(|line| !line.trim().is_empty()).unwrap_or_default();
        let first: String = first.chars().take(40).collect();
        let nor = if case.numberings().is_empty() { "" } else { ", and no list of numbers," };
        Err(Failure::new(format_args!(
            "found no marked grid{nor} in this output, which starts {first:?}"
        )))
    } else {
        by_part(&numbers, question.part, |numbers| {
            numbers::compare(day, puzzle, question, &case.numberings(), numbers)
        })
    };
    // Where the parts print alike but play by different rules, the wrong part is the likeliest cause.
    let compared = compared.map(|mut comparison| {
        let other = day.question(question.part.other(), &question.settings);
        let agrees = |solved: Solved| {
            grids::compare(day, &*solved.case, &other, &found.grids)
                .is_ok_and(|other| other.agrees())
        };
        if !comparison.agrees()
            && !found.grids.is_empty()
            && case.views().len() == 1
            && puzzle.with_mistakes(&other).is_ok_and(agrees)
        {
            comparison.lines.insert(
                0,
                format!(
                    "All your grids are right for {}, but {} was asked for.",
                    other.part, question.part
                ),
            );
        }
        comparison
    });
    let wanted = format!(
        "have your solver print {}: {PYTHON_TO_PRINT}",
        day.what_to_print[question.part as usize]
    );
    compared
        .map_err(|failure| if failure.help.is_some() { failure } else { failure.with_help(wanted) })
}

/// A solver that prints both parts starts its states again for the second, and the states of one part
/// must not be held against the other.
fn by_part<T: PartialEq>(
    states: &[T],
    part: Part,
    compare: impl Fn(&[T]) -> Result<Comparison, Failure>,
) -> Result<Comparison, Failure> {
    let whole = compare(states);
    let restarts: Vec<usize> = (2..states.len())
        .filter(|&at| states[at] == states[0] && states[at - 1] != states[0])
        .collect();
    let (&[restart], false) = (&restarts[..], whole.as_ref().is_ok_and(Comparison::agrees)) else {
        return whole;
    };
    let (own, skipped) =
        if part == Part::One { (&states[..restart], 0) } else { (&states[restart..], restart) };
    let mut comparison = compare(own)?;
    let which = if part == Part::One { "first" } else { "second" };
    comparison.lines.insert(
        0,
        format!(
            "Your output starts again after {restart} states. Its {which} run is taken for {part}."
        ),
    );
    if let Some(difference) = &mut comparison.difference {
        difference.state += skipped;
    }
    Ok(comparison)
}
