//! Finds the first place where a solver's own output goes wrong. Nothing here holds the answer.
//!
//! 1. **Read first.** What the symbols mean, and which way up a grid is, comes from the input alone.
//! 2. **Account for everything.** Whatever is found and not judged means that there is no verdict.
//! 3. **Judge a step.** A wrong grid is held against what must follow from the one before it.

mod difference;
mod figure;
mod grids;
mod laying;
mod lists;
mod numbers;
mod printout;
mod reply;
mod sequence;

pub use reply::{Comparison, Ruling};

use crate::day::states::{Course, States};
use crate::day::{Day, Puzzle};
use crate::printed::without_colours;
use crate::questions::{Failure, MAX_BYTES, Question};
use reply::{Judged, doubt, quote};

/// What an output is held against.
struct Context<'a> {
    day: &'a Day,
    puzzle: &'a dyn Puzzle,
    question: &'a Question,
    states: &'a dyn States,
    course: Course,
    /// The symbol that the user says is their mark.
    mark: Option<char>,
    /// Whether pairs are taken for a row and a column, where both orders fit the input.
    is_row_first: bool,
}

/// `output` is all that the solver printed.
pub fn compare(
    day: &Day,
    puzzle: &dyn Puzzle,
    question: &Question,
    output: &str,
    mark: Option<char>,
) -> Result<Comparison, Failure> {
    if output.len() > MAX_BYTES {
        return Err(Failure::new(format_args!("the output is over {} MiB", MAX_BYTES >> 20)));
    }
    let states = &*puzzle.states(question)?;
    let course = states.course();
    let context = Context { day, puzzle, question, states, course, mark, is_row_first: false };
    let mut notes = Vec::new();
    let mut reply = match judge(&context, &without_colours(output), &mut notes) {
        Ok(later) => {
            let help = format!("If your answer is wrong, the bug comes later. {later}");
            Comparison { verdict: Some(Ruling::Agrees), help, ..Comparison::default() }
        }
        Err(stop) => *stop,
    };
    if reply.help.is_empty() {
        let part = question.part as usize;
        reply.help = format!("Have your solver print {}.", day.what_to_print[part]);
        reply.python = Some(day.python_to_print[part]);
    }
    reply.notes.splice(..0, notes);
    Ok(reply)
}

/// Says in `notes` what was read and found right on the way. If all is, it gives where to look next.
fn judge(context: &Context, output: &str, notes: &mut Vec<String>) -> Judged<&'static str> {
    let lines = printout::lines(output)?;
    let found = figure::find(&lines, context.course);
    let is_row_first = found.figures.last().is_some_and(|last| laying::is_row_first(context, last));
    let context = &Context { is_row_first, ..*context };
    let grids = grids::judge(context, &found.figures, notes);
    // What was left out may be the cause of any other doubt, but it cannot undo a wrong cell.
    let is_wrong = grids.as_ref().is_err_and(|stop| stop.verdict.is_some());
    if let Some(row) = found.left_out.filter(|_| !is_wrong) {
        let why = format!("The row {} is not part of a grid of this input's size.", quote(row));
        return Err(doubt(why));
    }
    let later = grids?.or(numbers::judge(context, &found, notes)?);
    later.ok_or_else(|| doubt("I found no grid, no set of cells and no list of numbers."))
}
