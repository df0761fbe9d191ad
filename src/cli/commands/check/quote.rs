//! The solver's own words and the user's paths, made safe to print.

use anstream::adapter::strip_str;

use super::run::Run;
use crate::cli::output::errors::CUT;
use crate::cli::output::terminal::printable;

/// How much of the solver's own output is quoted.
const QUOTED_LINES: usize = 6;
const QUOTED_COLUMNS: usize = 160;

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

pub fn shorten(line: &str) -> String {
    let line = strip_str(line).to_string();
    match line.char_indices().nth(QUOTED_COLUMNS) {
        Some((cut, _)) => printable(&line[..cut]) + CUT,
        None => printable(&line),
    }
}
