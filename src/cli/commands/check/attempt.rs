//! One run of the solver on one puzzle, judged.

use aoc_grids::core::number::Number;
use aoc_grids::core::question::Part;
use aoc_grids::core::trials::trial::Trial;

use super::answers::Output;
use super::solver::{Ending, Run};

#[derive(Clone)]
pub struct Attempt {
    pub trial: Trial,
    pub run: Run,
    /// What was read for each part that was asked for.
    pub answers: Vec<Option<Number>>,
    pub fault: Option<Fault>,
}

#[derive(Clone, PartialEq)]
pub enum Fault {
    Wrong(Wrong),
    /// It ended well, with nothing that could be this part's answer.
    Missing(Part),
    /// It crashed, or had to be stopped.
    Ended,
}

#[derive(Clone, PartialEq)]
pub struct Wrong {
    pub part: Part,
    pub got: Number,
    /// Whether the right number is in the output too, where it could be meant as the answer.
    pub may_be_misread: bool,
    pub was_labelled: bool,
}

impl Attempt {
    pub fn judge(trial: Trial, run: Run, parts: &[Part]) -> Self {
        let output = Output::read(&run.stdout);
        let is_right = |part, got: Option<&Number>| got.is_some() && got == trial.answer(part);
        let read = |part: Part| {
            // Asked for part 1 alone, a solver may still print both.
            let [alone, of_two] = [1, 2].map(|count| output.answer(part, count));
            let prints_both =
                is_right(part, of_two) || is_right(Part::Two, alone) || output.plain_count() == 2;
            if parts.len() == 2 || prints_both && of_two.is_some() && !is_right(part, alone) {
                of_two
            } else {
                alone
            }
        };
        let mut answers: Vec<Option<Number>> =
            parts.iter().map(|&part| read(part).cloned()).collect();
        let by_position = output.by_position(parts.len());
        if parts.iter().map(|&part| trial.answer(part)).eq(by_position.iter().map(Some)) {
            answers = by_position.iter().cloned().map(Some).collect();
        }
        let missing = parts
            .iter()
            .zip(&answers)
            .find(|(_, got)| got.is_none())
            .map(|(&part, _)| Fault::Missing(part));
        let wrong = parts.iter().zip(&answers).find_map(|(&part, got)| {
            let (got, right) = (got.clone()?, trial.answer(part)?);
            let was_labelled = output.has_labels();
            let may_be_misread = if was_labelled {
                output.is_under_label(part, right)
            } else {
                output.contains(right)
            };
            (got != *right).then_some(Fault::Wrong(Wrong {
                part,
                got,
                may_be_misread,
                was_labelled,
            }))
        });
        let fault = match (run.ending, missing.or(wrong)) {
            (Ending::Exited(status), fault) if status.success() => fault,
            // Many solvers end by asserting their owner's answers, which says nothing of this puzzle.
            (Ending::Exited(_), fault @ None) if run.failed_assertion() => fault,
            (Ending::Exited(_), fault @ Some(Fault::Wrong(_)))
                if run.failed_assertion() && output.has_labels() =>
            {
                fault
            }
            // What a solver does after it has answered part 1 is no concern of part 1.
            (Ending::Exited(_), None) if parts == [Part::One] => None,
            _ => Some(Fault::Ended),
        };
        Self { trial, run, answers, fault }
    }

    pub fn wrong(&self) -> Option<&Wrong> {
        match &self.fault {
            Some(Fault::Wrong(wrong)) => Some(wrong),
            _ => None,
        }
    }

    pub fn was_stopped(&self) -> bool {
        !matches!(self.run.ending, Ending::Exited(_))
    }

    /// The line of its error output that best tells one crash from another, without its numbers.
    pub fn last_words(&self) -> String {
        let mut lines = self.run.stderr.lines().rev().filter(|line| !line.trim().is_empty());
        let line = lines
            .clone()
            .find(|line| line.contains("rror") || line.contains("panicked"))
            .or_else(|| lines.next());
        line.unwrap_or_default().replace(|character: char| character.is_ascii_digit(), "")
    }
}
