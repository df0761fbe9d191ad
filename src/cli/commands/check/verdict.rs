//! Comparing a solver's run with the right answers, and telling the user what to do next.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};

use anstream::adapter::strip_str;

use super::answers::last_integers;
use super::cases::Case;
use super::solver::{Ending, MAX_OUTPUT, Run};
use crate::cli::flags::CheckArgs;
use crate::cli::output::errors::flag;
use crate::cli::output::terminal::{self, printable};
use aoc_grids::core::failure::Failure;
use aoc_grids::core::generator::Generator;
use aoc_grids::core::question::Part;

/// A puzzle of at most this many bytes is printed.
const SMALL_PUZZLE: usize = 1000;

/// How much of the solver's own output is quoted.
const QUOTED_LINES: usize = 6;
const QUOTED_COLUMNS: usize = 160;

pub struct Expected {
    pub part: Part,
    pub digits: String,
}

pub struct Verdict {
    expected: Vec<Expected>,
    /// An answer for each part, or why there are none.
    got: Result<Vec<String>, String>,
    run: Run,
}

impl Verdict {
    pub fn new(expected: Vec<Expected>, run: Run) -> Self {
        let got = match run.ending {
            Ending::Exited(status) if status.success() => {
                match last_integers(&run.stdout, expected.len()) {
                    answers if answers.len() == expected.len() => Ok(answers),
                    answers if answers.is_empty() => Err("printed no integer".into()),
                    _ => {
                        Err("printed one line with an integer, not two (use -p for one part)"
                            .into())
                    }
                }
            }
            Ending::Exited(status) => Err(format!("crashed ({status})")),
            Ending::TimedOut(limit) => Err(format!("timed out after {limit:?} (see --timeout)")),
            Ending::PrintedTooMuch => {
                Err(format!("was stopped after printing {} MiB", MAX_OUTPUT >> 20))
            }
        };
        Self { expected, got, run }
    }

    fn first_wrong(&self) -> Option<Part> {
        let got = |at: usize| self.got.as_ref().ok().map(|answers| &answers[at]);
        let mut parts = self.expected.iter().enumerate();
        parts.find(|(at, expected)| got(*at) != Some(&expected.digits)).map(|(_, wrong)| wrong.part)
    }

    pub fn agrees(&self) -> bool {
        self.first_wrong().is_none()
    }

    pub fn report(
        &self,
        args: &CheckArgs,
        case: &Case,
        text: &str,
        tried: usize,
    ) -> Result<(), Failure> {
        let (program, day) = (terminal::program(), args.generate.puzzle.day);
        let what = self.got.as_ref().map_or_else(String::as_str, |_| "disagrees");
        let mut lines = vec![format!("Day {}, puzzle {tried}: your solver {what}.", day.number)];
        if text.len() <= SMALL_PUZZLE {
            lines.push(format!("\n{text}"));
        }
        for (at, Expected { part, digits }) in self.expected.iter().enumerate() {
            let got = self.got.as_ref().map_or("no answer".into(), |answers| shorten(&answers[at]));
            lines.push(format!("{part}: expected {digits}, got {got}"));
        }
        lines.extend(quote("output", &self.run.stdout));
        lines.extend(quote("error output", &self.run.stderr));
        let size = case.size.map(|size| format!(" --size {size}")).unwrap_or_default();
        lines.push(format!(
            "\nMade by: {program} gen -d {} --seed {}{size}\n",
            day.number, case.seed
        ));
        terminal::print(lines.join("\n"))?;

        let file = save(&format!("day{}-seed{}", day.number, case.seed), text)
            .map_err(|error| Failure::new(format_args!("cannot save the puzzle here: {error}")))?;
        let part = self.first_wrong().unwrap_or(Part::One);
        let flags = format!("-d {} -p {} -i {file}", day.number, part.number());
        let mut lines = vec![
            format!("Saved as {file}. To look into it:"),
            format!(
                "  {program} show {flags}{}",
                (day.setting_for_picture)(part)
                    .map(|setting| format!(" {}", flag(&setting)))
                    .unwrap_or_default()
            ),
            format!("  {program} {flags} --explain"),
        ];
        if let Generator::Grids(grids) = &day.generator
            && args.generate.size.is_none()
            && case.size.is_some_and(|size| size.width < grids.usual.width)
        {
            lines.push(format!(
                "If your solver is written for real-size inputs only, add --size {}.",
                grids.usual
            ));
        }
        terminal::print(lines.join("\n") + "\n")
    }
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

fn shorten(line: &str) -> String {
    let line = strip_str(line).to_string();
    match line.char_indices().nth(QUOTED_COLUMNS) {
        Some((cut, _)) => printable(&line[..cut]) + "...",
        None => printable(&line),
    }
}

/// Saves `text` in the current folder, under a name that nothing has yet.
fn save(stem: &str, text: &str) -> io::Result<String> {
    let mut name = format!("{stem}.txt");
    for copy in 2.. {
        match File::create_new(&name) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                name = format!("{stem}-{copy}.txt");
            }
            created => {
                created?
                    .write_all(text.as_bytes())
                    .inspect_err(|_| drop(fs::remove_file(&name)))?;
                break;
            }
        }
    }
    Ok(name)
}
