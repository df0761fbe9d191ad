//! The solver's own words and the user's paths, made safe to print.

use help::printed::shorten;

use crate::run::record::Run;

/// How much of the solver's own output is quoted.
const QUOTED_LINES: usize = 6;

pub fn quotes(run: &Run) -> Vec<String> {
    [quote("output", &run.behaviour.stdout), quote("error output", &run.behaviour.stderr)].concat()
}

fn quote(stream: &str, text: &str) -> Vec<String> {
    let last = text.trim_end().lines().rev().take(QUOTED_LINES);
    let mut lines: Vec<String> = last.map(|line| format!("  | {}", shorten(line))).collect();
    if !lines.is_empty() {
        lines.push(format!("Its {stream} ended:"));
    }
    lines.reverse();
    lines
}
