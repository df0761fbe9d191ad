//! Telling the user the verdict, and what to do next.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};

use anstream::adapter::strip_str;
use aoc_grids::core::failure::Failure;
use aoc_grids::core::question::Part;
use common::trial::{Kind, Oddity};
use serde_json::{Value, json};

use super::attempt::{Attempt, Fault};
use super::solver::{Ending, MAX_OUTPUT};
use super::tester::{Cut, Tester};
use super::verdict::{Counterexample, Obstacle, Verdict};
use crate::cli::output::diagnosis;
use crate::cli::output::errors::{CUT, flag};
use crate::cli::output::terminal::{self, printable};

/// A puzzle of at most this many bytes is printed.
const SMALL_PUZZLE: usize = 1000;

/// How much of the solver's own output is quoted.
const QUOTED_LINES: usize = 6;
const QUOTED_COLUMNS: usize = 160;

const MISSING_FILE: [&str; 6] =
    ["no such file", "filenotfound", "enoent", "not found", "cannot find", "not open"];

pub fn print(tester: &Tester, verdict: &Verdict) -> Result<(), Failure> {
    if tester.args.json {
        return terminal::print(format_args!("{}\n", json(tester, verdict)));
    }
    let mut lines = vec![format!(
        "Day {}: {}. {}",
        tester.day.number,
        headline(tester, verdict),
        extent(tester)
    )];
    match verdict {
        Verdict::Agrees => {}
        Verdict::Wrong(found) | Verdict::Assumes(found) => {
            lines.extend(counterexample(tester, found, verdict));
        }
        Verdict::Unusable(obstacle, attempt) => {
            lines.extend(advice(tester, *obstacle, attempt.as_deref()));
            lines.extend(attempt.iter().flat_map(|attempt| quotes(attempt)));
        }
    }
    terminal::print(lines.join("\n") + "\n")
}

fn json(tester: &Tester, verdict: &Verdict) -> Value {
    let mut object = json!({
        "verdict": verdict.name(),
        "tried": tester.tried,
        "interrupted": tester.cut == Some(Cut::Interrupted),
        "message": headline(tester, verdict),
    });
    match verdict {
        Verdict::Agrees => {}
        Verdict::Wrong(found) | Verdict::Assumes(found) => {
            object["puzzle"] = found.simplest().trial.text.as_str().into();
            if let Some(diagnosis) =
                found.diagnosis.as_ref().filter(|diagnosis| !diagnosis.suspects.is_empty())
            {
                object["mistakes"] = diagnosis.mistakes_json();
            }
            if let Verdict::Assumes(_) = verdict {
                object["assumptions"] = assumptions(found).into();
            }
        }
        Verdict::Unusable(obstacle, attempt) => {
            object["help"] = advice(tester, *obstacle, attempt.as_deref()).join(" ").into();
        }
    }
    object
}

fn headline(tester: &Tester, verdict: &Verdict) -> String {
    match verdict {
        Verdict::Agrees => "your solver agrees on every puzzle".into(),
        Verdict::Wrong(found) if found.is_own_input() => format!("your solver {} on your input", failing(&found.first)),
        Verdict::Wrong(found) => {
            let own = if found.own.is_some() { "is right on your input, but " } else { "" };
            format!("your solver {own}{} on a puzzle like a real one", failing(&found.first))
        }
        Verdict::Assumes(_) => {
            format!("your solver is right on puzzles like real ones ({} of them), but assumes something", tester.right_on_real)
        }
        Verdict::Unusable(obstacle, attempt) => match (obstacle, attempt) {
            (Obstacle::IgnoresPuzzle, _) => "your solver gives the same answer whatever the puzzle, so it seems not to read it".into(),
            (Obstacle::MayBeMisread, _) => "the right number is in your solver's output, but not where an answer was looked for".into(),
            (Obstacle::AssertsOwnAnswer, _) => "your solver is right on your input, and fails an assertion on every other".into(),
            (Obstacle::NoAnswer, Some(attempt)) => format!("your solver could not be tested, as it {}", failing(attempt)),
            _ => "your solver did not get through enough puzzles to judge it".into(),
        },
    }
}

fn failing(attempt: &Attempt) -> String {
    match (&attempt.fault, attempt.run.ending) {
        (Some(Fault::Missing(_)), _) if attempt.answers.iter().any(Option::is_some) => {
            "printed only one answer".into()
        }
        (Some(Fault::Missing(part)), _) => format!("printed no answer to {part}"),
        (Some(Fault::Ended), Ending::Exited(status)) => format!("crashed ({status})"),
        (_, Ending::TimedOut(limit)) => format!("timed out after {limit:.1?}"),
        (_, Ending::PrintedTooMuch) => {
            format!("was stopped after printing {} MiB", MAX_OUTPUT >> 20)
        }
        _ => "is wrong".into(),
    }
}

fn extent(tester: &Tester) -> String {
    let shrinking = tester.runs - tester.tried;
    let more =
        if shrinking > 0 { format!(", and {shrinking} more to shrink it") } else { String::new() };
    let cut = match tester.cut {
        Some(Cut::OutOfTime) => " Then time was up.",
        Some(Cut::Interrupted) => " Then it was interrupted.",
        None => "",
    };
    format!("Tried: {}{more}.{cut}", tester.tried)
}

fn advice(tester: &Tester, obstacle: Obstacle, attempt: Option<&Attempt>) -> Vec<String> {
    let Some(attempt) = attempt else { return Vec::new() };
    let (part, stage) = (tester.parts[0], &tester.solver.stage);
    let got = attempt.answers[0].as_ref().map_or("NUMBER".into(), |got| shorten(&got.to_string()));
    let file =
        tester.args.input.as_ref().map_or("FILE".into(), |file| printable(&file.to_string_lossy()));
    let by_number = format!(
        "If it cannot be given a file, its answer is enough: {} -d {} -p {} -i {file} --got {got}",
        terminal::program(),
        tester.day.number,
        part.number()
    );
    let name_file = match (stage.has_copy(), missing_file(attempt)) {
        (false, Some(name)) => {
            format!("Name the file that it reads, and each puzzle will be put there: -i {name}")
        }
        (false, None) => {
            "If it reads a file, name that with -i FILE, and each puzzle will be put there.".into()
        }
        (true, _) => format!(
            "Each puzzle was put at {file}, in a copy of its folder. -i must be the file that it reads, by a relative path."
        ),
    };
    let output = format!("{}{}", attempt.run.stdout, attempt.run.stderr).to_lowercase();
    let mut lines = match (obstacle, &attempt.fault) {
        (Obstacle::IgnoresPuzzle, _) => vec![name_file, by_number],
        (Obstacle::MayBeMisread, _) => vec!["Print it last, or as \"Part 1: N\". If the solver answers one part only, add -p 1 or -p 2.".into()],
        (Obstacle::AssertsOwnAnswer, _) => vec!["If that checks your own answer, turn it off; in Python, run it with -O.".into()],
        _ if MISSING_FILE.iter().any(|words| output.contains(words)) => vec![name_file, by_number],
        (_, Some(Fault::Missing(_))) if attempt.answers.iter().any(Option::is_some) => vec!["Say which part it answers with -p 1 or -p 2.".into()],
        _ if attempt.was_stopped() => vec!["--timeout allows it longer, and -p asks for one part only.".into(), by_number],
        _ => vec![name_file, by_number],
    };
    lines.extend(
        stage.is_partial.then(|| "The copy lacks some files, as the folder is very large.".into()),
    );
    lines
}

/// The last quoted word on a line that speaks of a missing file.
fn missing_file(attempt: &Attempt) -> Option<String> {
    let is_about_it =
        |line: &&str| MISSING_FILE.iter().any(|words| line.to_lowercase().contains(words));
    let line = attempt.run.stderr.lines().rev().find(is_about_it)?;
    line.rsplit('\'').nth(1).filter(|name| !name.contains(' ')).map(shorten)
}

/// The weightiest ways in which the puzzle differs from real ones.
fn assumptions(found: &Counterexample) -> Vec<&'static str> {
    let now = &found.simplest().trial.oddities;
    let part = found.first.wrong().map(|wrong| wrong.part.number());
    let matters = |oddity: &&Oddity| {
        now.contains(oddity) && oddity.part.zip(part).is_none_or(|(only, part)| only == part)
    };
    let oddities: Vec<&Oddity> = found.first.trial.oddities.iter().filter(matters).collect();
    let has_better = oddities.iter().any(|oddity| oddity.kind != Kind::Measure);
    oddities
        .iter()
        .filter(|oddity| !has_better || oddity.kind != Kind::Measure)
        .map(|oddity| oddity.usually)
        .collect()
}

fn counterexample(tester: &Tester, found: &Counterexample, verdict: &Verdict) -> Vec<String> {
    let mut lines = Vec::new();
    if let Verdict::Assumes(_) = verdict {
        lines.push("That is no fault on a real input. In all those that were measured:".into());
        lines.extend(assumptions(found).iter().map(|usually| format!("  - {usually}")));
    }
    if let Some((diagnosis, wrong)) = found.diagnosis.as_ref().zip(found.first.wrong()) {
        lines.push(format!(
            "{}: {} is {}.",
            wrong.part,
            shorten(&wrong.got.to_string()),
            diagnosis.verdict()
        ));
        lines.extend((!wrong.was_labelled && tester.parts.len() == 2).then(|| {
            "(The last two numbers were read as its answers. For one part, use -p.)".into()
        }));
        lines.extend(diagnosis::lines(diagnosis));
    }
    let Some(shown) = found.smallest.as_ref().or((!found.is_own_input()).then_some(&found.first))
    else {
        lines.extend(quotes(&found.first));
        return lines;
    };
    lines.push(format!(
        "\nIt {} on this puzzle{}",
        failing(shown),
        if shown.trial.text.len() <= SMALL_PUZZLE { ":" } else { ", which is too large to print:" }
    ));
    lines.extend(
        (shown.trial.text.len() <= SMALL_PUZZLE).then(|| format!("\n{}", shown.trial.text)),
    );
    let part = shown.wrong().map_or(tester.parts[0], |wrong| wrong.part);
    if let Some((wrong, right)) = shown.wrong().zip(shown.trial.answer(part)) {
        // A puzzle that was made from the user's own may still have its answer.
        let spoils = found.is_own_input() && found.first.trial.answer(part) == Some(right);
        let right = if spoils { "the same as for your input".into() } else { right.to_string() };
        lines.push(format!("{part}: expected {right}, got {}", shorten(&wrong.got.to_string())));
    }
    lines.extend(quotes(shown));
    lines.extend(next_steps(tester, part, &shown.trial.text));
    lines
}

fn next_steps(tester: &Tester, part: Part, puzzle: &str) -> Vec<String> {
    let (program, day) = (terminal::program(), tester.day);
    let file = match save(&format!("day{}-counterexample", day.number), puzzle) {
        Ok(file) => file,
        Err(error) => {
            return vec![format!("\nIt could not be saved here ({error}); --json prints it.")];
        }
    };
    let flags = format!("-d {} -p {} -i {file}", day.number, part.number());
    let setting = (day.setting_for_picture)(part).map(|setting| format!(" {}", flag(&setting)));
    vec![
        format!("\nSaved as {file}. To look into it:"),
        format!("  {program} show {flags}{}", setting.unwrap_or_default()),
        format!("  {program} {flags} --explain"),
    ]
}

fn quotes(attempt: &Attempt) -> Vec<String> {
    [quote("output", &attempt.run.stdout), quote("error output", &attempt.run.stderr)].concat()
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
        Some((cut, _)) => printable(&line[..cut]) + CUT,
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
