//! The one puzzle that a reply shows, and the commands to look into it.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};

use help::day::Generator;
use help::questions::Part;

use super::excerpt::excerpt;
use super::headline::failing;
use super::quote::quotes;
use crate::judge::verdict::{Judgement, Outcome};
use crate::run::record::{Purpose, Run};
use crate::run::runner::Runner;
use help::printed::shorten;

/// `shown` is a run on a puzzle of ours, which is saved too.
pub fn lines(runner: &Runner, judgement: &Judgement, shown: &Run) -> Vec<String> {
    let (text, failing) = (&shown.trial.text, failing(judgement, shown));
    let mut lines = vec![match excerpt(text) {
        Some(excerpt) => format!("\nIt {failing} on this puzzle{excerpt}"),
        None => format!("\nIt {failing} on a puzzle that could not be made small enough to print."),
    }];
    let mut part = runner.asked[0];
    if let Outcome::Wrong { part: wrong, got } = judgement.outcome(shown)
        && let Some(right) = shown.trial.answer(wrong)
    {
        part = wrong;
        // A puzzle that was made from the user's own may still have its answer.
        let spoils = runner
            .runs
            .iter()
            .any(|run| run.purpose == Purpose::Own && run.trial.answer(part) == Some(right));
        let right = if spoils { "the same as for your input".into() } else { right.to_string() };
        lines.push(format!("{part}: expected {right}, got {}", shorten(&got.to_string())));
    }
    if matches!(runner.day.generator, Generator::Numbers(_)) {
        lines.extend(maze(runner, part, text));
    }
    lines.extend(quotes(shown));
    lines.extend(next_steps(runner, part, text));
    lines
}

/// A number shows nothing by itself, so its grid is drawn too.
fn maze(runner: &Runner, part: Part, number: &str) -> Option<String> {
    let picture = (runner.day.parse)(number).ok()?.scene(&part.into()).ok()?.film.still();
    Some(format!(
        "\nThis is its maze, with O for what {part} counts:\n\n{}",
        picture.to_text(|cell| cell.symbol)
    ))
}

fn next_steps(runner: &Runner, part: Part, puzzle: &str) -> Vec<String> {
    let (program, day) = (runner.options.program, runner.day);
    let file = match save(&format!("day{}-counterexample", day.number), puzzle) {
        Ok(file) => file,
        Err(error) => {
            return vec![format!("\nIt could not be saved here ({error}); --json prints it.")];
        }
    };
    let flags = format!("-d {} -p {} -i {file}", day.number, part.number());
    let setting = (day.parse)(puzzle)
        .ok()
        .and_then(|puzzle| puzzle.setting_for_picture(part))
        .map(|setting| format!(" --{setting}"));
    vec![
        format!("\nSaved as {file}. To look into it:"),
        format!("  {program} show {flags}{}", setting.unwrap_or_default()),
        format!(
            "To find the first wrong cell, have your solver print {}, and pipe that to:",
            day.what_to_print[part as usize]
        ),
        format!("  {program} compare {flags} -"),
        "This gives the method away:".into(),
        format!("  {program} {flags} --explain"),
    ]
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
