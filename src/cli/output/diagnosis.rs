//! A diagnosis as text.

use help::day::{Day, PYTHON_TO_PRINT};
use help::diagnosing::{Diagnosis, Finding};
use help::questions::Part;

use super::errors::spelled;
use super::terminal::{pasteable, program};

/// Everything after the verdict, a line at a time.
pub fn lines(diagnosis: &Diagnosis) -> Vec<String> {
    let with_example = |finding: &Finding| [finding.lines(), example_lines(finding)].concat();
    diagnosis.notes().into_iter().chain(diagnosis.findings.iter().flat_map(with_example)).collect()
}

/// What to do about a number whose cause is not known. `input` is the user's own, if it can be named.
pub fn next_steps(day: &Day, part: Part, input: Option<&str>) -> Vec<String> {
    let (program, input) = (program(), input.map_or("input.txt".into(), pasteable));
    let flags = format!("-d {} -p {} -i {input}", day.number, part.number());
    vec![
        format!(
            "To find where your solver first goes wrong, have it print {}:",
            day.what_to_print[part as usize]
        ),
        format!("  {PYTHON_TO_PRINT}"),
        "Then, with your own command in place of `python3 solve.py`:".into(),
        format!("  python3 solve.py | {program} compare {flags} -"),
        "Or have it tested as it is:".into(),
        format!("  {program} check {flags} -- python3 solve.py"),
    ]
}

fn example_lines(finding: &Finding) -> Vec<String> {
    let Some(example) = &finding.example else { return Vec::new() };
    let rows = example.text.lines().map(|row| format!("    {row}"));
    [format!("  {}", spelled(&example.caption()))].into_iter().chain(rows).collect()
}
