//! A diagnosis as text.

use aoc_grids::core::diagnosis::{Diagnosis, Suspect};

use super::errors::spelled;
use super::terminal::BOLD;

/// Everything after the verdict, a line at a time.
pub fn lines(diagnosis: &Diagnosis) -> Vec<String> {
    let with_example = |suspect| [suspect_lines(suspect), example_lines(suspect)].concat();
    diagnosis.notes().into_iter().chain(diagnosis.suspects.iter().flat_map(with_example)).collect()
}

/// The same for a reply that has a puzzle of its own to show.
pub fn without_examples(diagnosis: &Diagnosis) -> Vec<String> {
    diagnosis.notes().into_iter().chain(diagnosis.suspects.iter().flat_map(suspect_lines)).collect()
}

fn example_lines(suspect: &Suspect) -> Vec<String> {
    let puzzle = suspect.finding.example.iter().flat_map(|example| example.posed.text.lines());
    let caption = suspect.moral().map(|caption| format!("  {}", spelled(&caption)));
    caption.into_iter().chain(puzzle.map(|row| format!("    {row}"))).collect()
}

fn suspect_lines(suspect: &Suspect) -> Vec<String> {
    let finding = &suspect.finding;
    let mut details: Vec<String> =
        [finding.how.clone()].into_iter().filter(|how| !how.is_empty()).collect();
    details.extend(suspect.caveat().map(String::from));
    details.push(format!("To mend it: {}", finding.mend));
    let heading = format!("\n{BOLD}{}{BOLD:#}", finding.what);
    [heading].into_iter().chain(details.iter().map(|line| format!("  {line}"))).collect()
}
