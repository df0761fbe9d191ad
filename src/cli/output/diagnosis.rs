//! A diagnosis as text.

use aoc_grids::core::diagnosis::{Diagnosis, Finding};

use super::errors::spelled;
use super::terminal::BOLD;

/// Everything after the verdict, a line at a time.
pub fn lines(diagnosis: &Diagnosis) -> Vec<String> {
    let with_example = |finding| [finding_lines(finding), example_lines(finding)].concat();
    diagnosis.notes().into_iter().chain(diagnosis.findings.iter().flat_map(with_example)).collect()
}

/// The same for a reply that has a puzzle of its own to show.
pub fn without_examples(diagnosis: &Diagnosis) -> Vec<String> {
    diagnosis.notes().into_iter().chain(diagnosis.findings.iter().flat_map(finding_lines)).collect()
}

fn example_lines(finding: &Finding) -> Vec<String> {
    let Some(example) = &finding.example else { return Vec::new() };
    let rows = example.text.lines().map(|row| format!("    {row}"));
    [format!("  {}", spelled(&example.caption()))].into_iter().chain(rows).collect()
}

fn finding_lines(finding: &Finding) -> Vec<String> {
    let (suspect, mend) = (&finding.suspect, format!("To mend it: {}", finding.suspect.fault.mend));
    let details = [&suspect.how, finding.caveat().unwrap_or_default(), &mend]
        .into_iter()
        .filter(|line| !line.is_empty());
    [format!("\n{BOLD}{}{BOLD:#}", suspect.fault.what)]
        .into_iter()
        .chain(details.map(|line| format!("  {line}")))
        .collect()
}
