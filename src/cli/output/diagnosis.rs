//! A diagnosis as text: the verdict, the evidence, and one next step.

use help::diagnosing::{Diagnosis, Finding};
use help::questions::Question;

use super::errors::{flag, spelled};
use super::terminal::{BOLD, pasteable, program};

/// What a number was judged for.
pub struct Subject<'a> {
    pub day: u8,
    pub question: &'a Question,
    pub is_built_in: bool,
    /// What to give `-i` to read the same input again, if it is the user's own and can be.
    pub input: Option<&'a str>,
}

impl Subject<'_> {
    /// How that differs from the puzzle's own question about the user's own input. It may be empty.
    pub fn caveat(&self) -> String {
        let input =
            if self.is_built_in { " for the built-in input, which is not yours" } else { "" };
        self.question.changes(flag) + input
    }

    fn next_step(&self, got: &str) -> [String; 2] {
        let program = program();
        let input = self.input.map_or("input.txt".into(), pasteable);
        let flags = format!("-d {} -p {} -i {input}", self.day, self.question.part.number());
        let changes = self.question.changes(flag).replace(" with", "").replace(" and", "");
        let (advice, command) = if self.is_built_in {
            ("run this again on it", format!("{program} {flags}{changes} --got {got}"))
        } else if changes.is_empty() {
            (
                "let me run your solver. Put your own command after the --",
                format!("{program} check {flags} --got {got} -- python3 solve.py"),
            )
        } else {
            // `check` asks only the puzzle's own question.
            (
                "show me what your solver prints. Put your own command before the |",
                format!("python3 solve.py | {program} compare {flags}{changes} -"),
            )
        };
        let save = if self.input.is_none() { "save your input as input.txt, and " } else { "" };
        [format!("\nNext, {save}{advice}:"), format!("  {command}")]
    }
}

pub fn text(diagnosis: &Diagnosis, subject: &Subject) -> String {
    let Diagnosis { got, verdict, proved, findings, notes, .. } = diagnosis;
    let doubt = if *proved { "" } else { " (unproved)" };
    let part = subject.question.part;
    let mut lines =
        vec![format!("{part}: {got} is {BOLD}{verdict}{BOLD:#}{doubt}{}.", subject.caveat())];
    lines.extend(notes.iter().cloned());
    for finding in findings {
        lines.extend(finding.lines());
        lines.extend(example_lines(finding));
    }
    if !diagnosis.is_right() {
        lines.extend(subject.next_step(got));
    }
    lines.join("\n") + "\n"
}

fn example_lines(finding: &Finding) -> Vec<String> {
    let Some(example) = &finding.example else { return Vec::new() };
    let rows = example.puzzle.lines().map(|row| format!("    {row}"));
    [format!("  {}", spelled(&example.caption()))].into_iter().chain(rows).collect()
}
