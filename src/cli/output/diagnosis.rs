//! A diagnosis as text.

use aoc_grids::core::diagnosis::{Diagnosis, Suspect};

use super::errors::spelled;
use super::terminal::BOLD;

/// Everything after the verdict, a line at a time.
pub fn lines(diagnosis: &Diagnosis) -> Vec<String> {
    let mut lines = diagnosis.notes();
    for suspect in &diagnosis.suspects {
        lines.push(String::new());
        lines.extend(suspect_lines(suspect));
    }
    lines
}

fn suspect_lines(suspect: &Suspect) -> Vec<String> {
    let finding = &suspect.finding;
    let mut details: Vec<String> =
        [finding.how.clone()].into_iter().filter(|how| !how.is_empty()).collect();
    details.extend(suspect.caveat().map(String::from));
    details.push(format!("To mend it: {}", finding.mend));
    details.extend(suspect.moral().as_ref().map(spelled));
    let puzzle = finding.example.iter().flat_map(|example| example.posed.text.lines());
    details.extend(puzzle.map(|row| format!("  {row}")));
    let heading = format!("{BOLD}{}{BOLD:#}", finding.what);
    [heading].into_iter().chain(details.iter().map(|line| format!("  {line}"))).collect()
}
